"""All against all."""

import time
from collections.abc import Container, Sequence
from dataclasses import asdict, dataclass
from itertools import chain, combinations, count
from math import comb
from pathlib import Path
from typing import NamedTuple

import numpy as np

from evaluator.players.contestant import Contestant, PlayerSource
from evaluator.players.roster import find_entrant, load_named_champion, saved_generations
from evolver.analysis.conditions import DEFAULT_GAMES, Conditions, stretches
from evolver.analysis.results import Record, Result, Row
from evolver.arena.arena import Arena
from evolver.arena.bot_pool import Forfeits
from evolver.arena.match import Match
from evolver.arena.streams import Purpose, Series, derive
from evolver.stats.elo import mean_score
from evolver.stats.ratings import find_cycles, fit_ratings
from evolver.stats.tallies import pair_kinds
from fleetcore.compiler.records import Doubles, Longs
from fleetcore.errors import BadInputError

MAX_PLAYERS = 64


@dataclass(frozen=True)
class Standing(Row):
    """One player's row in a league."""

    player: str
    elo: float
    elo_low: float
    elo_high: float
    games: int
    forfeits: int
    scores: list[float | None]  # against each row of the table
    generation: int | None = None  # where a campaign's generations are playing
    champion: bool = False


@dataclass(frozen=True, repr=False)
class League(Result):
    table: list[Standing]
    cycles: list[list[str]]
    seconds: float
    verdict: str | None  # on a campaign's generations
    errors: list[Forfeits]

    shown = ("player", "elo", "elo_low", "elo_high", "games", "forfeits")
    plotted = shown[:4]

    def rows(self) -> list[Record]:
        return list(map(asdict, self.table))

    def heading(self) -> str:
        return self.verdict or ""


def play_league(players: Sequence[PlayerSource], conditions: Conditions, most: int) -> League:
    """`most` is how many of a lone campaign folder's generations take part."""
    entries = _with_generations(players, most)
    names = list(entries)
    if not 2 <= len(names) <= MAX_PLAYERS:
        raise BadInputError(
            f"a league takes 2 to {MAX_PLAYERS} different players, not {len(names)}."
        )
    arena, _, contestants = conditions.set_up(
        [each.source for each in entries.values()], "duel", tolerant=True
    )
    games, seed = conditions.games or DEFAULT_GAMES, conditions.seed
    with arena:
        began = time.perf_counter()
        arena.meter.begin("The league", comb(len(names), 2) * 2 * arena.deals_for(games))
        pairs = all_against_all(arena, contestants, games, seed)
        seconds = time.perf_counter() - began
    elos, reaches = fit_ratings(pairs)
    order, verdict = np.argsort(-elos, kind="stable").tolist(), None
    ours = [a for a, name in enumerate(names) if entries[name].generation is not None]
    if ours:
        generations = [entries[names[a]].generation or 0 for a in ours]
        verdict = _verdict(generations, elos[ours], reaches[ours])
    table = [
        Standing(
            player=names[a],
            elo=float(elos[a]),
            elo_low=float(elos[a] - reaches[a]),
            elo_high=float(elos[a] + reaches[a]),
            games=2 * int(pairs[a].sum()),
            forfeits=arena.bots.forfeits[contestants[a]],
            scores=[None if a == b else mean_score(pairs[a, b]) for b in order],
            generation=entries[names[a]].generation,
            champion=entries[names[a]].champion,
        )
        for a in order
    ]
    return League(
        table,
        [[names[each] for each in cycle] for cycle in find_cycles(pairs)],
        seconds,
        verdict,
        arena.bots.errors(),
    )


def all_against_all(arena: Arena, players: Sequence[Contestant], games: int, seed: int) -> Longs:
    """`pairs[a, b]` holds a's five pair counts against b. Each match has its own boards."""
    pairs = np.zeros((len(players), len(players), 5), np.int64)
    for a, b in combinations(range(len(players)), 2):
        seated: tuple[Contestant, ...] = players[a], players[b]
        for part in stretches(Series(derive(seed, Purpose.MATCH, a, b), arena.deals_for(games))):
            played = arena.play_on(Match(seated, part))
            seated = played.players
            pairs[a, b] += np.bincount(pair_kinds(played.results), minlength=5)
        pairs[b, a] = pairs[a, b, ::-1]
    return pairs


def evenly_spaced(items: Sequence[int], most: int) -> list[int]:
    """At most so many, with the first and the last."""
    picks = np.linspace(0, len(items) - 1, min(most, len(items))).round().astype(int)
    return [items[pick] for pick in picks.tolist()]


def _verdict(generations: list[int], elos: Doubles, reaches: Doubles) -> str:
    """Finds the first generation that no later one is shown to be above."""
    for at, generation in enumerate(generations[:-1]):
        later = slice(at + 1, None)
        if not (elos[later] - elos[at] > np.hypot(reaches[later], reaches[at])).any():
            return f"No gain shown after generation {generation}."
    return f"Still gaining at generation {generations[-1]}."


class _Entry(NamedTuple):
    source: PlayerSource
    generation: int | None = None
    champion: bool = False


def _with_generations(players: Sequence[PlayerSource], most: int) -> dict[str, _Entry]:
    """One campaign folder stands for its generations. Several stand for their champions."""
    names = [str(each) if isinstance(each, str | Path) else None for each in players]
    folders = [name for name in names if name and saved_generations(Path(name))]
    entries: dict[str, _Entry] = {}
    for name, player in zip(names, players, strict=True):
        if name and folders == [name]:
            entries |= _generations_of(Path(name), most)
        else:
            entries[name or _free_name(find_entrant(player).name, entries)] = _Entry(player)
    return entries


def _free_name(name: str, taken: Container[str]) -> str:
    """Two objects may well have one name."""
    numbered = (f"{name} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _generations_of(folder: Path, most: int) -> dict[str, _Entry]:
    """The champion's is among them. A mixture is no generation's best, so it plays as itself."""
    saved, champion = saved_generations(folder), load_named_champion(str(folder))
    chosen, crowned = evenly_spaced(saved, most), champion.provenance.get("generation")
    if (
        crowned not in saved
        or load_named_champion(f"{folder}@{crowned}").strategy != champion.strategy
    ):
        entries = {f"{folder}@{each}": _Entry(f"{folder}@{each}", each) for each in chosen}
        return entries | {str(folder): _Entry(folder, champion=True)}
    assert isinstance(crowned, int)
    if crowned not in chosen and len(chosen) > 2:
        chosen.remove(min(chosen[1:-1], key=lambda each: abs(each - crowned)))
    return {
        f"{folder}@{each}": _Entry(f"{folder}@{each}", each, each == crowned)
        for each in sorted({*chosen, crowned})
    }
