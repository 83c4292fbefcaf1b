# Sinking a uniform fleet on any board, in the fewest shots.
rules: classic
mode: solo
family:
  size: 120
  vary: {touching: [true, false], feedback: [named, sunk, revealed]}
features:
  - shoot:
      best: worth_ratio == 1
      good: worth_ratio > 0.89
      # As in `classic-worth`, but no pattern helps to find a one-cell ship.
      off_the_checkerboard: on_lucky_second == 0 and worth_ratio > 0.89 and singles_afloat == 0
      # The belief lets unfound ships touch, and so underrates the edge where they cannot.
      on_the_edge_kept_apart: edge == 1 and kept_apart == 1 and worth_ratio > 0.89
      on_the_edge_for_singles: edge == 1 and kept_apart == 1 and worth_ratio > 0.89 and singles_afloat > 0
    constants: [wound_worth, wound_curve, pair_lattice, long_lattice, shared_lattice, next_lattice, hidden_ship_power]
method: cma
start_from: classic-sunk-solo
generations: 30
population: 16
cma: {sigma: 0.4, placement_sigma: 0.5}
games: {fitness: 4800, strength: 24000}
