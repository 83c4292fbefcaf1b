"""Logged games as `viewer.js` steps through them, with or without a champion's thoughts."""

import json
from itertools import islice
from typing import Any

from evaluator.interface.contestant import Contestant
from evaluator.players.reasons import Candidate
from evaluator.scoring.patterns import Picture
from fleetcore.messages import Message
from fleetgames.battleship.playing.decisions import Decision
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from fleetgames.battleship.referee import Referee

MOST_THOUGHTS = 600  # for each seat
CANDIDATES = 4
MOST_MARKS = 5


class Reel:
    """The games of one page. They share a table of events, since most events come many times."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._numbers: dict[str, int] = {}
        self.games: list[Message] = []

    def add(self, log: Message, **more: Any) -> int:
        """Returns the game's number on the page."""
        numbers = self._numbers
        self.games.append(
            {
                "players": log["players"],
                "fleets": [[ship["cells"] for ship in board["ships"]] for board in log["boards"]],
                "events": [numbers.setdefault(json.dumps(e), len(numbers)) for e in log["events"]],
                "ending": ending(log, self._referee.score_name),
                **more,
            }
        )
        return len(self.games) - 1

    def document(self) -> Message:
        rules = self._referee.rules
        return {
            "rows": rules.rows,
            "columns": rules.columns,
            "ships": rules.names,
            # Where duellists place their own fleets, each shoots at a board of its own.
            "one_sea": self._referee.fleets_dealt > 0,
            "events": list(map(json.loads, self._numbers)),
            "games": self.games,
        }


def thoughts(game: LoggedGame, champion: Contestant, seat: int) -> Message:
    """Returns what the champion would have done at each of a seat's moves, and where it differs
    most.
    """
    player, gaps, table = Player(champion), {}, None
    steps: dict[int, Message] = {}
    phrases: dict[str, int] = {}  # each is sent once, since most come at every move
    pictures: dict[str, list[Picture]] = {}
    for index, request in islice(game.turns(player, seat), MOST_THOUGHTS):
        decision = player.decide(request, CANDIDATES, game.events[index])
        table, same = decision.table, decision.action.items() <= game.events[index].items()
        if request["phase"] == "place" and not (same and len(steps) == index // 2):
            continue  # its fleet is drawn whole, so it has no view on another's
        steps[index] = {
            "same": same,
            "why": decision.why,
            "cells": decision.cells,
            "against": decision.against and decision.against.get("cell"),
            "chances": [round(100 * chance) for row in decision.chances for chance in row],
            "candidates": [_candidate(each, phrases) for each in decision.candidates]
            or [{"action": decision.action}],
            "played": decision.instead and _candidate(decision.instead, phrases),
        }
        shown = filter(None, (*decision.candidates, decision.instead))
        pictures |= {r.words: r.pictures for each in shown for r in each.reasons if r.pictures}
        if not same and (gap := _gap(decision, game.events[index])) > (0, 0):
            gaps[index] = gap
    marks = sorted(sorted(gaps, key=gaps.__getitem__, reverse=True)[:MOST_MARKS])
    return {
        "steps": steps,
        "marks": marks,
        "table": table,
        "phrases": list(phrases),
        "pictures": pictures,
    }


def ending(log: Message, score_name: str) -> str:
    names, scores, winner = log["players"], log["scores"], log["winner"]
    if forfeit := log.get("forfeit"):
        return f"{names[forfeit['seat']]} forfeits: {forfeit['reason']}"
    if len(names) == 1:
        verdict = "reaches the limit unfinished" if log["unfinished"] else "clears the board"
        return f"{names[0]} {verdict} ({score_name}: {scores[0]:g})."
    first, limit = winner or 0, ", at the turn limit" * log.get("unfinished", False)
    verdict = f"{names[0]} draws with {names[1]}" if winner is None else f"{names[winner]} wins"
    return f"{verdict}{limit} ({score_name}: {scores[first]:g} to {scores[1 - first]:g})."


def _gap(decision: Decision, played: Message) -> tuple[float, float]:
    """Returns the score that was given up and, to break ties, the chance of a ship."""
    score = decision.candidates[0].score - decision.instead.score if decision.instead else 0.0
    ours, theirs = (
        decision.chances[each["cell"][0]][each["cell"][1]] if "cell" in each else 0.0
        for each in (decision.action, played)
    )
    if decision.instead and not score:
        return 0, 0  # a tie
    return round(score, 3), ours - theirs


def _candidate(candidate: Candidate, phrases: dict[str, int]) -> Message:
    return {
        "action": candidate.action,
        "command": None if candidate.kind == candidate.action["do"] else candidate.kind,
        "score": candidate.score,
        "odds": candidate.odds,
        "reasons": [
            (phrases.setdefault(each.words, len(phrases)), each.weight)
            for each in candidate.reasons
        ],
    }
