# The weights on the memory that `+adapt` gives a classic duel player, by self-play over matches.
rules: classic-sunk
features: [classic-duel, classic-memory]
start_from: classic-sunk-duel
adapt: true
memory_only: true
generations: 103
population: 32
margin: 0.5
ga: {mutation_sigma: 0.5, elite: 0}
games: {match: 200, fitness: 2000, strength: 10000}
opponents: {population: 1, hall_of_fame: 4, strangers: 5}
exploiters:
  features: [classic-teacher, classic-exploiter, {shoot: {likeliest: chance_ratio == 1}}]
