# Hiding and seeking on classic-silent, against density, past champions and two counters.
rules: classic-silent
features: classic-wary
method: cma
start_from: classic-sunk-duel
placement_limit: 2
generations: 30
population: 20
cma: {sigma: 0.25, placement_sigma: 0.4}
games: {fitness: 270, rounds: 1, title: 600, progress: 200, strength: 20000}
opponents:
  population: 0
  hall_of_fame: 4
  fixed:
    - density
    - density
    - density
    - ../../populations/sparring/edge-hider.yaml
    - ../../populations/sparring/edge-seeker.yaml
