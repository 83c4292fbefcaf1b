# Hiding and seeking on classic, co-evolved from the solo champion.
rules: classic
features: classic-fine
method: cma
start_from: classic-solo
placement_limit: 2.2
generations: 40
population: 20
cma: {sigma: 0.15, placement_sigma: 0.8}
games: {fitness: 1800, rounds: 1, title: 4000, progress: 200, strength: 20000}
opponents: {population: 2, hall_of_fame: 2, fixed: [density]}
