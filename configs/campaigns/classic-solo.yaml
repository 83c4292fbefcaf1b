# Sinking a uniform fleet in the fewest shots, when each hit names its ship.
rules: classic
mode: solo
method: cma
generations: 70
population: 24
games: {fitness: 1500, rounds: 2, title: 10000, progress: 2000, strength: 200000}
