# The Sea Wars champion: every legal action is a candidate.
rules: seawars
method: cma
generations: 60
population: 32
games: {fitness: 48, rounds: 2, title: 300, progress: 100, strength: 4000}
opponents: {population: 1, hall_of_fame: 1, fixed: [gunner, gunner]}
