# Hiding and seeking on classic-sunk, by self-play from random weights.
rules: classic-sunk
features: classic-duel
generations: 71
population: 40
margin: 0.5
placement_limit: 2
ga: {mutation_sigma: 0.3, smoothing: 0.9}
games: {fitness: 480, rounds: 1, title: 1800, progress: 400, strength: 20000}
opponents: {population: 0, hall_of_fame: 12, hall_size: 40, round: 5}
exploiters: {share: 0.6, board_games: 50000, board_share: 0.45}
