name: quick
rules:
  game: battleship471
  rows: 5
  columns: 5
  fleet: [[long, 3], [short, 2]]
  touching: true
  reward: 6.0
  shot_cost: 10.0
  block_cost: 0.0
  idle_turns: 4
  max_turns: 50
  max_actions: 500
mode: duel
seed: 1
generations: 1
population: 3
method: cma
time_budget: null
start_from: []
reference: hunter
margin: 1.0
placement_limit: 3.0
games:
  fitness: 4
  rounds: 2
  keep: 0.5
  title: 4
  progress: 4
  strength: 4
opponents:
  population: 3
  hall_of_fame: 3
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
candidates: all
features:
  peek:
    likely: ship_chance > 0.5
    best: search_ratio == 1
  shoot:
    likely: ship_chance > 0.5
  block:
    likely: ship_chance > 0.5
