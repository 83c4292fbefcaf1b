# A minute of self-play on 471-arena, from random weights, with no baseline among the opponents.
rules: 471-arena
generations: 40
population: 64
games: {fitness: 16, rounds: 2, keep: 0.25, title: 160, progress: 100}
