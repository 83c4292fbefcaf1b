format: 1
rules: {game: battleship471, rows: 6, columns: 7, fleet: [[cruiser, 3], [patrol, 2]], touching: true,
  reward: 6, shot_cost: 10, block_cost: 0, idle_turns: 4, max_turns: 84, max_actions: 840}
features:
  likeliest: search_ratio == 1
  dear: paid == 5
  likely and left: ship_chance > 0.5 and tenths_left > 1
  base: always
weights:
  peek: {likeliest: 1.5, dear: 0.25}
  shoot: {likely and left: 2.125}
  pass: {base: 1}
provenance: {campaign: sample, generation: 3, seed: 7, version: 0.1.0}
