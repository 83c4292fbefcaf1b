# Sinking a fleet by patterns alone, with no belief, when each sinking shows the ship's cells.
rules: {base: classic, feedback: revealed}
mode: solo
features: classic-patterns
feature_search: {rate: 0.5, price: 0.0003, limit: 40}
generations: 301
population: 200
games: {fitness: 110, strength: 200000}
