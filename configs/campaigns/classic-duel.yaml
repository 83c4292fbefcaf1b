# Hiding and seeking on classic, by self-play from random weights.
rules: classic
features: classic-duel
generations: 71
population: 48
margin: 0.5
placement_limit: 2
ga: {mutation_sigma: 0.25, smoothing: 0.85}
games: {fitness: 720, strength: 20000}
opponents: {population: 0, hall_of_fame: 4, whole_hall: true, hall_size: 36, round: 5}
exploiters: {share: 0.5, board_games: 60000, board_share: 0.45}
