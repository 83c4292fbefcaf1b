# Hiding and seeking on hackerrank, co-evolved from the solo champion.
rules: hackerrank
features: hackerrank
method: cma
start_from: hackerrank-solo
generations: 20
population: 16
cma: {sigma: 0.12, placement_sigma: 1}
games: {fitness: 600, rounds: 1, title: 1500, progress: 200, strength: 20000}
opponents: {population: 1, hall_of_fame: 1, fixed: [density, density]}
