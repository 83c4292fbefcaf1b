name: campaign
rules:
  game: seawars
  rows: 8
  columns: 5
  fleet: [[long, 3], [short, 2]]
  touching: true
  max_turns: 80
mode: duel
generator: null
seed: 1
generations: 2
population: 4
method: seawars
time_budget: null
start_from: []
belief: null
reference: gunner
margin: 1.0
placement_limit: 3.0
games:
  fitness: 8
  rounds: 2
  keep: 0.5
  title: 8
  progress: 8
  strength: 20
opponents:
  population: 2
  hall_of_fame: 2
  hall_size: 20
  fixed: []
ga:
  selection: tournament
  tournament_size: 4
  crossover: uniform
  crossover_rate: 0.9
  mutation_rate: 0.15
  mutation_sigma: 0.5
  elite: 2
  min_diversity: 0.15
cma:
  sigma: 0.5
  placement_sigma: 1.0
  min_sigma: 0.05
seawars:
  games: 2
  mutation_rate: 0.05
  mutation_sigma: 0.3
feature_search:
  rate: 0.0
  price: 0.002
candidates: commands
features:
  fire_likeliest:
    late: turn > 5
    fire: always
  fire_far:
    late: turn > 5
  fire_random:
    late: turn > 5
  move:
    late: turn > 5
    away: gg_change > 0
  rotate:
    late: turn > 5
