# As `classic-solo`, looking further ahead.
rules: classic
mode: solo
features: [classic-planned, {constants: [planned_share, wound_worth]}]
method: cma
start_from: classic-solo
generations: 16
population: 12
cma: {sigma: 0.2, placement_sigma: 0.4}
games: {fitness: 50000, strength: 200000}
