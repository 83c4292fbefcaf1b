# How Battleship 471's measures read in a sentence. docs/contributing.md describes the form.
own_peeks: {is: "we have peeked here {} time{s}", none: we have not peeked here, any: we have peeked here}
own_shots: {is: "we have shot here {} time{s}", none: we have not shot here, any: we have shot here}
own_misses: {is: "we have missed here {} time{s}", none: we have not missed here, any: we have missed here}
just_peeked: [we have just peeked here, we have not just peeked here]
own_last_shot: [our latest shot was here, our latest shot was elsewhere]
own_shots_beside: {is: "we have shot at {} neighbour{s}", none: we have shot at no neighbour, any: we have shot beside it}
rival_peeks: {is: "the opponent has peeked here {} time{s}", none: the opponent has not peeked here, any: the opponent has peeked here}
rival_shots: {is: "the opponent has shot here {} time{s}", none: the opponent has not shot here, any: the opponent has shot here}
rival_last_peek: [the opponent's latest peek was here, the opponent's latest peek was elsewhere]
rival_last_shot: [the opponent's latest shot was here, the opponent's latest shot was elsewhere]
rival_followed: {is: "the opponent paid {} to peek here and then shot", none: the opponent has not peeked here and then shot, any: the opponent peeked here and then shot}
rival_dropped: {is: "the opponent paid {} to peek here and did not shoot", none: the opponent has not peeked here in vain, any: the opponent peeked here and did not shoot}
rival_shots_beside: {is: "the opponent has shot at {} neighbour{s}", none: the opponent has shot at no neighbour, any: the opponent has shot beside it}
rival_repeats_beside: {is: "the opponent has shot twice at {} neighbour{s}", none: the opponent has shot twice at no neighbour, any: the opponent has shot twice beside it}
rival_line: {is: "it continues {} line{s} of the opponent's shots", none: it continues no line of the opponent's shots, any: it continues a line of the opponent's shots}
ship_chance: {is: "its chance of a ship is {}", none: it cannot hold a ship, any: it could hold a ship, all: it is sure to hold a ship}
tenths_left: {is: "a ship here should have {} tenth{s} left", none: nothing is left here, any: something may be left here}
shot_profit: {is: "a shot here should gain {} point{s}", below: "a shot here should lose {} point{s}", any: a shot here should pay}
yield_ratio: {is: "a shot here should destroy {} as much as on the best cell", all: a shot here should destroy the most}
search_ratio: {is: "it is {} as promising as the best unproved cell", any: it is unproved and could hold a ship, all: it is the most promising unproved cell}
unfound_ratio: {is: "it is {} as good as the best cell for finding a new ship", all: it is the best cell for finding a new ship}
shortest_ratio: {is: "it is {} as good as the best cell for the shortest ship not yet found", all: it is the best cell for the shortest ship not yet found}
insight_ratio: {is: "a peek here should teach {} as much as on the best cell", any: a peek here could teach something, all: a peek here should teach the most}
on_lattice: [it lies on the search pattern that is sure to find the shortest ship, it lies off the search pattern]
top_share: {is: "one particular ship has a chance of {} here"}
hinted_chance: {is: "its chance of a ship is {}, going by both sides' moves"}
hinted_profit: {is: "a shot here should gain {} point{s}, going by both sides' moves", below: "a shot here should lose {} point{s}, going by both sides' moves", any: "a shot here should pay, going by both sides' moves"}
hinted_yield_ratio: {is: "a shot here should destroy {} as much as on the best cell, going by both sides' moves", all: "a shot here should destroy the most, going by both sides' moves"}
hinted_search_ratio: {is: "it is {} as promising as the best doubtful cell, going by both sides' moves", all: "it is the most promising doubtful cell, going by both sides' moves"}
block_chance: {is: "the chance that it is blocked is {}"}
edge_distance: {is: "it is {} cell{s} in from the edge", none: it is on the edge, any: it is off the edge}
paid: {is: "the peek costs {}"}
turn: {is: "we have had {} turn{s}", none: this is our first turn}
peek_phase: [it is time to peek, it is not time to peek]
shoot_phase: [it is time to shoot, it is not time to shoot]
block_phase: [it is time to block, it is not time to block]
utility: {is: "our score is {}"}
quiet_turns: {is: "there has been no peek or shot for {} turn{s}", none: the last turn had a peek or a shot}
rival_blocking: [the opponent is blocking a cell, the opponent is not blocking]
best_profit: {is: "the best shot should gain {} point{s}", below: "the best shot should lose {} point{s}"}
best_hinted_profit: {is: "the best shot should gain {} point{s}, going by both sides' moves", below: "the best shot should lose {} point{s}, going by both sides' moves"}
best_hinted_search: {is: "the best doubtful cell has a chance of {}, going by both sides' moves"}
best_search_chance: {is: "the best unproved cell has a chance of {}"}
ships_unfound: {is: "we have yet to find {} ship{s}", none: every ship is found, any: a ship is still to be found}
fleet_ships: {is: "the fleet has {} ship{s}"}
lead_worth: {is: "the best lead should be worth {}"}
fleet_left: {is: "{} of the fleet should be left"}
cell_luck: {is: "it drew {} in this game's lottery of cells"}
luck: {is: "this move's random number is {}"}
game_luck: {is: "this game's random number is {}"}
