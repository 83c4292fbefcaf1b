name: memory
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
generations: 2
population: 4
method: ga
time_budget: null
patience: null
tables: 1
start_from: [classic-sunk-duel]
belief: null
adapt: true
memory_only: true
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
  round: 1
  strangers: 2
  fixed: [learner, density]
exploiters:
  share: 0.5
  mutation_sigma: null
  features:
    shoot:
      shoots_by_habit: habit > 0.5 and lucky_ratio > 0.5
    place:
      hides_by_habit: habit > 0.5
      hides_by_strong_habit: habit > 0.7
    constants: [habit_games, habit_share]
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
    luckiest: lucky_ratio == 1
    nearly_luckiest: lucky_ratio > 0.9
    lucky_enough: lucky_ratio > 0.6
    likely: ship_chance > 0.45
    sure_of_its_ground: chance_ratio > 0.95 and fleets_foreseen > 1.5
    same_fleet_again: same_fleet_chance > 0.4
  place:
    on_edge: edge == 1
    along_edge: along_edge == 1
    in_corner: corner == 1
    near_edge: edge_distance <= 1
    short_on_edge: edge == 1 and ship_length <= 2
    short_in_corner: corner == 1 and ship_length <= 2
    long_along_edge: along_edge == 1 and ship_length >= 4
    shot_a_little_late: exposure < 0.9
    shot_late: exposure < 0.7
    shot_very_late: exposure < 0.5
    seldom_shot: exposure < 0.3
    hardly_ever_shot: exposure < 0.15
    shot_early: exposure > 1.1
    shot_very_early: exposure > 1.4
    surely_shot_late: exposure < 0.7 and shots_foreseen > 0.1
    surely_shot_very_late: exposure < 0.4 and shots_foreseen > 0.1
    short_and_shot_late: exposure < 0.6 and ship_length <= 2
    hid_here_lately: hid_here > 1.2
    not_hid_here_lately: hid_here < 0.6
  expect:
    on_edge: edge == 1
    along_edge: along_edge == 1
    in_corner: corner == 1
    near_edge: edge_distance <= 1
    short_on_edge: edge == 1 and ship_length <= 2
    short_in_corner: corner == 1 and ship_length <= 2
    long_along_edge: along_edge == 1 and ship_length >= 4
  constants: [short_ship_power, hunting_noise, targeting_noise, second_bonus, third_bonus, wreck_odds,
    targeting_chance, recent_games, lasting_games, trust_games, caution, doubt, early_share]
measures: null
