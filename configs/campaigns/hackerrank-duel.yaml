# Hiding and seeking on hackerrank, by self-play from random weights.
rules: hackerrank
features: hackerrank-duel
generations: 51
population: 40
margin: 0.5
placement_limit: 2
ga: {mutation_sigma: 0.25, smoothing: 0.85}
games: {fitness: 400, rounds: 1, title: 1500, progress: 400, strength: 10000}
opponents: {population: 0, hall_of_fame: 4, whole_hall: true, hall_size: 36, round: 5}
exploiters: {share: 0.5, board_games: 40000, board_share: 0.45}
