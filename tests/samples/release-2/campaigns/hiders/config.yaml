name: hiders
rules:
  game: classic
  rows: 5
  columns: 5
  fleet: [[ship1, 3], [ship2, 2]]
  touching: true
  feedback: sunk
mode: duel
family: null
generator: null
seed: 1
generations: 4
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
  hall_size: 6
  whole_hall: true
  round: 2
  strangers: 0
  fixed: []
exploiters:
  share: 0.5
  mutation_sigma: null
  features:
    shoot:
      beside_a_wreck: beside_sunk >= 1 and wounds == 0
    place:
      touching: touches == 1
      close: gap <= 1
      sheltered: opening_cover < 0.6
      exposed: opening_cover > 0.9
  board_games: 300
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
    luckiest: lucky_ratio == 1
    nearly_luckiest: lucky_ratio > 0.9
    lucky_enough: lucky_ratio > 0.6
    likely: ship_chance > 0.45
  place:
    on_edge: edge == 1
    along_edge: along_edge == 1
    in_corner: corner == 1
    near_edge: edge_distance <= 1
    short_on_edge: edge == 1 and ship_length <= 2
    short_in_corner: corner == 1 and ship_length <= 2
    long_along_edge: along_edge == 1 and ship_length >= 4
  expect:
    on_edge: edge == 1
    along_edge: along_edge == 1
    in_corner: corner == 1
    near_edge: edge_distance <= 1
    short_on_edge: edge == 1 and ship_length <= 2
    short_in_corner: corner == 1 and ship_length <= 2
    long_along_edge: along_edge == 1 and ship_length >= 4
  constants: [short_ship_power, hunting_noise, targeting_noise, second_bonus, third_bonus, wreck_odds,
    targeting_chance]
measures: null
