# Self-play with growing features, for a game of your own or OpenSpiel's. Give it `--rules`.
feature_search: {rate: 0.3, price: 0.0005, limit: 80}
budget: 400000
# A game without luck repeats itself, so only many different players reach many positions.
population: 120
opponents: {population: 8, hall_of_fame: 4}
