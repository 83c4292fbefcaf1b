name: own-measure
rules:
  game: classic
  rows: 5
  columns: 5
  fleet: [[ship1, 3], [ship2, 2]]
  touching: true
  feedback: sunk
mode: solo
family: null
generator: null
seed: 1
generations: 2
population: 4
method: ga
time_budget: null
patience: null
tables: 1
start_from: []
belief: null
adapt: false
memory_only: false
reference: density
margin: 1.0
placement_limit: 3.0
games:
  fitness: 8
  rounds: 1
  keep: 0.5
  title: 8
  progress: 8
  strength: 20
  pairing: 8
  playoff: null
  match: 4
opponents:
  population: 2
  hall_of_fame: 2
  hall_size: 20
  whole_hall: false
  round: 5
  strangers: 0
  fixed: []
exploiters:
  share: 0.5
  mutation_sigma: null
  features: null
  board_games: 0
  board_share: 0.25
ga:
  selection: tournament
  tournament_size: 4
  crossover: average
  parents: 8
  smoothing: 0.5
  inertia: 0.0
  decay: 0.0
  crossover_rate: 1.0
  mutation: gaussian
  mutation_rate: 1.0
  mutation_sigma: 0.7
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
candidates: all
features:
  shoot:
    near: near_last > 0
    best: chance_ratio == 1
  words:
    near: it is near the last shot
measures:
  near_last: sha-cd908dea6325
