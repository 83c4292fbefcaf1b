# Clearing a 471-course board alone, at the least cost.
rules: 471-course
mode: solo
features: battleship471-insight
method: cma
start_from: simple
generations: 40
population: 16
cma: {sigma: 0.25}
games: {fitness: 3000, strength: 100000}
