# Clearing a 471-course board with plain chances and patterns, and no hand-made formula.
rules: 471-course
mode: solo
features: battleship471-patterns
start_from: simple
feature_search: {rate: 0.5, price: 0.0002, limit: 40}
generations: 151
population: 160
games: {fitness: 60, strength: 100000}
