# Hiding and seeking on classic-silent, against density, past champions and two counters.
rules: classic-silent
features: classic-wary
method: cma
start_from: classic-sunk-duel
placement_limit: 2.5
generations: 20
population: 20
cma: {sigma: 0.35, placement_sigma: 0.6}
games: {fitness: 300, rounds: 1, title: 600, progress: 100, strength: 5000}
opponents:
  population: 0
  hall_of_fame: 1
  fixed:
    [density, density, density, density, density, density, density,
     ../../populations/sparring/edge-hider.yaml, ../../populations/sparring/edge-seeker.yaml]
