"""Where the ships may be: what the games' beliefs share, and learned priors."""
