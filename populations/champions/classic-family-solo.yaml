# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: named
mode: solo
candidates: all
features:
  best: chance_ratio == 1
  very_good: chance_ratio > 0.92
  decent: chance_ratio > 0.75
  passable: chance_ratio > 0.4
  possible: chance_ratio > 0
  likely: ship_chance > 0.45
  best_for_small_ships: elusive_ratio == 1 and singles_afloat == 0 and kept_apart == 0
  very_good_for_small_ships: elusive_ratio > 0.94 and singles_afloat == 0 and kept_apart == 0
  good_for_small_ships: elusive_ratio > 0.85 and singles_afloat == 0 and kept_apart == 0
  fair_for_small_ships: elusive_ratio > 0.7 and singles_afloat == 0 and kept_apart == 0
  good_for_small_ships_kept_apart: elusive_ratio > 0.9 and singles_afloat == 0 and kept_apart == 1
  lattice: on_lattice == 1 and wounds == 0 and singles_afloat == 0 and crowding < 0.2
  best_when_crowded: chance_ratio > 0.97 and crowding >= 0.2
  best_when_kept_apart: chance_ratio > 0.97 and kept_apart == 1
weights:
  shoot:
    best: 0.208
    very_good: 0.778
    decent: 1.646
    passable: 0.461
    possible: -0.598
    likely: 0.831
    best_for_small_ships: -0.129
    very_good_for_small_ships: 0.926
    good_for_small_ships: 1.43
    fair_for_small_ships: 0.067
    good_for_small_ships_kept_apart: 0.86
    lattice: 2.344
    best_when_crowded: 0.087
    best_when_kept_apart: 0.465
provenance: {campaign: classic-family-solo, method: cma, seed: 1, generation: 21, version: 0.1.0, family: {
    size: 120, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false], feedback: [named, sunk, revealed]}}, strength: {of: 'shots, over its family',
    mean: 74.2996, low: 73.2281, high: 75.3712, games: 24000}, generations: 24, games: 1940160}
