# Hiding and seeking on hackerrank, by self-play from random weights.
rules: hackerrank
features: hackerrank-duel
generations: 65
population: 40
margin: 0.5
placement_limit: 3
ga: {mutation_sigma: 0.45, inertia: 0.5, decay: 0.015, smoothing: 0.88, elite: 0}
games: {fitness: 500, strength: 10000}
opponents: {population: 0, hall_of_fame: 4, whole_hall: true, hall_size: 24, round: 8}
exploiters: {share: 0.35, mutation_sigma: 0.7, features: classic-exploiter, board_games: 40000, board_share: 0.35}
