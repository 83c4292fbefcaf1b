# A minute of self-play on 471-arena, from random weights, with no baseline among the opponents.
rules: 471-arena
features: battleship471-duel
budget: 220000
margin: 0.5
