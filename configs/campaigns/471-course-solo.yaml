# Clearing a 471-course board alone, at the least cost.
rules: 471-course
mode: solo
features: battleship471-solo
method: cma
generations: 100
population: 48
games: {fitness: 100, rounds: 2, title: 2000, progress: 500, strength: 50000}
