# Sinking a uniform HackerRank fleet in the fewest shots.
rules: hackerrank
mode: solo
features: hackerrank
method: cma
generations: 50
population: 24
games: {fitness: 2500, rounds: 1, title: 10000, progress: 500, strength: 100000}
