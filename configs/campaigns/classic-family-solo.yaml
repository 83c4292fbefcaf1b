# Sinking a uniform fleet on any board, in the fewest shots.
rules: classic
mode: solo
family:
  size: 120
  vary: {touching: [true, false], feedback: [named, sunk, revealed]}
features: [classic-worth, {constants: [wound_worth, wound_curve, pair_lattice, long_lattice, shared_lattice, next_lattice, hidden_ship_power]}]
method: cma
start_from: classic-sunk-solo
generations: 30
population: 16
cma: {sigma: 0.2, placement_sigma: 0.7}
games: {fitness: 4800, rounds: 1, title: 12000, progress: 240, strength: 24000}
