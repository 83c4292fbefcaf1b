# Hiding and seeking on russian, by self-play from random weights.
rules: russian
features: russian-duel
generations: 161
population: 40
margin: 0.5
placement_limit: 6
ga: {mutation_sigma: 0.45, inertia: 0.5, decay: 0.003, smoothing: 0.82, elite: 0}
games: {fitness: 400, rounds: 1, title: 1000, progress: 100, strength: 10000, playoff: 16000}
opponents: {population: 0, hall_of_fame: 4, whole_hall: true, hall_size: 24, round: 8}
exploiters: {share: 0.35, mutation_sigma: 0.7, features: classic-exploiter, board_games: 40000, board_share: 0.25}
