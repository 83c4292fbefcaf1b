# Sinking a uniform fleet in the fewest shots, when only hits and misses are told.
rules: classic-silent
mode: solo
features: classic-silent
method: cma
generations: 16
population: 14
games: {fitness: 2000, strength: 30000}
