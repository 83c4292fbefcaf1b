# The duel champion of 471-arena: self-play, with two baselines to keep it sound.
# Only games against `idle` teach it not to rest while it is losing.
rules: 471-arena
features: battleship471-hinted
method: cma
generations: 200
population: 48
cma: {min_sigma: 0.12}
games: {fitness: 200, rounds: 1, title: 1200, progress: 200, strength: 20000}
opponents: {population: 2, hall_of_fame: 4, hall_size: 40, fixed: [hunter, idle]}
