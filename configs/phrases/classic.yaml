# How classic's measures read in a sentence. docs/contributing.md describes the form.
ship_chance: {is: "its chance of a ship is {}", none: it cannot hold a ship, any: it could hold a ship, all: it is sure to hold a ship}
chance_ratio: {is: "it is {} as likely as the best cell to hold a ship", none: it cannot hold a ship, any: it could hold a ship, all: it is the likeliest cell to hold a ship}
shortest_chance: {is: "its chance of a shortest ship is {}", any: it could hold a shortest ship}
shortest_ratio: {is: "it is {} as likely as the best cell to hold a shortest ship", none: it cannot hold a shortest ship, any: it could hold a shortest ship, all: it is the likeliest cell to hold a shortest ship}
elusive_ratio: {is: "it is {} as good as the best cell for finding small ships", all: it is the best cell for finding small ships}
even_ratio: {is: "it is {} as good as the best cell against someone who hides on the edge", all: it is the best cell against someone who hides on the edge}
worth_ratio: {is: "its mix of a chance to hit and progress in the search is {} as good as the best", all: it has the best mix of a chance to hit and progress in the search}
planned_ratio: {is: "looking ahead, its mix of a chance to hit and progress in the search is {} as good as the best", all: "looking ahead, it has the best mix of a chance to hit and progress in the search"}
on_lattice: [it lies on the search pattern that is sure to find the shortest ship, it lies off the search pattern]
in_vertex_cover: [it is one of the fewest cells that are sure to find a two-cell ship, it is not needed to find a two-cell ship]
in_cover: [it is one of the fewest cells that are sure to find the shortest ship, it is not needed to find the shortest ship]
hits_in_line: {is: "it lines up with {} hit{s}", none: it is beside no hit, any: it is beside a hit}
boxed_in: {is: "it is beside a hit with {} side{s} closed"}
beside_sunk: {is: "it is beside {} cell{s} of sunk ships", none: it is beside no sunk ship, any: it is beside a sunk ship}
beside_single: [it is beside a one-cell ship, it is not beside a one-cell ship]
edge: [it is on the edge, it is off the edge]
corner: [it is in a corner, it is not in a corner]
edge_distance: {is: "it is {} cell{s} in from the edge", none: it is on the edge, any: it is off the edge}
sampled_chance: {is: "over whole fleets, its chance of a ship is {}"}
sampled_ratio: {is: "over whole fleets, it is {} as likely as the best cell", all: "over whole fleets, it is the likeliest cell"}
regret: {is: "it should waste {} shot{s} in the endgame", none: it wastes no shot in the endgame}
network_chance: {is: "the network gives it a chance of {}"}
network_ratio: {is: "the network finds it {} as likely as the best cell", all: the network finds it the likeliest cell}
along_edge: [it lies along the edge, it does not lie along the edge]
down: [it runs down, it runs across]
touches: [it touches another ship, it touches no other ship]
gap: {is: "it is {} cell{s} clear of the other ships", none: it touches another ship, any: it touches no other ship}
opening_cover: {is: "a first shot is {} as likely to find a ship there as on the best cell"}
ship_length: {is: "the ship is {} cell{s} long"}
shots: {is: "we have fired {} shot{s}", none: we have not fired yet}
wounds: {is: "the ships afloat have {} hit{s}", none: no ship afloat is hit, any: a ship afloat is hit}
best_chance: {is: "the best cell's chance is {}"}
ships_afloat: {is: "the enemy has {} ship{s} afloat"}
shortest_length: {is: "the shortest ship afloat is {} cell{s} long"}
endgame: [at most ten fleets still fit, more than ten fleets still fit]
only_singles: [only one-cell ships are left, a longer ship is left]
ships_touch: [the enemy's ships have been seen to touch, the enemy's ships have not been seen to touch]
singles_afloat: {is: "the enemy has {} one-cell ship{s} afloat", none: no one-cell ship is afloat, any: a one-cell ship is afloat}
kept_apart: [ships may not touch, ships may touch]
crowding: {is: "ships fill {} of the untried cells"}
cell_luck: {is: "it drew {} in this game's lottery of cells"}
on_lucky_second: [it lies on the checkerboard drawn for this game, it lies off the checkerboard drawn for this game]
on_lucky_third: [it lies on the diagonals drawn for this game, it lies off the diagonals drawn for this game]
lucky_ratio: {is: "it is {} as likely as the best cell once this game's luck is mixed in", all: "it is the likeliest cell once this game's luck is mixed in"}
luck: {is: "this move's random number is {}"}
game_luck: {is: "this game's random number is {}"}
found_here: {is: "the opponent has hidden here {} time{s} as often as expected"}
same_fleet_chance: {is: "the chance that an earlier fleet is back with a ship here is {}"}
exposure: {is: "the opponent should shoot here {} time{s} as early as usual"}
hid_here: {is: "we have lately hidden here {} time{s} as often as usual"}
habit: {is: "our present habit favours it by {}"}
games_remembered: {is: "we remember {} game{s}", none: we remember no game}
fleets_foreseen: {is: "the memory gains {} bit{s} a game on the opponent's fleets"}
shots_foreseen: {is: "the memory foresees {} of the opponent's order of shots"}
touch_odds: {is: "the opponent's ships touch {} time{s} as often as expected"}
same_fleet_rate: {is: "{} of the opponent's fleets were earlier ones again"}
