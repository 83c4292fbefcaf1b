# Sinking a uniform HackerRank fleet in the fewest shots.
rules: hackerrank
mode: solo
features: hackerrank
method: cma
generations: 30
population: 16
games: {fitness: 800, strength: 50000}
