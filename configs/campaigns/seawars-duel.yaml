# The Sea Wars champion: every legal action is a candidate.
rules: seawars
method: cma
generations: 70
population: 40
cma: {sigma: 0.6, min_sigma: 0.15}
margin: 0.5
games: {fitness: 400, rounds: 1, title: 2000, progress: 200, strength: 20000}
opponents: {population: 0, hall_of_fame: 1, fixed: [gunner, gunner, gunner]}
