# The duel champion of 471-arena: self-play, with fixed opponents that keep it from going in circles.
rules: 471-arena
features: battleship471-hinted
method: cma
generations: 90
population: 48
cma: {min_sigma: 0.2}
games: {fitness: 384, rounds: 1, title: 2400, progress: 100, strength: 20000}
opponents:
  population: 1
  hall_of_fame: 4
  hall_size: 60
  fixed:
    - hunter
    - idle  # only this teaches it not to rest while it is losing
    - ../../populations/sparring/arena-counter.yaml
    - ../../populations/sparring/quick-seed-6.yaml
    - ../../populations/sparring/quick-seed-6.yaml
    - ../../populations/sparring/quick-seed-7.yaml
    - ../../populations/sparring/quick-seed-7.yaml
