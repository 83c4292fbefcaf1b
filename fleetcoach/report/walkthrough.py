"""One logged game as the champion saw it, in the form that the page's script steps through."""

from itertools import islice
from typing import Any

from evaluator.players.player import Player
from evaluator.players.strategy import Strategy
from evolver.analysis.replay import LoggedGame
from fleetcoach.report.trials import CHAMPION
from fleetgames.messages import Message
from fleetgames.referee import Referee

MOST_STEPS = 500
CANDIDATES = 4


def walkthrough(log: Message, champion: Strategy) -> dict[str, Any]:
    game, seat = LoggedGame.of(log), log["players"].index(CHAMPION)
    referee, player = game.referee, Player(champion)
    steps: list[dict[str, Any]] = []
    one_sea = len(game.boards) == 1
    for index, request in islice(game.turns(player, seat), MOST_STEPS):
        decision, event = player.decide(request, CANDIDATES), game.events[index]
        placing = event["do"] in champion.feature_set.agent.drawn_kinds
        one_sea |= "view" in request
        if "view" in request:  # the ships move
            targets, own = _other_fleet(referee), request["view"]["ships"]
        elif placing:
            targets, own = [], game.boards[seat]["ships"][: len(steps) + 1]
        else:
            targets, own = referee.searched_board(seat, game.boards)["ships"], []
        steps.append(
            {
                "event": index,
                "placing": placing,
                "chances": [round(100 * chance) for row in decision.chances for chance in row],
                "targets": [[ship["name"], ship["cells"]] for ship in targets],
                "own": [[ship["name"], ship["cells"]] for ship in own],
                "candidates": [
                    {
                        "says": _action_text(each.action),
                        "command": None if each.kind == each.action["do"] else each.kind,
                        "cell": each.action.get("cell"),
                        "score": each.score,
                        "odds": each.odds,
                        "features": sorted(each.features.items(), key=lambda pair: -pair[1]),
                    }
                    for each in decision.candidates
                ],
            }
        )
    shown = game.events[: steps[-1]["event"] + 1] if steps else []
    return {
        "rows": referee.rules.rows,
        "columns": referee.rules.columns,
        "table": decision.table if steps else None,
        "one_sea": one_sea,
        "cut_short": sum(event["seat"] == seat for event in game.events) > len(steps),
        "steps": steps,
        "events": [
            {
                "own": event["seat"] == seat,
                "do": event["do"],
                "cell": event.get("cell"),
                "found": _found_ship(event),
                "says": _action_text(event),
                "outcome": _outcome_text(event),
            }
            for event in shown
        ],
        "ending": _ending(log, seat, referee.score_name),
    }


def _other_fleet(referee: Referee) -> list[Message]:
    """The waiting seat's ships as they lie now, which only its own view tells."""
    state = referee.state
    state.seat = 1 - state.seat
    try:
        return referee.request()["view"]["ships"]
    finally:
        state.seat = 1 - state.seat


def _names_own_ship(event: Message) -> bool:
    """A `ship` is the one that acts, unless it is what a shot or a peek found."""
    return "ship" in event and event["do"] not in ("shoot", "peek")


def _found_ship(event: Message) -> bool:
    named = event.get("ship") is not None and not _names_own_ship(event)
    return named or event.get("result") in ("hit", "sunk")


def _action_text(action: Message) -> str:
    words = [action["do"].replace("_", " ")]
    if _names_own_ship(action):
        words.append(action["ship"])
    if "cell" in action:
        words.append("at [{}, {}]".format(*action["cell"]))
    if "down" in action:
        words.append("down" if action["down"] else "across")
    if "to" in action:
        words.append(action["to"])
    if "paid" in action:
        words.append(f"for {action['paid']}")
    return " ".join(words)


def _outcome_text(event: Message) -> str:
    words = [event["result"]] if "result" in event else []
    if "ship" in event and not _names_own_ship(event):
        hearsay = "it says " if event["do"] == "peek" else ""  # a peek may be wrong
        words.append(hearsay + (event["ship"] or "water"))
    if event.get("tenths"):
        words.append(f"{event['tenths']}/10 destroyed")
    return ", ".join(words)


def _ending(log: Message, seat: int, score_name: str) -> str:
    scores = log["scores"]
    if len(scores) == 1:
        verdict = "reaches the limit unfinished" if log["unfinished"] else "clears the board"
        return f"The champion {verdict} ({score_name}: {scores[0]:g})."
    verdict = "draws" if log["winner"] is None else "wins" if log["winner"] == seat else "loses"
    return f"The champion {verdict} ({score_name}: {scores[seat]:g} to {scores[1 - seat]:g})."
