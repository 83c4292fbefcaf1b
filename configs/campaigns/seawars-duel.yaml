# The Sea Wars champion: every legal action is a candidate.
rules: seawars
method: cma
generations: 45
population: 32
cma: {sigma: 0.6}
games: {fitness: 64, rounds: 2, title: 400, progress: 200, strength: 4000}
opponents: {population: 0, hall_of_fame: 1, fixed: [gunner, gunner, gunner]}
