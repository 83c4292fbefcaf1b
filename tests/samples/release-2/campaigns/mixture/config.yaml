name: mixture
rules:
  game: battleship471
  rows: 5
  columns: 5
  fleet: [[ship1, 3], [ship2, 2]]
  touching: true
  reward: 6.0
  shot_cost: 10.0
  block_cost: 0.0
  idle_turns: 4
  max_turns: 20
  max_actions: 500
mode: duel
family: null
generator: null
seed: 3
generations: 5
population: 4
method: ga
time_budget: null
patience: null
tables: 3
start_from: []
belief: null
adapt: false
memory_only: false
reference: hunter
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
  round: 2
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
  peek:
    lead: search_ratio == 1
    cheap: paid == 1
  shoot:
    pays: shot_profit > 0
  constants: [block_rate]
measures: null
