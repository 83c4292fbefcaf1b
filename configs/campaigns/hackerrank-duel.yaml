# Hiding and seeking on hackerrank, against density, past champions and a counter.
rules: hackerrank
features: hackerrank
method: cma
start_from: hackerrank-solo
placement_limit: 2
generations: 30
population: 20
cma: {sigma: 0.4, placement_sigma: 0.8}
games: {fitness: 1000, rounds: 1, title: 2500, progress: 100, strength: 20000}
opponents:
  population: 0
  hall_of_fame: 1
  fixed:
    [density, density, density, density, density, density, density,
     ../../populations/sparring/edge-hider.yaml, ../../populations/sparring/hackerrank-counter.yaml]
