format: 1
rules: {game: classic, rows: 2, columns: 3, fleet: [[long, 3], [short, 1]], touching: true, feedback: named}
mode: solo
features: {likeliest: chance_ratio == 1, counted: sampled_ratio == 1, learned: network_chance > 0.5}
weights:
  shoot: {likeliest: 1, counted: 1, learned: 0.5}
belief:
  prior:
    rows: 2
    columns: 3
    fleet: [[long, 3], [short, 1]]
    boards: 10
    ships: [[long, [900, 100]]]
    pairs:
    - {ships: [long, short], touching: 4, parallel: 1.5, offsets: [[0, 0, 1, 0, 2.5]]}
  samples: 50
  network:
    rows: 2
    columns: 3
    fleet: [[long, 3], [short, 1]]
    depth: 1
    channels: 1
    side: 3
    planes: 2
    weights: ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADgAOAA4ADg=
provenance: {campaign: sample}
