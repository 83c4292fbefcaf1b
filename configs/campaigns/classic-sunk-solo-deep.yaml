# As `classic-sunk-solo`, looking further ahead.
rules: classic-sunk
mode: solo
features:
  - classic-planned
  - shoot:
      off_the_checkerboard: on_lucky_second == 0 and planned_ratio > 0.89
      likeliest_beside_a_wound: chance_ratio == 1 and wounds > 0
      finds_a_small_ship: elusive_ratio > 0.9 and wounds > 0
    constants: [planned_share, wound_worth, pair_lattice, shared_lattice, hidden_ship_power, wound_curve]
method: cma
start_from: classic-sunk-solo
generations: 50
population: 20
cma: {sigma: 0.3, placement_sigma: 0.5}
games: {fitness: 24000, rounds: 1, title: 60000, progress: 500, strength: 200000}
