# Shoots the likeliest cell, once one ship has slipped out of its starting rows.
format: 1
rules: {game: seawars}
mode: duel
features:
  best: chance_ratio == 1
  sets_out: runner == 1 and advance == 1 and rows_out <= 0
weights:
  shoot: {best: 1}
  move: {sets_out: 2}
provenance: {campaign: by hand}
