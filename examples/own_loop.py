"""One game in a loop of one's own, between the champion and a changed copy of it."""

import fleetcoach

changed = fleetcoach.load_champion("champion", "classic")
changed.features["sure"] = "ship_chance == 1"
changed.weights["shoot"]["sure"] = 5

game = fleetcoach.Game("classic", seed=1)
players = [fleetcoach.load_player(each) for each in ("champion", changed)]
for seat, player in enumerate(players):
    player.start(game.rules, game.mode, seat, game.seeds[seat])
while not game.over:
    told = game.step(players[game.seat].act(game.request()))
    for player, events in zip(players, told, strict=True):
        for event in events:
            player.observe(event)
print(f"Seat {game.winner} wins, after {game.scores} shots.")
