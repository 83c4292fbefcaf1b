# Hiding and seeking on russian, by self-play from random weights, with growing features.
rules: russian
features: [classic-chances, classic-patterns, classic-luck]
feature_search: {rate: 0.3, price: 0.0003, limit: 50}
choice: softmax
budget: 1500000
