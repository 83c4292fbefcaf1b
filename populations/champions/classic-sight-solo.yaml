# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: revealed
mode: solo
candidates: all
features:
  beside_a_hit: pattern(hit *)
  diagonal_to_a_hit: pattern(hit . / . *)
  open_here: pattern(open *)
  hit_here_if_ships_afloat_under_4: pattern(hit *) and ships_afloat < 4
  open_hit_here_if_shortest_length_from_3: pattern(open hit *) and shortest_length >= 3
  miss_any_here_if_ships_afloat_under_3: pattern(miss . *) and ships_afloat < 3
  patch_of_1_hit: pattern(hit . . / . . *)
  miss_any_here: pattern(miss . *)
  untried_miss_untried_untried_here_untried: pattern(untried miss untried untried * untried) and wounds
    >= 2
  patch_of_2_untried_2: pattern(. untried . / untried . *)
  open_open_here_open_if_shortest_length_from_3: pattern(open open * open) and shortest_length >= 3 and
    wounds < 1
  hit_any_any_here: pattern(hit . . *)
  corner_of_1_hit_1_open: pattern(. hit / open *)
  open_open_here_if_shortest_length_from_3: pattern(open open *) and shortest_length >= 3 and wounds <
    1
  patch_of_1_open_1_hit_if_wounds_under_2: pattern(open . / . . / hit *) and wounds < 2
  patch_of_1_untried: pattern(untried . . / . . *)
  corner_of_1_miss_1_not_untried_if_wounds_under_1: pattern(. miss / !untried *) and wounds < 1
  patch_of_2_untried_1_miss_if_not_on_lucky_third: pattern(. . . . untried / . . . . . / untried . miss
    * .) and on_lucky_third == 0 and wounds < 1
  hit_here_if_wounds_from_4: pattern(hit *) and wounds >= 4
  open_any_here_open: pattern(open . * open)
  not_on_lucky_second: on_lucky_second == 0
  off_here_if_wounds_from_4: pattern(off *) and wounds >= 4
  open_open_here_open: pattern(open open * open)
  wreck_here_off_if_on_lucky_second: pattern(wreck * off) and on_lucky_second == 1
  hit_here_if_not_on_lucky_second_and_wounds_from_4: pattern(hit *) and on_lucky_second == 0 and wounds
    >= 4
  wreck_here_off_if_not_on_lucky_second: pattern(wreck * off) and on_lucky_second == 0
  corner_of_2_off: pattern(. off / off *)
  off_open_here_not_wreck: pattern(off open * !wreck)
  miss_any_here_if_ships_afloat_under_3_2: pattern(miss . *) and ships_afloat < 3 and shortest_length
    >= 3
  not_off_here_off_if_ships_afloat_from_4: pattern(!off * off) and ships_afloat >= 4
  patch_of_2_untried_if_not_on_lucky_third: pattern(. untried . / untried . *) and on_lucky_third == 0
  not_off_here_if_on_lucky_third: pattern(!off *) and on_lucky_third == 1
  wreck_here: pattern(wreck *)
  open_any_here: pattern(open . *)
  off_any_any_here_open_if_ships_afloat_from_4: pattern(off . . * open) and ships_afloat >= 4
  patch_of_1_hit_1_untried: pattern(hit . . / untried . *)
  hit_any_hit_here: pattern(hit . hit *)
  open_any_here_any_wreck: pattern(open . * . wreck)
  hit_any_any_any_here: pattern(hit . . . *)
  untried_any_any_here: pattern(untried . . *)
weights:
  shoot:
    beside_a_hit: 6.821
    diagonal_to_a_hit: -11.422
    open_here: 3.812
    hit_here_if_ships_afloat_under_4: 15.495
    open_hit_here_if_shortest_length_from_3: 10.137
    miss_any_here_if_ships_afloat_under_3: 1.523
    patch_of_1_hit: -0.826
    miss_any_here: -1.667
    untried_miss_untried_untried_here_untried: -1.433
    patch_of_2_untried_2: -0.757
    open_open_here_open_if_shortest_length_from_3: 1.493
    hit_any_any_here: -0.83
    corner_of_1_hit_1_open: -1.422
    open_open_here_if_shortest_length_from_3: 3.119
    patch_of_1_open_1_hit_if_wounds_under_2: -1.746
    patch_of_1_untried: 0.253
    corner_of_1_miss_1_not_untried_if_wounds_under_1: -3.124
    patch_of_2_untried_1_miss_if_not_on_lucky_third: -14.293
    hit_here_if_wounds_from_4: 11.998
    open_any_here_open: -1.076
    not_on_lucky_second: 0.456
    off_here_if_wounds_from_4: -1.399
    open_open_here_open: 0.621
    wreck_here_off_if_on_lucky_second: 2.022
    hit_here_if_not_on_lucky_second_and_wounds_from_4: -1.154
    wreck_here_off_if_not_on_lucky_second: -2.044
    corner_of_2_off: -2.528
    off_open_here_not_wreck: -0.726
    miss_any_here_if_ships_afloat_under_3_2: -0.885
    not_off_here_off_if_ships_afloat_from_4: 0.992
    patch_of_2_untried_if_not_on_lucky_third: -0.095
    not_off_here_if_on_lucky_third: -0.178
    wreck_here: -0.9
    open_any_here: 1.569
    off_any_any_here_open_if_ships_afloat_from_4: -0.505
    patch_of_1_hit_1_untried: -1.929
    hit_any_hit_here: -1.6
    open_any_here_any_wreck: -0.656
    hit_any_any_any_here: -0.897
    untried_any_any_here: -0.208
provenance: {campaign: classic-sight-solo, method: ga, seed: 1, generation: 299, version: 0.1.0, strength: {
    of: shots, mean: 44.3688, low: 44.333, high: 44.4046, games: 200000}, generations: 301, games: 6975055}
