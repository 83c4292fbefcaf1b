"""Running campaigns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from evaluator.interface.contestant import MOVE_SECONDS, Entrant, PlayerSource
from evaluator.players.champion import load_champion
from evaluator.players.roster import find_entrant, saved_generations
from evolver.analysis.conditions import Conditions, check_series
from evolver.coach.run import CampaignResult, Watcher
from evolver.coach.settings import CampaignSource
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.history import HistoryRow, read_history
from evolver.coach.storage.population import Population, population_in
from evolver.coach.sweep_ranking import Sweep, ranked
from evolver.coach.sweeping import run_sweep
from evolver.exploit import improving
from evolver.exploit.improving import Improvement
from fleetcoach.api.settings import length_of, run_of
from fleetcore.errors import BadInputError, quote
from fleetcore.results import Record, Result
from fleetcore.schema import as_plain
from fleetgames.python.declaring import declared

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Evolution(Result, CampaignResult):
    """Given as a player, it stands for its champion."""

    history: list[Record]
    strength: float  # the champion's, on fresh games
    strength_low: float
    strength_high: float
    strength_of: str

    shown = ("generation", "games", "rating", "strength", "strength_low", "strength_high")
    plotted = ("games", "rating")

    def rows(self) -> list[Record]:
        return self.history

    def heading(self) -> str:
        interval = f"{self.strength_low:.4g} to {self.strength_high:.4g}"
        return f"{self.champion}: {self.strength_of} {self.strength:.4g} ({interval})"

    def plot(self) -> "Figure":
        from fleetcore.plots import curves

        return curves({self.out: [self.history]}, "rating", "rating against its own past")

    def as_entrant(self) -> Entrant:
        return find_entrant(Path(self.champion))

    @property
    def population(self) -> Population:
        return population(self.out)


class _Caller(Watcher):
    def __init__(self, on_generation: Callable[[Record], Any]) -> None:
        self._on_generation = on_generation

    def generation_done(self, row: HistoryRow) -> bool:
        return bool(self._on_generation(asdict(row)))


def evolve(
    campaign: CampaignSource | None = None,
    out: str | Path | None = None,
    *,
    rules: Any = None,
    budget: int | None = None,
    hours: float | None = None,
    overrides: Mapping[str, Any] | None = None,
    on_generation: Callable[[Record], Any] | None = None,
    seed: int | None = None,
    workers: int | None = None,
    resume: bool = False,
    cluster: Any = None,
    opponents: Sequence[PlayerSource] = (),
    move_time: float = MOVE_SECONDS,
    generator: Any = None,
) -> Evolution:
    """Runs a campaign: a shipped one's name, a file or a mapping.

    `rules` replaces the campaign's own, and may be [a game of your own](own-game.md). Without a
    campaign, it chooses a short one that suits the game. `budget` is the number of games to play
    in all. It and `hours` replace the campaign's own length.

    `overrides` maps dotted keys to values, as `--set` does. `on_generation` gets each row of
    `history.csv`, and stops the run, resumably, by returning true. `opponents` are Python players
    or outside bots to train against. `cluster` is a Dask scheduler's address or a Dask `Client`.
    """
    flags = {"seed": seed, "generator": generator}
    changes = length_of(budget, hours) | dict(overrides or {})
    changes |= {key: value for key, value in flags.items() if value is not None}
    options = {"resume": resume, "workers": workers, "cluster": cluster, "move_time": move_time}
    run = run_of(campaign, out, changes, opponents, rules, **options)
    result = run.finish(_Caller(on_generation) if on_generation else Watcher())
    folder = Folder(Path(result.out))
    measured = load_champion(folder.champion).provenance["strength"]
    return Evolution(
        **asdict(result),
        history=list(map(asdict, read_history(folder.history))),
        strength=measured["mean"],
        strength_low=measured["low"],
        strength_high=measured["high"],
        strength_of=measured["of"],
    )


def population(folder: str | Path, *, weights: bool = False) -> Population:
    """Returns every member of a campaign, which `pandas.DataFrame` takes as it is.

    The columns are those of `population.csv`, and `player`. `weights` adds one for each weight.
    """
    path = Path(folder).expanduser()
    result = population_in(path, max(saved_generations(path), default=-1) + 1, weights)
    if not result.members:
        raise BadInputError(
            f"{path} holds no population. It is not a campaign folder, or no generation is "
            "finished, or an older fleetcoach wrote it."
        )
    return result


def improve(
    player: PlayerSource,
    rules: Any = None,
    *,
    out: str | Path,
    budget: int | None = None,
    hours: float | None = None,
    seed: int = 1,
    workers: int | None = None,
    cluster: Any = None,
    on_generation: Callable[[Record], Any] | None = None,
) -> Improvement:
    """Goes on evolving a champion, and tests the result against it on fresh games.

    `champion.yaml` in `out` is the new player if it is better, and else the one that was given.
    Called again, it goes on where it stopped. With no `budget` or `hours`, it has a million games.
    """
    conditions = Conditions(rules=declared(rules), seed=seed, workers=workers)
    watcher = _Caller(on_generation) if on_generation else Watcher()
    length, folder = length_of(budget, hours), Path(out).expanduser()
    return improving.improve(player, conditions, folder, as_plain(length), cluster, watcher)


def sweep(
    campaign: CampaignSource,
    vary: Mapping[str, Iterable[Any]],
    *,
    out: str | Path,
    seeds: int = 3,
    rules: Any = None,
    overrides: Mapping[str, Any] | None = None,
    games: int = 4000,
    workers: int | None = None,
    opponents: Sequence[PlayerSource] = (),
    cluster: Any = None,
) -> Sweep:
    """Runs the campaign for each combination of the values in `vary`, and for each seed.

    Called again, it goes on where it stopped. Every champion is judged on the same fresh `games`.
    """
    check_series(games, 0)
    if not isinstance(vary, Mapping):
        raise BadInputError(f"vary must map each setting to its values, not {quote(vary)}.")
    values = {
        key: list(map(_storable, each))
        if isinstance(each, Iterable) and not isinstance(each, str)
        else each
        for key, each in vary.items()
    }
    base = run_of(
        campaign, out, overrides, opponents, rules, resume=True, workers=workers, cluster=cluster
    )
    assert base.out
    return ranked(run_sweep(base, values, as_plain(seeds)), base.out, int(games), workers)


def _storable(value: Any) -> Any:
    if not isinstance(plain := as_plain(value), str | int | float | list | dict | None):
        raise BadInputError(f"a sweep can vary only what a file can hold, not {quote(value)}.")
    return plain
