# A minute of classic self-play from random patterns, with no belief and no baseline to train on.
rules: classic
features: classic-patterns
feature_search: {rate: 0.6, price: 0.001, limit: 30}
generations: 56
population: 120
margin: 4
placement_limit: 0.7  # with stronger habits of placing, hiding and seeking chase each other in circles
games: {fitness: 64, title: 100, progress: 200}
opponents: {population: 4, hall_of_fame: 4}
exploiters: {share: 0}
