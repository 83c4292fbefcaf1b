"""What the page may choose from. The browser sends names from these lists, and nothing else."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from evaluator.interface.contestant import Contestant, Entrant
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Mode
from evaluator.players.genome import as_weighted
from evaluator.players.kinds.simple import SIMPLE
from evaluator.players.roster import ADAPT, SHIPPED, adapting, caution, find_entrant, rules_for
from fleetcoach.web.scenes import SCENES
from fleetcore.errors import BadInputError, quote
from fleetcore.messages import Message
from fleetcore.shipped import DataFolder
from fleetgames.battleship.games import fleet_rules, load_fleet_rules
from fleetgames.battleship.rules import FleetRules

BEST_KNOWN = "classic"  # the preset on which the page opens


@dataclass(frozen=True)
class Lineup:
    """The rules and players of one game."""

    title: str
    rules: FleetRules
    mode: Mode
    names: list[str | None]  # by seat; None is the person
    contestants: dict[int, Contestant]
    adviser: tuple[str, Contestant]  # the champion that sits beside the person
    remembers: bool  # whether the opponent learns the person from game to game
    cautions: list[str]


class Catalog:
    """The rules and players on offer."""

    def __init__(self, player: str | None = None, rules: str | None = None) -> None:
        if player and player.lower().startswith("cmd:"):
            raise BadInputError(
                "play does not run outside programs. Give a baseline, a champion or a campaign."
            )
        entrant = find_entrant(player or SHIPPED)
        if entrant.name.endswith(ADAPT):
            raise BadInputError(f"leave out {ADAPT}. The page asks whether it may remember you.")
        presets = sorted(DataFolder.PRESET.files(), key=lambda name: name != BEST_KNOWN)
        self.rules = {name: load_fleet_rules(name) for name in presets}
        self.champions = {SHIPPED: find_entrant(SHIPPED)} | {
            name: find_entrant(path) for name, path in DataFolder.CHAMPION.files().items()
        }
        self.first_player = entrant.name
        if entrant.rules and (entrant.name not in self.champions or Path(entrant.name).exists()):
            self.first_player = f"{_short_name(entrant.name)} (yours)"
            self.champions = {self.first_player: entrant} | self.champions
        chosen = fleet_rules(rules_for([entrant], rules))
        if rules is None and entrant.rules is None:
            chosen = next(
                each for each in self.rules.values() if entrant.name in self.players(each, "duel")
            )
        entrant.under(chosen, "duel")  # refuses a player of another game
        self.first_rules = next(
            (name for name, each in self.rules.items() if each == chosen),
            f"{_short_name(rules or entrant.name)} (yours)",
        )
        self.rules[self.first_rules] = chosen
        self.first_mode = entrant.mode or "duel"

    def players(self, rules: FleetRules, mode: Mode) -> dict[str, Entrant]:
        champions = {
            name: each
            for name, each in self.champions.items()
            if not each.rules or each.rules.game == rules.game
        }
        return champions | {
            name: find_entrant(name)
            for name in (*engine_type(rules.game).baselines_in(mode), SIMPLE)
        }

    def lineup(self, choice: Message) -> Lineup:
        """The choice names some rules and one or two `players`, of which one may be null."""
        title = offered_name(choice.get("rules"), self.rules, "rules")
        rules, names = self.rules[title], choice.get("players")
        if not isinstance(names, list) or len(names) not in (1, 2) or names.count(None) > 1:
            raise BadInputError("players must list one or two seats, with at most one person.")
        mode = rules.checked_mode("duel" if len(names) == 2 else "solo")
        offered = self.players(rules, mode)
        contestants = {
            seat: offered[offered_name(name, offered, "players")].under(rules, mode)
            for seat, name in enumerate(names)
            if name is not None
        }
        rivals = {seat: names[seat] for seat, each in contestants.items() if as_weighted(each)}
        adviser = next(iter(rivals.values() or offered))
        advising = (adviser, offered[adviser].under(rules, mode))
        wanted = choice.get("remember") is True and None in names
        remembers = bool(wanted and rivals and SCENES[rules.game].has_habits)
        for seat, name in rivals.items() if remembers else ():
            contestants[seat] = adapting(offered[name]).under(rules, mode)
        said = (caution(replace(offered[n], name=n), rules, mode) for n in rivals.values())
        cautions = list(dict.fromkeys(filter(None, said)))
        return Lineup(title, rules, mode, names, contestants, advising, remembers, cautions)


def offered_name(name: object, offered: Collection[str], what: str) -> str:
    if not isinstance(name, str) or name not in offered:
        raise BadInputError(f"{quote(name)} is not among the {what} on offer.")
    return name


def _short_name(path: str) -> str:
    return Path(path).resolve().name.removesuffix(".yaml")
