"""Answering one HackerRank move with a compiled player, by telling it the board as events."""

import logging
import secrets

from evaluator.interface.contestant import Contestant, Entrant
from evaluator.interface.rules import Mode
from fleetcoach.export.standalone import hackerrank
from fleetcoach.export.standalone.sea import Placement
from fleetcore.errors import BadInputError
from fleetgames.battleship.boards.grid import cells_of
from fleetgames.battleship.cells import read_cell
from fleetgames.battleship.games import fleet_rules, load_fleet_rules
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.rules import FleetRules

PRESET = "hackerrank"
SEED = 0  # for every shot, so that ties and luck fall the same way throughout a game

log = logging.getLogger("fleetcoach")


def contestant_of(entrant: Entrant, mode: Mode) -> Contestant:
    """Says so if a champion was bred for other rules than HackerRank's."""
    rules = load_fleet_rules(PRESET)
    own = fleet_rules(entrant.rules or rules)
    if own.game != rules.game:
        raise BadInputError(
            f"{entrant.name} is a champion of {own.game}. HackerRank's game needs a classic one."
        )
    theirs, ours = (each.document() | {"fleet": list(each.lengths)} for each in (rules, own))
    changes = [
        f"{key} {value}, not {ours[key]}" for key, value in theirs.items() if value != ours[key]
    ]
    if changes:
        log.warning(
            f"{entrant.name} was bred for other rules. It will play HackerRank's, with "
            f"{'; '.join(changes)}. `fleetcoach evolve {PRESET}` breeds a champion for those."
        )
    return entrant.under(rules, mode)


def answer(player: Player, text: str) -> str:
    try:
        board = hackerrank.parse_input(text)
    except ValueError as error:
        raise BadInputError(f"standard input: {error}") from None
    rules = load_fleet_rules(PRESET)
    if board is None:
        return hackerrank.format_fleet(_fleet(player, rules))
    player.start(rules, "duel", 0, SEED)
    for shot in hackerrank.shots_on(board, list(rules.names)):
        player.observe(shot)
    return hackerrank.format_cell(read_cell(player.act({"phase": "shoot"})["cell"], rules))


def _fleet(player: Player, rules: FleetRules) -> list[Placement]:
    player.start(rules, "duel", 0, secrets.randbits(32))
    fleet = []
    for name, length in rules.fleet:
        action = player.act({"phase": "place", "ship": name})
        placement = 2 * read_cell(action["cell"], rules) + action["down"]
        fleet.append(tuple(cells_of(placement, length, rules.columns)))
    return fleet
