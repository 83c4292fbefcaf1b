# The duel champion of 471-arena: a mixture, by self-play from random weights.
rules: 471-arena
features: battleship471-duel
tables: 8
generations: 301
population: 64
margin: 0.5
ga: {mutation_sigma: 0.35, smoothing: 0.7}
games: {fitness: 96, strength: 10000}
opponents: {population: 1, hall_of_fame: 7, hall_size: 24, round: 10}
exploiters: {share: 0.5}
