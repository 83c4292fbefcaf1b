# Sinking a uniform fleet with plain chances and patterns, and no hand-made formula.
rules: classic
mode: solo
features: [classic-chances, classic-patterns]
feature_search: {rate: 0.5, price: 0.0002, limit: 50}
generations: 301
population: 200
games: {fitness: 160, strength: 200000}
