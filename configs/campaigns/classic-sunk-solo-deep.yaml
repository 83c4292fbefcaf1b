# As `classic-sunk-solo`, looking further ahead.
rules: classic-sunk
mode: solo
features:
  - classic-planned
  - constants: [planned_share, wound_worth, wound_curve, pair_lattice, shared_lattice, next_lattice, hidden_ship_power]
method: cma
start_from: classic-sunk-solo
generations: 40
population: 16
cma: {sigma: 0.2, placement_sigma: 0.4}
games: {fitness: 45000, strength: 200000}
