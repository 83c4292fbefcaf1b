# Clearing a 471-course board alone, at the least cost.
rules: 471-course
mode: solo
features: battleship471-solo
method: cma
generations: 160
population: 48
games: {fitness: 300, rounds: 2, title: 6000, progress: 200, strength: 100000}
