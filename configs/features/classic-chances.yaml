# Where growth starts in classic with plain chances. Use it together with `classic-patterns`.
shoot:
  likeliest: chance_ratio == 1
  nearly_likeliest: chance_ratio >= 0.9
  quite_likely: chance_ratio >= 0.8
  fairly_likely: chance_ratio >= 0.7
  half_as_likely: chance_ratio >= 0.5
  better_than_even: ship_chance >= 0.5
  better_than_a_fifth: ship_chance >= 0.2
  best_for_the_shortest: shortest_ratio == 1
  good_for_the_shortest: shortest_ratio >= 0.8
  fair_for_the_shortest: shortest_ratio >= 0.6
  poor_for_the_shortest: shortest_ratio < 0.3
  on_the_lattice: on_lattice == 1
  on_the_lattice_with_no_lead: on_lattice == 1 and best_chance < 0.4
