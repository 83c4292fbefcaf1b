# For a classic champion that adapts. All of these are false while its memory is empty.
shoot:
  sure_of_its_ground: chance_ratio > 0.95 and fleets_foreseen > 1.5
  same_fleet_again: same_fleet_chance > 0.4
place:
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
constants: [recent_games, lasting_games, trust_games, caution, doubt, early_share]
