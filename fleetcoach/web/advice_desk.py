"""Advice for the page. The browser keeps the position, and sends it whole each time."""

import threading
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache, partial

from evaluator.interface.contestant import Entrant
from evaluator.players.roster import caution
from fleetcoach.web.catalog import BEST_KNOWN, Catalog, offered_name
from fleetcoach.web.warming import Warmer
from fleetcore.errors import BadInputError
from fleetcore.messages import Message
from fleetgames.battleship.classic.advice.advising import ASSUMPTIONS, PEOPLE, Adviser
from fleetgames.battleship.classic.advice.position import read_position
from fleetgames.battleship.games import load_fleet_rules
from fleetgames.battleship.rules import FleetRules

MOST_ADVISERS = 8
# Never `base`, which could name a file.
RULE_KEYS = ("rows", "columns", "fleet", "touching", "feedback", "turn")


class AdviceDesk:
    def __init__(self, catalog: Catalog, warmer: Warmer) -> None:
        self._players = catalog.players(catalog.rules[BEST_KNOWN], "solo")
        self._warmer, self._name = warmer, catalog.adviser_for(self._players, "solo")
        self._adviser_for = lru_cache(MOST_ADVISERS)(self._new_adviser)

    def advise(self, body: Message) -> Message:
        """The body holds `rules`, a `position` that is a list of lines, and perhaps `expect`."""
        given, lines = body.get("rules"), body.get("position")
        if not isinstance(given, dict) or not isinstance(lines, list):
            raise BadInputError("send `rules`, and a `position` that lists its lines.")
        keys = {offered_name(key, (*RULE_KEYS, "game"), "rules") for key in given} - {"game"}
        rules = load_fleet_rules({"base": BEST_KNOWN} | {key: given[key] for key in keys})
        entries = read_position(map(str, lines), rules)
        expect = offered_name(body.get("expect", PEOPLE), ASSUMPTIONS, "expectations")
        adviser, lock, warning = self._adviser_for(rules, expect)
        with lock:
            advice = asdict(adviser.advise(entries))
        return advice | {"rules": rules.document(), "player": self._name, "caution": warning}

    def _new_adviser(
        self, rules: FleetRules, expect: str
    ) -> tuple[Adviser, "threading.Lock", str | None]:
        entrant = self._players[self._name]
        self._warmer.warm("advice", rules, partial(_rehearse, entrant, rules))
        warning = caution(replace(entrant, name=self._name), rules, "solo")
        return Adviser(entrant, rules, expect=expect), threading.Lock(), warning


def _rehearse(entrant: Entrant, rules: FleetRules) -> None:
    adviser = Adviser(entrant, rules)
    first = adviser.advise([]).best[0].cell
    with suppress(BadInputError):  # on a full board, a miss fits no fleet
        adviser.advise(read_position([f"{first} miss"], rules))
