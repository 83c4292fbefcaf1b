# Self-play with growing features, for a game of your own or OpenSpiel's. Give it `--rules`.
feature_search: {rate: 0.3, price: 0.0005, limit: 80}
budget: 400000
