# Hiding and seeking on classic, against density, past champions and two counters.
rules: classic
features: classic-wary
method: cma
start_from: classic-solo
placement_limit: 2
generations: 50
population: 20
cma: {sigma: 0.4, placement_sigma: 0.6}
games: {fitness: 1800, rounds: 1, title: 4000, progress: 200, strength: 20000}
opponents:
  population: 0
  hall_of_fame: 4
  fixed:
    - density
    - density
    - density
    - ../../populations/sparring/edge-hider.yaml
    - ../../populations/sparring/edge-seeker.yaml
