# A minute of self-play on 471-arena, from random weights, with no baseline among the opponents.
rules: 471-arena
features: battleship471-duel
generations: 61
population: 48
margin: 0.5
games: {fitness: 48, rounds: 1, title: 200, progress: 100}
opponents: {population: 1, hall_of_fame: 3}
exploiters: {share: 0.25}
