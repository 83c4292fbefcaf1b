# Hiding and seeking on classic, by self-play from random weights.
rules: classic
features: classic-duel
generations: 101
population: 48
margin: 0.5
placement_limit: 2
ga: {mutation_sigma: 0.3, smoothing: 0.9}
games: {fitness: 720, rounds: 1, title: 2400, progress: 600, strength: 20000}
opponents: {population: 0, hall_of_fame: 12, hall_size: 40, round: 5}
exploiters: {share: 0.6, board_games: 60000, board_share: 0.45}
