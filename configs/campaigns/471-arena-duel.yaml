# Duels on 471-arena, by self-play from random weights, with growing features.
rules: 471-arena
features: battleship471-duel
feature_search: {rate: 0.2, price: 0.0003, limit: 95}
budget: 2000000
