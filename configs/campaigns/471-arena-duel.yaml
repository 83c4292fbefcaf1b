# The duel champion of 471-arena: self-play, with two baselines so that it stays sound against all.
rules: 471-arena
method: cma
generations: 150
population: 48
games: {fitness: 80, rounds: 2, title: 1000, progress: 200, strength: 20000}
opponents: {population: 4, hall_of_fame: 4, fixed: [hunter, idle]}
features:
  - battleship471
  # Self-play alone seldom meets this position, so its weight is sound only with `idle` to meet.
  - pass: {rest_while_losing: utility <= 0 and quiet_turns >= 1}
