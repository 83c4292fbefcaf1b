# Sinking a uniform fleet in the fewest shots, when only hits and misses are told.
rules: classic-silent
mode: solo
features: classic-silent
method: cma
generations: 8
population: 10
games: {fitness: 1200, rounds: 2, title: 4000, progress: 300, strength: 20000}
