"""A campaign's first checkpoint, with the players that its settings name."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import Entrant
from evaluator.interface.series import Purpose, derive
from evaluator.players.genome import BuiltIn, Genome
from evaluator.players.roster import find_entrant, is_stored
from evaluator.players.wrappers import memory_of, with_memory
from evolver.coach.method_table import method_for
from evolver.coach.methods.own_operators import Operators, check_operators
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from fleetcore.errors import BadInputError, blaming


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

    def players(key: str, names: tuple[str, ...]) -> list[BuiltIn]:
        with blaming(key):
            found: list[Any] = [entrant(name).under(rules, campaign.mode) for name in names]
            if campaign.family and key != "start_from":
                for name, player in zip(names, found, strict=True):
                    _check_suits_any_rules(name, player)
            return found

    template: BuiltIn = Genome.zeros(campaign.feature_set())
    for teacher in players("belief", (campaign.belief,) if campaign.belief else ()):
        template = teacher.with_core(template)
    template = with_memory(template, campaign.adapt, memory_of(template))
    method = method_for(campaign, template)
    founders, names = [], campaign.start_from
    for name, player in zip(names, players("start_from", names), strict=True):
        tables = list(map(method.adopted, player.tables))
        if not any(any(each.genes) for each in tables):
            raise BadInputError(f"start_from: {name} has no weight for any of these features.")
        founders += tables
    if campaign.memory_only and len(founders) > 1:
        raise BadInputError("memory_only: start_from must be one table of weights, not a mixture.")
    if operators is not None:
        check_operators(campaign, operators)
        method.own_operators = operators
    method.reseed(derive(campaign.seed, Purpose.BREEDING))
    upcoming = method.first_generation(founders)
    named = players("reference", (campaign.reference,) if campaign.reference else ())
    reference = named[0] if named else method.player(upcoming.population[0])
    fixed = players("opponents.fixed", campaign.opponents.fixed)
    return Checkpoint(campaign, template, upcoming, fixed, reference)


def _check_suits_any_rules(name: str, player: BuiltIn) -> None:
    if player.engine.is_fitted(player):
        raise BadInputError(f"{name} has learned one set of rules, so it cannot play a family.")


def _words_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words_in(item)
