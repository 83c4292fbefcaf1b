name: campaign
rules:
  game: classic
  rows: 5
  columns: 5
  fleet: [[long, 3], [short, 2]]
  touching: true
  feedback: sunk
mode: duel
generator: null
seed: 1
generations: 2
population: 4
method: ga
time_budget: null
start_from: []
belief: null
reference: density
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
  fixed: [density, classic-solo]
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
  rate: 1.0
  price: 0.002
candidates: all
features:
  shoot:
    best: chance_ratio == 1
    nearly_best: chance_ratio > 0.97
    very_good: chance_ratio > 0.92
    good: chance_ratio > 0.85
    decent: chance_ratio > 0.75
    fair: chance_ratio > 0.6
    passable: chance_ratio > 0.4
    possible: chance_ratio > 0
    best_for_small_ships: elusive_ratio == 1
    very_good_for_small_ships: elusive_ratio > 0.94
    good_for_small_ships: elusive_ratio > 0.85
    fair_for_small_ships: elusive_ratio > 0.7
    best_for_shortest: shortest_ratio > 0.9
    fair_for_shortest: shortest_ratio > 0.6
    lattice: on_lattice == 1 and wounds == 0
    lattice_while_finishing: on_lattice == 1 and wounds > 0
    edge: edge == 1 and wounds == 0
    likely: ship_chance > 0.45
  place:
    on_edge: edge == 1
    along_edge: along_edge == 1
    in_corner: corner == 1
    runs_down: down == 1
    touching: touches == 1
    far_from_others: gap >= 2
    rarely_searched: opening_cover < 0.6
    often_searched: opening_cover > 0.85
    short_on_edge: edge == 1 and ship_length <= 2
    short_in_corner: corner == 1 and ship_length <= 2
    short_touching: touches == 1 and ship_length <= 2
    long_along_edge: along_edge == 1 and ship_length >= 4
