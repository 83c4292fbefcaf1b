# Self-play with growing features, for a game of your own or OpenSpiel's. Give it `--rules`.
feature_search: {rate: 0.3, price: 0.0005, limit: 80}
generations: 61
population: 120
games: {fitness: 24, title: 200, progress: 200}
opponents: {population: 8, hall_of_fame: 4}
exploiters: {share: 0}
ga: {mutation_sigma: 1.4}
