# Hiding and seeking on classic-silent, co-evolved from the solo champion.
rules: classic-silent
features: classic-silent
method: cma
start_from: classic-silent-solo
generations: 20
population: 16
cma: {sigma: 0.12, placement_sigma: 1}
games: {fitness: 120, rounds: 1, title: 300, progress: 200, strength: 20000}
opponents: {population: 1, hall_of_fame: 1, fixed: [density, density]}
