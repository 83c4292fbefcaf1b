# Sinking a uniform fleet in the fewest shots, when only sinkings are named.
rules: classic-sunk
mode: solo
method: cma
start_from: classic-solo
generations: 20
population: 16
cma: {sigma: 0.3}
games: {fitness: 2000, rounds: 1, title: 5000, progress: 1000, strength: 100000}
