# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 5
  columns: 5
  fleet: [[long, 3], [short, 2]]
  touching: true
  feedback: named
mode: duel
candidates: all
features:
  luckiest: lucky_ratio == 1
  best: chance_ratio == 1
  on_edge: edge == 1
mixture:
- share: 0.75
  weights:
    shoot:
      luckiest: 1.0
  constants:
    hunting_noise: 3.0
- share: 0.25
  weights:
    shoot:
      best: 1.0
    expect:
      on_edge: 0.5
belief:
  fleets:
    rows: 5
    columns: 5
    fleet: [[long, 3], [short, 2]]
    touching: true
    boards: [[[1, 2, 1], [0, 0, 0]]]
provenance: {campaign: by hand}
