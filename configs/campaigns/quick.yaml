# A minute of self-play on 471-arena, from random weights, with no baseline among the opponents.
rules: 471-arena
generations: 60
population: 64
games: {fitness: 24, rounds: 2}
