# A minute or two of self-play on classic, from random patterns, with no belief.
rules: classic
features: classic-patterns
feature_search: {rate: 0.6, price: 0.001, limit: 30}
budget: 500000
margin: 4
placement_limit: 0.7  # with stronger habits of placing, hiding and seeking chase each other in circles
