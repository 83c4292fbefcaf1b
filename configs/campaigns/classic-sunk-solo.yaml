# Sinking a uniform fleet in the fewest shots, when only sinkings are named.
rules: classic-sunk
mode: solo
features: [classic-worth, {constants: [wound_worth, wound_curve, pair_lattice, shared_lattice, hidden_ship_power]}]
method: cma
generations: 50
population: 20
cma: {placement_sigma: 0.7}
games: {fitness: 10000, strength: 200000}
