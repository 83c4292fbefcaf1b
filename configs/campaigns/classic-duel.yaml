# Hiding and seeking on classic, co-evolved from the solo champion.
rules: classic
method: cma
start_from: classic-solo
placement_limit: 2.2
generations: 20
population: 16
cma: {sigma: 0.12, placement_sigma: 1}
games: {fitness: 800, rounds: 1, title: 1000, progress: 200, strength: 20000}
opponents: {population: 1, hall_of_fame: 1, fixed: [density, density]}
