# Shoots the likeliest cell, and hides along the edge.
format: 1
rules: {game: classic}
mode: duel
features:
  best: chance_ratio == 1
  along_edge: along_edge == 1
weights:
  shoot: {best: 1}
  place: {along_edge: 6}
provenance: {campaign: by hand}
