"""Learning a prior from a boards file or a log."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import Entrant
from evaluator.players.adapting import able_to_learn
from evaluator.players.roster import champion_of, find_entrant, rules_for
from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.json_text import json_values
from fleetcore.outputs import refuse_existing
from fleetcore.results import Record, Result
from fleetgames.battleship.boards.documents import read_board
from fleetgames.battleship.games import fleet_rules, new_referee
from fleetgames.battleship.playing.knowledge import with_prior
from fleetgames.battleship.rules import FleetRules

MOST_BOARDS = 100_000

log = logging.getLogger("fleetcoach")


@dataclass(frozen=True, repr=False)
class Learned(Result):
    """Given as a player, it stands for the champion that was written."""

    out: str
    boards: int
    findings: list[str]
    chances: list[list[float]]  # of a ship, by row and column

    shown = ("finding",)

    def rows(self) -> list[Record]:
        return [{"finding": each} for each in self.findings]

    def heading(self) -> str:
        return f"{self.out}, from {self.boards:,} boards"

    def as_entrant(self) -> Entrant:
        return find_entrant(Path(self.out))


def learn_from(
    boards: Path, out: Path, entrant: Entrant, rules: Any, mode: str | None, owner: str | None
) -> Learned:
    from fleetgames.battleship.belief.learning.findings import cell_chances, findings
    from fleetgames.battleship.belief.learning.prior import (
        fit_prior,  # these are slow to import, for SciPy
    )

    refuse_existing(out)
    chosen = fleet_rules(rules_for([entrant], rules or logged_rules(boards)))
    # Where duellists place their own fleets, dealt boards come from solo games.
    usual = "duel" if new_referee(chosen, "duel").fleets_dealt else "solo"
    chosen_mode = chosen.checked_mode(mode or usual)
    player = able_to_learn(entrant.under(chosen, chosen_mode), entrant.name)
    source = champion_of(entrant, chosen, chosen_mode)
    prior = fit_prior(chosen, layouts_in(boards, chosen, owner))
    prior = prior.model_copy(update={"from_log": logged_rules(boards) is not None})
    # The source's measured strength was another player's, so it is not carried over.
    origin = {key: value for key, value in source.provenance.items() if key != "strength"}
    provenance = origin | {"boards_learned": prior.boards}
    replace(source, player=with_prior(player, prior), provenance=provenance).save(out)
    return Learned(str(out), prior.boards, findings(prior, chosen), cell_chances(prior, chosen))


def logged_rules(path: Path) -> Any:
    """Returns the rules of a log's first game. A boards file has none."""
    with blaming(path):
        _, first = next(json_values(path), ("", None))
    return (
        first.get("rules")
        if isinstance(first, dict) and isinstance(first.get("rules"), dict)
        else None
    )


def layouts_in(path: Path, rules: FleetRules, owner: str | None) -> list[list[int]]:
    with blaming(path):
        found = _layouts(path, rules, owner)
        layouts = list(islice(found, MOST_BOARDS))
        if next(found, None):
            log.warning(f"{path} holds more boards than the {MOST_BOARDS:,} that are studied.")
        if not layouts:
            raise BadInputError(
                "the file holds no boards" + (f" of {quote(owner)}." if owner else ".")
            )
    return layouts


def _layouts(path: Path, rules: FleetRules, owner: str | None) -> Iterator[list[int]]:
    last_game: Any = None
    for place, value in json_values(path):
        with blaming(place):
            if not isinstance(value, dict) or not isinstance(value.get("boards"), list):
                yield read_board(value, rules)
                continue
            boards, players = value["boards"], value.get("players")
            # The second game of a pair repeats the deal, which would pass for a habit.
            this_game = (value.get("seeds"), boards)
            repeated, last_game = this_game == last_game and value.get("seeds"), this_game
            for seat, board in enumerate([] if "forfeit" in value else boards):
                if owner is None or len(boards) == 1:
                    wanted = not repeated
                else:
                    wanted = isinstance(players, list) and players[seat : seat + 1] == [owner]
                if wanted:
                    yield read_board(board, rules)
