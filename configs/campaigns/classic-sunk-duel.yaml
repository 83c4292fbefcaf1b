# Hiding and seeking on classic-sunk, co-evolved from the solo champion.
rules: classic-sunk
features: classic-fine
method: cma
start_from: classic-sunk-solo
generations: 40
population: 20
cma: {sigma: 0.15, placement_sigma: 0.8}
games: {fitness: 1000, rounds: 1, title: 2500, progress: 200, strength: 20000}
opponents: {population: 2, hall_of_fame: 2, fixed: [density]}
