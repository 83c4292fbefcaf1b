# The Sea Wars champion, by self-play from random weights. Every legal action is a candidate.
rules: seawars
features: [seawars, seawars-duel]
generations: 91
population: 48
margin: 0.5
ga: {mutation_sigma: 0.45, smoothing: 0.75}
games: {fitness: 200, strength: 10000}
opponents: {population: 0, hall_of_fame: 4, hall_size: 12, round: 10}
exploiters: {share: 0.25}
