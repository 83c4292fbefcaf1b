# A fleetcoach memory: a champion, and what it has learned of one opponent.
# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 5
  columns: 5
  fleet: [[ship1, 3], [ship2, 2]]
  touching: true
  feedback: sunk
mode: duel
candidates: all
features:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
  best_after_a_hit: chance_ratio > 0.97 and wounds >= 1
  best_when_crowded: chance_ratio > 0.95 and crowding >= 0.2
  best_when_kept_apart: chance_ratio > 0.9 and kept_apart == 1
  on_edge: edge == 1
  along_edge: along_edge == 1 and ship_length > 1
  in_corner: corner == 1
  rarely_searched: opening_cover < 0.7
  one_cell_apart: gap == 1
  sure_of_its_ground: chance_ratio > 0.95 and fleets_foreseen > 1.5
  same_fleet_again: same_fleet_chance > 0.4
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
weights:
  shoot:
    luckiest: 0.611
    nearly_luckiest: 0.455
    best_after_a_hit: 0.419
    best_when_crowded: 1.176
    best_when_kept_apart: 1.692
    sure_of_its_ground: 1.262
    same_fleet_again: 0.45
  place:
    on_edge: -0.518
    along_edge: 2.124
    in_corner: 2.466
    rarely_searched: 1.724
    one_cell_apart: 0.196
    shot_a_little_late: 2.387
    shot_late: 2.237
    shot_very_late: 0.215
    seldom_shot: 1.567
    hardly_ever_shot: 0.765
    shot_early: -1.814
    shot_very_early: -0.213
    surely_shot_late: 0.492
    surely_shot_very_late: 1.49
    short_and_shot_late: 0.862
    hid_here_lately: 2.49
    not_hid_here_lately: 1.097
  expect:
    on_edge: 1.157
    along_edge: 1.661
constants:
  short_ship_power: 1.0098
  hunting_noise: 0.8368
  third_bonus: 0.9454
  named_odds: 0.057038
  recent_games: 10.845
  lasting_games: 263.36
  trust_games: 37.633
  caution: 35.454
  doubt: 0.096326
  early_share: 0.46279
belief:
  adapts: true
  memory:
    rows: 5
    columns: 5
    fleet: [[ship1, 3], [ship2, 2]]
    games: 10
    seed: 16230698244511211458
    fleet_count: 9
    arrays: [[counted, qtU86Y6CHkCnY03C3MMjQA==], [rates, RRddRKV/2D+HeZ0e4PnhPwwIWnJPVHo/MpVmgNDueT8AAAAAAAAAAJBJ19/Eo9c/CZaMvITl4z8=],
      [hiding_change, cQIZGFrLw7/x9jZuR/3CP0a+26xz160/blCY8b6arz+yjuzeif2ovwgQYtoM9ai/RidWPAx7iL/lHzCX5LOUvylec7fubai/],
      [hiding_evidence, 8zGkXHz9NkC6FEVdixo1QPITyOK9Cj5APnDVg4k9QEDovvCIHMNYQFJSt4GViVpAt5und24nJ0BdL35CuGnrP54u3VfALxJA],
      [shooting_change, 5qD8LlOV0z+V9LCnyqvTP6Ylt6k56Y6/QLt2vi1IkL+rxX89upOyvwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA],
      [shooting_evidence, Ks6jkEwMTkCrSUG5onBQQH51vHv+Cj9ATCBzSLV5QEDfM9P62osqQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA],
      [fleets, EwAAAAsAAAAAAAAAIwAAABgAAAD/////AAAAACIAAAAiAAAAAAAAACoAAAAaAAAAEQAAAAUAAAAFAAAAAAAAABEAAAAKAAAA//////////////////////////////////////////////////////////////////////////8=],
      [their_shots, 0qv2PgAAAABpyrRAAAAAAAAAAAAAAAAAyPveQAAAAABO9wU/07ODQL0WZkAAAAAAdxT0QAAAAAAtCXA/AAAAAHsukj8AAAAAGOPJQAAAAAAAAAAALKPuPzdIJz8AAAAAvVahPwhSHD8AAAAApj3qQAAAAAAAAAAAAAAAADV0EEEAAAAAdGcmP0++pUDqSI1AAAAAAOYeHkEAAAAA5xiQPwAAAACjiaw/AAAAAITJAkEAAAAAAAAAAARcGEDmokg/AAAAAJ8+yD8=],
      [our_shots, RW5KPxxtKUA5paNAlMASP9CanD6rNhBAAAAAAAAAAADXj8I+AAAAAA19UUAAAAAAAAAAAHwPCz+goYJApZCUPwafcT8AAAAASwZKQMAhH0BUh44/pzBvPjrSiEBW5b8+AAAAAOXpij+jZUZA7J/KQFu4SD+2G8g+1x02QAAAAAAAAAAAcAMePwAAAADUy5RAAAAAAAAAAACtvRs/vLa6QMqs0D/TF6U/AAAAANHsbkB6fVBA1MibPwfZqT42hblAvtICPwAAAAA=],
      [our_ships, iFuKQONv/j8BIqs/RA9EQF9hkUAgfxVAAAAAAAAAAAAAAAAA82a9PwAAAABQdS4/AAAAAAAAAABMfbNAMefJP1B1Lj8AAAAAAAAAAJAjhEAx58k/UHUuPwAAAAAAAAAAkCOEQPlTvUA+qjxAxKn7P7D+fECnqb1As/09QAAAAAAAAAAAAAAAADup/D8AAAAANP17PwAAAAAAAAAAtdPdQLFT/T80/Xs/AAAAAAAAAABlqZ5AsVP9PzT9ez8AAAAAAAAAAGWpnkA=],
      [their_ships, kdCuPwAAAAAAAAAAAAAAAAAAAAD3Ogc9AAAAAAAAAAAAAAAAAAAAAAAAAAAEr3I8T3UuPwAAAAAAAAAAAAAAAAAAAACV454/AAAAAAAAAAAAAAAADVVTPwAAAAAAAAAAAAAAAAAAAAD3Ogc9TSZwPwAAAAAAAAAAAAAAAAAAAAAEr3I866PwPw+GGT8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABWPuI/AAAAAAAAAABdcGE9AAAAADQ6gj8B0v87AAAAAAAAAAAAAAAAAAAAAAHS/zsB0v87DVVTPwAAAAAAAAAAAAAAAG3DPz9wgU49AAAAADfKFz8AAAAAAAAAAAAAAAAAAAAAXXBhPeyMjjzWR2E/AAAAAF1wYT0Phhk/AdL/OwHS/zsAAAAAAAAAAAAAAAAAAAAAAdL/OwBMuTwAAAAAXXBhPXkIEz4UqCM/AAAAAF1wYT0AAAAAAAAAAAAAAAAAAAAAAAAAAGz9+z8AAAAAAAAAAAAAAAAAAAAAh8BqPQAAAAAAAAAAAAAAAAAAAAAAAAAAc6TSPDT9ez8AAAAAAAAAAAAAAAAAAAAAlWjmPwAAAAAAAAAAAAAAAJP8fT8AAAAAAAAAAAAAAAAAAAAAh8BqPb1Tfz8AAAAAAAAAAAAAAAAAAAAAc6TSPPdT/z+Gqno/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAv0YFQAAAAAAAAAAAqqzDPQAAAADW3YM/bQtePAAAAAAAAAAAAAAAAAAAAABtC148bQtePJP8fT8AAAAAAAAAAAAAAABEWoM/qz2zPQAAAAC5Wl8/AAAAAAAAAAAAAAAAAAAAAKqswz2bdfc87qd+PwAAAACqrMM9hqp6P20LXjxtC148AAAAAAAAAAAAAAAAAAAAAG0LXjwW1SA9AAAAAKqswz08YFQ+pFN7PwAAAACqrMM9AAAAAAAAAAAAAAAAAAAAAAAAAAA=]]
provenance: {}
