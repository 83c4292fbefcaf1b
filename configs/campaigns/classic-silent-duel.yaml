# Hiding and seeking on classic-silent, co-evolved from the solo champion.
rules: classic-silent
features: classic-silent
method: cma
start_from: classic-silent-solo
generations: 40
population: 20
cma: {sigma: 0.15, placement_sigma: 0.8}
games: {fitness: 200, rounds: 1, title: 500, progress: 200, strength: 20000}
opponents: {population: 2, hall_of_fame: 2, fixed: [density]}
