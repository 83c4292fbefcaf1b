# Self-play for a game of your own with a payoff, on its features as they are. Give it `--rules`.
# Growth would prune the features of rare positions, which is where a player can be exploited.
budget: 1000000
