# Hiding and seeking on any board, against its own past, its exploiters and density.
rules: classic-sunk
family:
  size: 96
  vary: {touching: [true, false], feedback: [named, sunk, revealed], turn: [single, single, streak, salvo]}
features: classic-family-duel
generations: 36
population: 28
margin: 0.5
placement_limit: 3
ga: {mutation_sigma: 0.5, elite: 0}
games: {fitness: 960, strength: 9600}
opponents: {population: 0, hall_of_fame: 2, fixed: [density, density, density]}
