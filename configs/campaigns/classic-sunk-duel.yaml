# Hiding and seeking on classic-sunk, against density, past champions and two counters.
rules: classic-sunk
features: classic-wary
method: cma
start_from: classic-duel
placement_limit: 2
generations: 45
population: 20
cma: {sigma: 0.25, placement_sigma: 0.4}
games: {fitness: 1100, rounds: 1, title: 2500, progress: 200, strength: 20000}
opponents:
  population: 0
  hall_of_fame: 4
  fixed:
    - density
    - density
    - density
    - ../../populations/sparring/edge-hider.yaml
    - ../../populations/sparring/edge-seeker.yaml
