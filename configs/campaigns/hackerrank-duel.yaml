# Hiding and seeking on hackerrank, co-evolved from the solo champion.
rules: hackerrank
features: hackerrank
method: cma
start_from: hackerrank-solo
generations: 40
population: 20
cma: {sigma: 0.15, placement_sigma: 0.8}
games: {fitness: 1200, rounds: 1, title: 3000, progress: 200, strength: 20000}
opponents: {population: 2, hall_of_fame: 2, fixed: [density]}
