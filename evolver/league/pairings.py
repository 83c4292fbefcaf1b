"""The games of two players in one division, and what is kept of them."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated

from pydantic import Field

from evolver.analysis.conditions import stretches
from evolver.arena.arena import Arena
from evolver.arena.match import Match, Played
from evolver.stats.tallies import DuelTally, points
from fleetcore.schema import Number, Settings, Whole

MOST_REASONS = 5
PASS = '"do": "pass"'


class Side(Settings):
    """One player's part in a pairing."""

    name: str
    wins: Whole
    total: Number  # of its scores, in the game's own units
    forfeits: Whole
    # Each reason, with its games and any traceback. They are known only where games are logged.
    reasons: list[tuple[str, Whole, str | None]]
    actions: Whole  # likewise
    passes: Whole
    moves: Whole  # that were timed; a compiled player's are not
    seconds: Number  # spent waiting for it
    starting_seconds: Number  # of those, for the first answer of a process


class Pairing(Settings):
    sides: tuple[Side, Side]
    pairs: Annotated[list[Whole], Field(min_length=5, max_length=5)]  # from the first's side
    draws: Whole
    telling: list[Whole]  # the games most worth showing, best first

    @property
    def games(self) -> int:
        return 2 * sum(self.pairs)


def play_pairing(
    arena: Arena,
    match: Match,
    play: Callable[[Match], Played],
    write: Callable[[Iterable[str]], None],
    names: tuple[str, str],
) -> Pairing:
    """`play` is the arena's `play_on` or `play_here`."""
    marshals = [arena.bots.marshal_of(each) for each in match.players]
    before = [(m.moves, m.seconds, m.starting_seconds) if m else (0, 0, 0) for m in marshals]
    tally, notes, players = DuelTally(), _Notes(), match.players
    for part in stretches(match.series, logged=bool(match.names)):
        played = play(Match(players, part, match.names))
        notes.add(played, tally.games)
        tally.add(played.results)
        write(played.lines)
        players = played.players
    sides = []
    for at, (marshal, (moves, seconds, starting)) in enumerate(zip(marshals, before, strict=True)):
        reasons = notes.reasons[at].most_common(MOST_REASONS)
        sides.append(
            Side(
                name=names[at],
                wins=(tally.wins, tally.losses)[at],
                total=tally.mean_scores[at] * tally.games,
                forfeits=tally.forfeits[at],
                reasons=[(why, games, notes.tracebacks.get(why)) for why, games in reasons],
                actions=notes.actions[at],
                passes=notes.passes[at],
                moves=marshal.moves - moves if marshal else 0,
                seconds=marshal.seconds - seconds if marshal else 0,
                starting_seconds=marshal.starting_seconds - starting if marshal else 0,
            )
        )
    telling = [notes.firsts[kind] for kind in sorted(notes.firsts)]
    return Pairing(
        sides=(sides[0], sides[1]), pairs=tally.pairs, draws=tally.draws, telling=telling
    )


class _Notes:
    """What only the games' logs can tell."""

    def __init__(self) -> None:
        self.reasons: list[Counter[str]] = [Counter(), Counter()]
        self.tracebacks: dict[str, str | None] = {}
        self.actions, self.passes = [0, 0], [0, 0]
        self.firsts: dict[tuple[bool, float], int] = {}  # the first game of each kind of ending

    def add(self, played: Played, earlier: int) -> None:
        taken, forfeited = points(played.results).ravel(), played.results["forfeit"].ravel()
        for game, line in enumerate(played.lines):
            self.firsts.setdefault((not forfeited[game], float(taken[game])), earlier + game)
            for seat in range(2):
                self.actions[seat ^ game % 2] += line.count(f'{{"seat": {seat}, "do"')
                self.passes[seat ^ game % 2] += line.count(f'{{"seat": {seat}, {PASS}')
            if forfeited[game]:
                forfeit = json.loads(line)["forfeit"]
                self.reasons[forfeit["seat"] ^ game % 2][forfeit["reason"]] += 1
                self.tracebacks.setdefault(forfeit["reason"], forfeit.get("traceback"))
