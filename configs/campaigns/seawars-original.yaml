# Sea Wars IV's own system: five commands, its booleans, and ranking by a bubble sort of games.
rules: seawars
candidates: commands
features: seawars-original
method: seawars
generations: 40
population: 24
reference: random
games: {strength: 4000}
