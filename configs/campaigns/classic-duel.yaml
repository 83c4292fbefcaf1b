# Hiding and seeking on classic, by self-play from random weights, with growing features.
rules: classic
features: [classic-chances, classic-patterns, classic-luck]
feature_search: {rate: 0.3, price: 0.0003, limit: 50}
choice: softmax
budget: 3000000
