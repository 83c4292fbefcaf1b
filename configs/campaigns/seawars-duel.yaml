# Sea Wars, by self-play from random weights, with growing features.
rules: seawars
features: [seawars, seawars-duel, seawars-patterns]
feature_search: {rate: 0.2, price: 0.0003, limit: 95}
budget: 1000000
