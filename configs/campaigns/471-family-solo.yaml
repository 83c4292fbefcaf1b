# Clearing any Battleship 471 board alone, at the least cost.
rules: 471-course
mode: solo
family:
  size: 120
  vary: {touching: [true, false]}
features: [battleship471-solo, battleship471-family]
method: cma
start_from: 471-course-solo
generations: 40
population: 32
cma: {sigma: 0.35}
games: {fitness: 360, rounds: 1, title: 1800, progress: 120, strength: 12000}
