# A minute of classic self-play from random patterns, with no belief and no baseline to train on.
rules: classic
features: classic-patterns
feature_search: {rate: 0.6, price: 0.001, limit: 30}
generations: 51
population: 120
margin: 4
games: {fitness: 64, title: 100, progress: 200}
opponents: {population: 2, hall_of_fame: 2}
exploiters: {share: 0}
