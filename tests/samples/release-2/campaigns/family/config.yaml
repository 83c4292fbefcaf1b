name: family
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: named
mode: solo
family:
  size: 4
  rows: [5, 7]
  columns: [5, 7]
  ships: [1, 3]
  lengths: [1, 6]
  fullest: 0.33
  vary:
    touching: [true, false]
generator: null
seed: 1
generations: 2
population: 4
method: cma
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
    best: worth_ratio == 1
    good: worth_ratio > 0.89
    off_the_checkerboard: on_lucky_second == 0 and worth_ratio > 0.89
  constants: [wound_worth]
measures: null
