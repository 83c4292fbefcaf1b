"""Finding the player that a name, a file or a campaign folder stands for."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from evaluator.agent import agent_type
from evaluator.belief.settings import DEFAULT_BELIEF, BeliefSettings
from evaluator.players.champion import Champion, load_champion
from evaluator.players.kinds.program import PREFIX, Program, as_command
from evaluator.players.strategy import Strategy
from evaluator.scoring.scorer import Policy
from fleetcore.errors import BadInputError, option, quote
from fleetcore.yaml_text import read_yaml
from fleetgames.games import DEFAULT_PRESET, GAMES, RulesSource, load_rules
from fleetgames.rules import Mode, Rules
from fleetgames.shipped import DataFolder, exists, suggest_file

SHIPPED = "champion"
CHAMPION_FILE = "champion.yaml"
SCRIPTS = (".py", ".sh", ".js", ".rb", ".pl", ".jar", ".exe")
GENERATION = re.compile(r"(.+)@([0-9]{1,9})")


@dataclass(frozen=True)
class Baseline:
    game: str
    name: str
    belief: BeliefSettings = DEFAULT_BELIEF

    @property
    def policy(self) -> Policy:
        return _baseline_policy(list(agent_type(self.game).baselines).index(self.name))


Contestant = Strategy | Baseline | Program


@dataclass(frozen=True)
class Entrant:
    """A player as the user named it. A name becomes a contestant once the rules are known."""

    name: str
    champion: Champion | None = None
    program: Program | None = None

    def contestant(self, rules: Rules, mode: Mode) -> Contestant:
        if self.program:
            return self.program
        if self.champion:
            if self.champion.rules.game != rules.game:
                raise BadInputError(
                    f"{self.name} is a champion of {self.champion.rules.game}, and cannot play "
                    f"{rules.game}. Choose another player, or rules of its game."
                )
            return self._suited(self.champion.strategy, rules)
        if self.name == SHIPPED:
            return self._suited(shipped_champion(rules, mode).strategy, rules)
        available = agent_type(rules.game).baselines_in(mode)
        if self.name not in available:
            raise BadInputError(
                f"{self.name} does not play {rules.game} in {mode} mode. "
                f"Choose other rules, or one of: {', '.join(available)}."
            )
        return baseline(rules, self.name)

    def _suited(self, strategy: Strategy, rules: Rules) -> Strategy:
        return strategy.with_belief(strategy.belief.under(rules, self.name))


def baseline(rules: Rules, name: str) -> Baseline:
    network = agent_type(rules.game).networks.get(name)
    belief = _shipped_network(network).under(rules, name) if network else DEFAULT_BELIEF
    return Baseline(rules.game, name, belief)


def find_entrant(player: str | Path, beside: Path = Path(), commands: bool = False) -> Entrant:
    """Allow `commands` only for a name that the user typed, never one read from a file."""
    name = str(player)
    if isinstance(player, str) and name.lower().startswith(PREFIX):
        if not commands:
            raise BadInputError(
                f"{quote(name)} is not run here. An outside bot can be named on the command line "
                "of compare, solo and league, or with evolve --opponent."
            )
        return Entrant(name, program=Program.of(name))
    if isinstance(player, str) and _is_built_in(name.lower()):
        return Entrant(name.lower())
    path = _champion_path(name, beside)
    try:
        return Entrant(name, load_champion(path))
    except BadInputError:
        if path.suffix.lower() in SCRIPTS:
            raise BadInputError(
                f"{name} is a program, not a champion file. A bot is named by {PREFIX} and the "
                f"command that runs it, such as {as_command(name)}."
            ) from None
        raise


def rules_for(entrants: Sequence[Entrant], given: RulesSource | None) -> Rules:
    """The rules given, else those of the champion files, else the default preset."""
    if given is not None:
        return load_rules(given)
    owners = {entrant.champion.rules: entrant.name for entrant in entrants if entrant.champion}
    if len(owners) > 1:
        first, second, *_ = owners.values()
        raise BadInputError(
            f"{first} and {second} have different rules. Choose with {option('rules')}."
        )
    return next(iter(owners), None) or load_rules(DEFAULT_PRESET)


def shipped_champion(rules: Rules, mode: Mode) -> Champion:
    """Of the game's shipped champions, the one in the same mode with the nearest rules."""
    champions = _shipped_champions(rules.game)
    if not champions:
        raise BadInputError(f"no champion is shipped for {rules.game}. Evolve one.")
    return min(
        champions,
        key=lambda each: (each.mode != mode, rules.distance(each.rules), each.rules != rules),
    )


def is_stored(name: str, beside: Path) -> bool:
    """Whether the file or folder that a player's name points to is there."""
    match = GENERATION.fullmatch(name)
    return any(exists(beside / each) for each in (name, match[1] if match else name))


def generation_path(folder: Path, generation: int) -> Path:
    return folder / "generations" / f"{generation:04}.yaml"


def saved_generations(folder: Path) -> list[int]:
    paths = folder.glob("generations/*.yaml") if exists(folder) else ()
    return sorted(int(path.stem) for path in paths if path.stem.isdecimal())


def _is_built_in(name: str) -> bool:
    if not name.isalpha():  # spares a path the import of every game
        return False
    return name == SHIPPED or any(name in agent_type(game).baselines for game in GAMES)


@cache
def _shipped_champions(game: str) -> list[Champion]:
    paths = DataFolder.CHAMPION.files().values()
    return [load_champion(path) for path in paths if read_yaml(path)["rules"]["game"] == game]


@cache
def _shipped_network(name: str) -> BeliefSettings:
    return load_champion(DataFolder.NETWORK.find(name)).strategy.belief


@cache
def _baseline_policy(number: int) -> Policy:
    policy = Policy.blank()
    policy.baseline = number
    return policy


def _champion_path(name: str, beside: Path) -> Path:
    path = beside / Path(name).expanduser()
    if exists(path):
        if path.is_dir() and not (path / CHAMPION_FILE).exists():
            raise BadInputError(f"{path} is not a campaign folder: it has no {CHAMPION_FILE}.")
        return path / CHAMPION_FILE if path.is_dir() else path
    if match := GENERATION.fullmatch(str(path)):
        folder, generation = Path(match[1]), int(match[2])
        if exists(generation_path(folder, generation)):
            return generation_path(folder, generation)
        saved = saved_generations(folder)
        has = f"it has 0 to {saved[-1]}" if saved else "it is not a campaign folder"
        raise BadInputError(f"{folder} has no generation {generation}: {has}.")
    shipped = DataFolder.CHAMPION.files()
    if name.lower() in shipped:
        return shipped[name.lower()]
    if " " in name and shutil.which(name.split()[0] if name.strip() else ""):
        raise BadInputError(
            f"{quote(name)} is a command. To run it as a bot, put {PREFIX} before it."
        )
    names = [SHIPPED, *(each for game in GAMES for each in agent_type(game).baselines), *shipped]
    advice = suggest_file(path, names, "list players")
    raise BadInputError(f"there is no player, file or folder called {quote(name)}. {advice}")
