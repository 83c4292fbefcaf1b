# Hiding and seeking on classic, by self-play from random weights.
rules: classic
features: classic-duel
generations: 97
population: 48
margin: 0.5
games: {fitness: 480, rounds: 1, title: 2400, progress: 600, strength: 20000}
opponents: {population: 0, hall_of_fame: 12, hall_size: 30, round: 8}
exploiters: {share: 0.6, board_games: 50000}
