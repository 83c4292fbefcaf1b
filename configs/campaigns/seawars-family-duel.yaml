# Sea Wars on any board, against its own past, its exploiters and gunner.
rules: seawars
family:
  size: 96
  vary: {touching: [true, false]}
features: [seawars, seawars-family]
start_from: seawars-duel
generations: 21
population: 32
margin: 0.5
ga: {mutation_sigma: 0.45}
games: {fitness: 576, strength: 9600}
opponents: {population: 0, hall_of_fame: 1, fixed: [gunner, gunner]}
