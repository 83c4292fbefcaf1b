# Hiding and seeking on russian, by self-play from random weights.
rules: russian
features: russian-duel
generations: 61
population: 32
margin: 0.5
placement_limit: 6
ga: {mutation_sigma: 0.5, inertia: 0.3, smoothing: 0.8, elite: 0}
games: {fitness: 480, strength: 10000}
opponents: {population: 0, hall_of_fame: 4, whole_hall: true, hall_size: 24, round: 6}
exploiters: {share: 0.4, mutation_sigma: 0.8, features: russian-exploiter, board_games: 30000, board_share: 0.2}
