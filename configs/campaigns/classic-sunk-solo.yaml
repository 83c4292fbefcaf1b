# Sinking a uniform fleet in the fewest shots, when only sinkings are named.
rules: classic-sunk
mode: solo
features: classic-fine
method: cma
start_from: classic-solo
generations: 40
population: 24
cma: {sigma: 0.25}
games: {fitness: 6000, rounds: 1, title: 25000, progress: 500, strength: 200000}
