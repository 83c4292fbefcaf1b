# Sinking a uniform fleet in the fewest shots, when only hits and misses are told.
rules: classic-silent
mode: solo
method: cma
start_from: classic-solo
generations: 12
population: 16
cma: {sigma: 0.3}
games: {fitness: 800, rounds: 1, title: 2000, progress: 300, strength: 20000}
