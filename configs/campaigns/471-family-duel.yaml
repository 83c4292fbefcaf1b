# Battleship 471 duels on any board, against its own past, its exploiters, hunter and idle.
rules: 471-arena
family:
  size: 120
  vary: {touching: [true, false], reward: [2, 4, 6, 6, 6, 6, 8]}
features: [battleship471-duel, battleship471-family-duel]
start_from: 471-arena-duel
generations: 51
population: 40
margin: 0.25
ga: {mutation_sigma: 0.35}
games: {fitness: 480, strength: 9600}
opponents: {population: 0, hall_of_fame: 2, fixed: [hunter, idle, idle]}
