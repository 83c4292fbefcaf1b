# Hiding and seeking on salvo, by self-play from random weights.
rules: salvo
features: [classic-duel, salvo-duel]
generations: 121
population: 40
margin: 0.5
placement_limit: 2
ga: {mutation_sigma: 0.45, inertia: 0.5, decay: 0.004, smoothing: 0.88, elite: 0}
games: {fitness: 480, strength: 10000}
opponents: {population: 0, hall_of_fame: 4, whole_hall: true, hall_size: 32, round: 6}
exploiters: {share: 0.4, mutation_sigma: 0.7, features: classic-exploiter, board_games: 40000, board_share: 0.3}
