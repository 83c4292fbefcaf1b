"""A campaign's first checkpoint, with the players that its settings name."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import Contestant, Entrant
from evaluator.interface.series import Purpose, derive
from evaluator.players.genome import as_strategy
from evaluator.players.roster import find_entrant, is_stored
from evolver.coach.methods.own_operators import Operators, check_operators
from evolver.coach.methods.table import METHODS
from evolver.coach.methods.weights import adopted
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from fleetcore.errors import BadInputError, blaming
from fleetgames.battleship.belief.settings import DEFAULT_BELIEF


def first_checkpoint(
    campaign: Campaign,
    beside: Path,
    overrides: Mapping[str, Any],
    given: Mapping[str, Entrant],
    operators: Operators | None = None,
) -> Checkpoint:
    """`given` holds the champions handed over as objects, by their names in the settings."""
    rules, typed = campaign.game_rules(), set(_words_in(dict(overrides)))

    def entrant(name: str) -> Entrant:
        """A path typed on the command line starts from the working folder, if it is there."""
        elsewhere = name not in typed or (not is_stored(name, Path()) and is_stored(name, beside))
        return given.get(name) or find_entrant(name, beside if elsewhere else Path())

    def players(key: str, names: tuple[str, ...]) -> list[Contestant]:
        with blaming(key):
            found = [entrant(name).under(rules, campaign.mode) for name in names]
            if campaign.family and key != "start_from":
                for name, player in zip(names, found, strict=True):
                    _check_plays_any_board(name, player)
            return found

    teachers: list[Any] = players("belief", (campaign.belief,) if campaign.belief else ())
    belief = teachers[0].belief if teachers else DEFAULT_BELIEF
    method = METHODS[campaign.method](campaign, belief.changed(adapts=campaign.adapt))
    founders = []
    for name, player in zip(
        campaign.start_from, players("start_from", campaign.start_from), strict=True
    ):
        strategy = as_strategy(player)
        tables = [adopted(each, method.feature_set) for each in strategy.tables] if strategy else []
        if not any(any(each.weights) for each in tables):
            raise BadInputError(f"start_from: {name} has no weight for any of these features.")
        founders += tables
    if campaign.memory_only and len(founders) > 1:
        raise BadInputError("memory_only: start_from must be one table of weights, not a mixture.")
    if operators is not None:
        check_operators(campaign, operators)
        method.own_operators = operators
    method.reseed(derive(campaign.seed, Purpose.BREEDING))
    upcoming = method.first_generation(founders)
    (reference,) = players("reference", (str(campaign.reference),))
    return Checkpoint(
        campaign, upcoming, players("opponents.fixed", campaign.opponents.fixed), reference
    )


def _check_plays_any_board(name: str, player: Any) -> None:
    belief = player.belief
    if belief.prior or belief.network or belief.fleets or belief.memory:
        raise BadInputError(f"{name} has learned one board and fleet, so it cannot play a family.")


def _words_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words_in(item)
