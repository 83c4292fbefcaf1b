# Clearing any Battleship 471 board alone, at the least cost.
rules: 471-course
mode: solo
family:
  size: 120
  vary: {touching: [true, false]}
features:
  - battleship471-insight
  - battleship471-family
  - constants: [short_ship_power, located_worth, checkerboard_bonus]
method: cma
start_from: 471-course-solo
generations: 40
population: 32
cma: {sigma: 0.35, placement_sigma: 0.4}
games: {fitness: 360, strength: 12000}
