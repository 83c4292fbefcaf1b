# Sinking a uniform fleet on any board, in the fewest shots.
rules: classic
mode: solo
family:
  size: 120
  vary: {touching: [true, false], feedback: [named, sunk, revealed]}
features: classic-family
method: cma
start_from: classic-solo
generations: 24
population: 16
cma: {sigma: 0.4}
games: {fitness: 3600, rounds: 1, title: 12000, progress: 240, strength: 24000}
