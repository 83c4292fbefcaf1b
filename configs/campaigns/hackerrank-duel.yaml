# Hiding and seeking on hackerrank, co-evolved from the solo champion.
rules: hackerrank
features: hackerrank
method: cma
start_from: hackerrank-solo
generations: 30
population: 16
cma: {sigma: 0.35}
games: {fitness: 320, title: 1000, progress: 200, strength: 20000}
opponents: {population: 1, hall_of_fame: 1, fixed: [density, density]}
