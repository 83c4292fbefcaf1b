# Sinking a uniform fleet in the fewest shots, when only hits and misses are told.
rules: classic-silent
mode: solo
features: [classic, classic-silent]
method: cma
start_from: classic-sunk-solo
generations: 5
population: 16
cma: {sigma: 0.15}
games: {fitness: 1000, rounds: 1, title: 3000, progress: 300, strength: 20000}
