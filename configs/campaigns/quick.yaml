# A minute of self-play on 471-arena, from random weights, with no baseline among the opponents.
rules: 471-arena
method: ga
generations: 70
population: 64
games: {fitness: 24, rounds: 2, keep: 0.25, title: 160, progress: 100}
opponents: {population: 3, hall_of_fame: 3}
