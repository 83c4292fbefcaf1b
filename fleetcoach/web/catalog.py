"""What the page may choose from. The browser sends names from these lists, and nothing else."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count
from pathlib import Path

from evaluator.interface.contestant import Contestant, Entrant
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Mode, Rules
from evaluator.players.genome import as_weighted
from evaluator.players.kinds.simple import SIMPLE
from evaluator.players.roster import (
    ADAPT,
    ADVISER,
    SHIPPED,
    adapting,
    caution,
    find_entrant,
    rules_for,
    saved_generations,
)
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

    def __init__(self, players: Sequence[str] = (), rules: str | None = None) -> None:
        entrants = list(map(_playable, players or [SHIPPED]))
        presets = sorted(DataFolder.PRESET.files(), key=lambda name: name != BEST_KNOWN)
        self.rules = {name: load_fleet_rules(name) for name in presets}
        shipped = {SHIPPED: find_entrant(SHIPPED)} | {
            name: find_entrant(path) for name, path in DataFolder.CHAMPION.files().items()
        }
        self.own: dict[str, Entrant] = {}  # the user's champions
        self._campaigns: dict[str, tuple[Path, Entrant]] = {}
        self.given = [self._entered(each, shipped) for each in entrants]
        self.champions, first = self.own | shipped, entrants[0]
        owner = next((each for each in entrants if each.rules), first)
        chosen = fleet_rules(rules_for([owner], rules))
        if rules is None and owner.rules is None:
            chosen = next(
                each for each in self.rules.values() if first.name in self.players(each, "duel")
            )
        for each in entrants:
            each.under(chosen, "duel")  # refuses a player of another game
        self.first_rules = next(
            (name for name, each in self.rules.items() if each == chosen),
            f"{_short_name(rules or owner.name)} (yours)",
        )
        self.rules[self.first_rules] = chosen
        self.first_mode = "duel" if len(entrants) > 1 else first.mode or "duel"

    def _entered(self, entrant: Entrant, shipped: Collection[str]) -> str:
        """Returns the name under which a player from the command line is offered."""
        if not entrant.rules or (entrant.name in shipped and not Path(entrant.name).exists()):
            return entrant.name
        short = _short_name(entrant.name)
        stems = chain([short], (f"{short} {number}" for number in count(2)))
        stem = next(each for each in stems if f"{each} (yours)" not in self.own)
        self.own[f"{stem} (yours)"] = entrant
        if saved_generations(folder := Path(entrant.name).expanduser()):
            self._campaigns[stem] = folder, entrant
        return f"{stem} (yours)"

    def generations(self) -> dict[str, Entrant]:
        """A campaign may still be running, so they are listed afresh. Each loads when it plays."""
        return {
            f"{stem}@{number}": replace(entrant, under=partial(_generation, f"{folder}@{number}"))
            for stem, (folder, entrant) in self._campaigns.items()
            for number in saved_generations(folder)
        }

    def adviser_for(self, offered: dict[str, Entrant], mode: Mode) -> str:
        """A champion that was bred for the other mode may give absurd advice."""
        suited = (name for name in self.given if name in self.champions and name in offered)
        return next((name for name in suited if offered[name].mode == mode), SHIPPED)

    def players(self, rules: FleetRules, mode: Mode) -> dict[str, Entrant]:
        champions = {
            name: each
            for name, each in (self.champions | self.generations()).items()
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
        entrants = {
            seat: offered[offered_name(name, offered, "players")]
            for seat, name in enumerate(names)
            if name is not None
        }
        meets_person = None in names and SCENES[rules.game].has_habits
        if meets_person and SHIPPED in names and choice.get("expect") != "uniform":
            entrants[names.index(SHIPPED)] = find_entrant(ADVISER)
        contestants = {seat: each.under(rules, mode) for seat, each in entrants.items()}
        rivals = {seat: names[seat] for seat, each in contestants.items() if as_weighted(each)}
        adviser = next(iter(rivals.values()), self.adviser_for(offered, mode))
        advising = (adviser, offered[adviser].under(rules, mode))
        remembers = bool(choice.get("remember") is True and meets_person and rivals)
        for seat in rivals if remembers else ():
            contestants[seat] = adapting(entrants[seat]).under(rules, mode)
        said = (caution(replace(offered[n], name=n), rules, mode) for n in rivals.values())
        cautions = list(dict.fromkeys(filter(None, said)))
        return Lineup(title, rules, mode, names, contestants, advising, remembers, cautions)


def offered_name(name: object, offered: Collection[str], what: str) -> str:
    if not isinstance(name, str) or name not in offered:
        raise BadInputError(f"{quote(name)} is not among the {what} on offer.")
    return name


def _playable(player: str) -> Entrant:
    if player.lower().startswith("cmd:"):
        raise BadInputError(
            "play does not run outside programs. Give a baseline, a champion or a campaign."
        )
    entrant = find_entrant(player)
    if entrant.name.endswith(ADAPT):
        raise BadInputError(f"leave out {ADAPT}. The page asks whether it may remember you.")
    return entrant


def _generation(name: str, rules: Rules, mode: Mode) -> Contestant:
    return find_entrant(name).under(rules, mode)


def _short_name(path: str) -> str:
    return Path(path).resolve().name.removesuffix(".yaml")
