# Hiding and seeking on classic-sunk, against density, past champions and two counters.
rules: classic-sunk
features: classic-wary
method: cma
start_from: classic-duel
placement_limit: 2.5
generations: 30
population: 20
cma: {sigma: 0.35, placement_sigma: 0.8}
games: {fitness: 1200, rounds: 1, title: 2400, progress: 100, strength: 20000}
opponents:
  population: 0
  hall_of_fame: 1
  fixed:
    [density, density, density, density, density, density, density,
     ../../populations/sparring/edge-hider.yaml, ../../populations/sparring/edge-seeker.yaml]
