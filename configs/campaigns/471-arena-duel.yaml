# The duel champion of 471-arena: self-play, with two baselines to keep it sound.
# Only games against `idle` teach it not to rest while it is losing.
rules: 471-arena
features: battleship471-hinted
method: cma
generations: 160
population: 48
cma: {min_sigma: 0.2}
games: {fitness: 320, rounds: 1, title: 2000, progress: 200, strength: 20000}
opponents: {population: 3, hall_of_fame: 11, hall_size: 60, fixed: [hunter, idle]}
