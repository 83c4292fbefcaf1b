# Sinking a uniform fleet in the fewest shots, when each hit names its ship.
rules: classic
mode: solo
features: classic-worth
method: cma
generations: 24
population: 12
games: {fitness: 16000, strength: 200000}
