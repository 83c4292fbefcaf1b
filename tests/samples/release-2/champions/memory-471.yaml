# A fleetcoach memory: a champion, and what it has learned of one opponent.
# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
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
mode: solo
candidates: all
features:
  best_lead: insight_ratio == 1
  fairly_telling: insight_ratio > 0.5
  promising_lead: insight_ratio > 0.67 and ship_chance > 0.3
  best_and_promising: insight_ratio == 1 and ship_chance > 0.3
  cheapest: paid == 1 and fleet_ships >= 2
  full_price: paid == 5 and fleet_ships >= 2
  full_price_on_even_odds: paid == 5 and ship_chance > 0.4 and fleet_ships >= 2
  full_price_on_a_likely_ship: paid == 5 and ship_chance > 0.6 and fleet_ships >= 2
  full_price_on_a_lone_ship: paid == 5 and fleet_ships == 1
  full_price_with_two_ships: paid == 5 and fleet_ships == 2
  full_price_with_three_ships: paid == 5 and fleet_ships == 3
  full_price_on_a_lead_with_few_ships: paid == 5 and ship_chance > 0.2 and fleet_ships <= 3
  likely_and_left: ship_chance > 0.66 and tenths_left > 0
  quite_likely: ship_chance > 0.73 and tenths_left > 0
  very_likely: ship_chance > 0.79 and tenths_left > 0
  nearly_sure: ship_chance > 0.85 and tenths_left > 0
  all_but_sure: ship_chance > 0.93 and tenths_left > 0
  a_third_with_few_ships: ship_chance > 0.33 and tenths_left > 0 and fleet_ships <= 2
  even_odds_with_few_ships: ship_chance > 0.5 and tenths_left > 0 and fleet_ships <= 2
weights:
  peek:
    best_lead: 1.822
    fairly_telling: -0.047
    promising_lead: 0.921
    best_and_promising: -1.205
    cheapest: 1.307
    full_price: -0.43
    full_price_on_even_odds: 0.608
    full_price_on_a_likely_ship: -0.389
    full_price_on_a_lone_ship: 0.923
    full_price_with_two_ships: -0.652
    full_price_with_three_ships: -0.272
    full_price_on_a_lead_with_few_ships: 0.275
  shoot:
    likely_and_left: 0.66
    quite_likely: 1.633
    very_likely: 2.285
    nearly_sure: 0.962
    all_but_sure: 0.121
    a_third_with_few_ships: -0.048
    even_odds_with_few_ships: 0.522
constants:
  short_ship_power: 1.0689
  located_worth: 0.36413
  checkerboard_bonus: 0.65474
belief:
  adapts: true
  memory:
    rows: 5
    columns: 5
    fleet: [[ship1, 3], [ship2, 2]]
    games: 6
    seed: 3865696473310666113
    fleet_count: 6
    arrays: [[counted, LFkgVzZzEUBDY1UKQVIXQA==], [rates, kyRJkiRJ4j+brGpTI/PnPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAFWPw/QSTNK/AAAAAAAAAAA=],
      [hiding_change, 7nyk6AdurT8Mh/CMy5WwvzD6sNgFZ7m/xKzySt8XvL8AAAAAAAAAAAAAAAAAAAAAGBrKKxgos78w2JpbuW6Uv0mgfU4ENnG/],
      [hiding_evidence, KTU9V3qjMUBi2uyv1WYxQIoT+9iiByRAaAQFek4PJ0AAAAAAAAAAAAAAAAAAAAAAlB47191vD0BZGOIa/9POP4kfcNuN9QVA],
      [shooting_change, AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA],
      [shooting_evidence, AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA],
      [fleets, EQAAAA8AAAAWAAAAHwAAACoAAAAEAAAAGwAAAAoAAAAVAAAABgAAAAkAAAAUAAAA//////////////////////////////////////////////////////////////////////////////////////////////////////////8=],
      [their_shots, AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=],
      [our_shots, AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=],
      [our_ships, AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=],
      [their_ships, AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACNCBM/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAo+UoPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AAAAAAAAAAAAAAAAAQAAPwAAAABn3F4/AAAAAAAAAAAAA0I/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAKPlKD9n3F4/AAAAAAADQj8AAAAAAAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAD8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAjQgTPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAfXB0PwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAJlHdz8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAL2hcT8AAAAAQQ99PwAAAAAAAAAAJyd6PwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACYR3c/QQ99PwAAAAAnJ3o/AAAAAAAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC9oXE/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH5wdD8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=]]
provenance: {}
