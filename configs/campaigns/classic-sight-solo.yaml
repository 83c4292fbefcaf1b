# Sinking a fleet by patterns alone, with no belief, when each sinking shows the ship's cells.
rules: {base: classic, feedback: revealed}
mode: solo
features: classic-patterns
feature_search: {rate: 0.5, limit: 40}
generations: 300
population: 200
games: {fitness: 100, title: 500, progress: 500, strength: 200000}
