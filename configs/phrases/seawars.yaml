# How Sea Wars' measures read in a sentence. docs/contributing.md describes the form.
ship_chance: {is: "its chance of a ship is {}", none: it cannot hold a ship, any: it could hold a ship, all: it is sure to hold a ship}
chance_ratio: {is: "it is {} as likely as the best cell to hold a ship", any: it could hold a ship, all: it is the likeliest cell to hold a ship}
mobile_chance: {is: "its chance of a ship that can still flee is {}"}
wounded_chance: {is: "its chance of a ship that is already hit is {}"}
shortest_ratio: {is: "it is {} as likely as the best cell to hold the shortest ship", all: it is the likeliest cell to hold the shortest ship}
on_lattice: [it lies on the search pattern that is sure to find the shortest ship, it lies off the search pattern]
contact_distance: {is: "it is {} step{s} from where we last saw a ship"}
on_course: [it lies on the course of our escaping ship, it lies off the course of our escaping ship]
overlooks_course: [an enemy here would see our escaping ship pass, an enemy here would not see our escaping ship pass]
in_sight: [we can see it, we cannot see it]
far_half: [it is in the enemy's half, it is outside the enemy's half]
edge: [it is on the edge, it is off the edge]
ship_length: {is: "the ship is {} cell{s} long"}
ship_hit: [the ship is hit, the ship is unhit]
ship_sunk: [the ship is sunk, the ship is afloat]
can_go: [the ship can go this way, the ship cannot go this way]
can_move: [the ship can move, the ship cannot move]
can_rotate: [the ship can turn, the ship cannot turn]
gg_change: {is: "it changes our distance from the likely enemy by {}", below: "it takes us {} step{s} nearer to the likely enemy", none: it keeps our distance from the likely enemy, any: it takes us away from the likely enemy}
new_sight: {is: "it brings {} new cell{s} into sight", none: it shows us nothing new, any: it shows us new cells}
sight_gain: {is: "it should bring {} enemy cell{s} into sight"}
advance: {is: "it gains {} row{s} towards the enemy", below: "it retreats {} row{s}", none: it neither advances nor retreats, any: it advances}
depth: {is: "the ship would be {} of the way to the enemy's end"}
across: [the ship would lie across, the ship would lie lengthwise]
exposure: {is: "the ship would lie where an enemy looks {} as hard as anywhere"}
exposure_change: {is: "it changes the ship's exposure by {}", below: "it lowers the ship's exposure by {}", any: it exposes the ship more}
steps_to_leave: {is: "the ship is {} step{s} from leaving home waters", none: the ship has left home waters, any: the ship is still in home waters}
rows_out: {is: "the ship would be {} row{s} beyond home waters", below: "the ship would have {} row{s} to go to leave home waters", none: the ship would be just out of home waters, not_above: the ship would be in home waters or just out of them}
runner: [this ship has our best chance to slip away unseen, another ship has a better chance to slip away]
course_risk: {is: "{} enemy cell{s} should lie along its course afterwards", none: no enemy should lie along its course afterwards}
escape_gain: {is: "it eases the ship's escape by {}", below: "it hinders the ship's escape by {}", any: it eases the ship's escape}
danger: {is: "{} enemy cell{s} should lie around the ship afterwards", none: no enemy should lie near the ship afterwards}
enemy_beside: [an enemy is alongside the ship, no enemy is alongside the ship]
shelter: {is: "the ship would lie beside {} crater{s}", none: the ship would lie beside no crater}
steps_back: [it undoes the ship's last manoeuvre, it does not undo the ship's last manoeuvre]
was_blocked: [this manoeuvre was blocked before, this manoeuvre was not blocked before]
just_moved: [the ship has just moved, the ship has not just moved]
manoeuvres: {is: "the ship has manoeuvred {} time{s}", none: the ship has never moved}
turn: {is: "we have had {} turn{s}", none: this is our first turn}
ghosts: {is: "we have {} likely position{s} for the enemy", none: we have no good guess at where the enemy lies, any: we have a good guess at where an enemy lies}
enemy_in_sight: {is: "we can see {} unhit enemy cell{s}", none: no enemy is in sight, any: an enemy is in sight}
ships_away: {is: "we have {} ship{s} out of home waters", none: no ship of ours has left home waters, any: a ship of ours has left home waters}
runner_risk: {is: "{} enemy cell{s} should lie along the course of our escaping ship"}
unhit_ships: {is: "we have {} unhit ship{s}", none: all our ships are hit}
ship_lead: {is: "our lead in ships afloat is {}", below: "we have {} ship{s} fewer afloat", none: both sides have as many ships afloat, any: we have more ships afloat}
cleared: {is: "we have shot or seen {} of the sea"}
sweep_shots: {is: "sweeping one side's waters takes {} shot{s}"}
best_chance: {is: "the best cell's chance is {}"}
own_damage: {is: "{} of our fleet is hit", none: our fleet is unhit}
enemy_damage: {is: "{} of the enemy's fleet is hit", none: the enemy's fleet is unhit}
cell_luck: {is: "it drew {} in this game's lottery of cells"}
luck: {is: "this move's random number is {}"}
game_luck: {is: "this game's random number is {}"}
