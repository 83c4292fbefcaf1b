# Hiding and seeking on classic-sunk, by self-play from random weights, with growing features.
rules: classic-sunk
features: [classic-chances, classic-patterns, classic-luck]
feature_search: {rate: 0.3, price: 0.0003, limit: 50}
choice: softmax
budget: 2000000
