# Sinking a uniform fleet in the fewest shots, when each hit names its ship.
rules: classic
mode: solo
method: cma
generations: 100
population: 32
games: {fitness: 3000, rounds: 2, title: 40000, progress: 1000, strength: 200000}
