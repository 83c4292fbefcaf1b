"""What a tournament hands back: one page, and its tables as CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO
from itertools import chain, islice
from operator import attrgetter
from typing import Any

from evaluator.interface.loading import load_rules
from evolver.league.archive import Archive
from evolver.league.playing import Outcome
from evolver.league.standings import Division, League, place_text
from fleetcoach.report.templating import render
from fleetcoach.report.walkthrough import Reel
from fleetgames.battleship.games import new_referee

PAGE_FILE = "index.html"
COMBINED = "combined"
GAMES_ON_THE_PAGE, MOST_OF_A_PAIRING = 2000, 6  # but every pairing has one
MOSTLY = 0.95  # of a player's actions
COLUMNS = [
    "player",
    "elo",
    "elo_low",
    "elo_high",
    "score",
    "score_low",
    "score_high",
    "games",
    "wins",
    "draws",
    "losses",
    "forfeits",
    "mean_score",
    "seconds_per_move",
    "passes",
]
FORFEIT_COLUMNS = ("player", "games", "reason", "first_game")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def publish(outcome: Outcome, archive: Archive) -> None:
    league = outcome.league
    several = len(league.divisions) > 1
    tables = [Division(COMBINED, league.table)] * several + league.divisions
    files = {
        "standings.csv": _csv(_standings(league, league.divisions * several)),
        "cross-table.csv": _csv(_cross_table(tables)),
        "forfeits.csv": _csv(
            [FORFEIT_COLUMNS, *(attrgetter(*FORFEIT_COLUMNS)(each) for each in league.errors)]
        ),
        PAGE_FILE: _page(outcome, archive, tables),
    }
    archive.publish(files)


def _page(outcome: Outcome, archive: Archive, tables: list[Division]) -> str:
    referee = new_referee(load_rules(outcome.terms.rules), "duel")
    reel, first_line = Reel(referee), 0
    each = min(max(GAMES_ON_THE_PAGE // len(outcome.played), 1), MOST_OF_A_PAIRING)
    for fixture, pairing in outcome.played:
        shown = set(
            islice(dict.fromkeys(chain(pairing.telling, range(min(each, pairing.games)))), each)
        )
        for number, game in enumerate(islice(archive.games(fixture.key), max(shown) + 1)):
            if number in shown:
                reel.add(game, division=fixture.division, line=first_line + number)
        first_line += pairing.games
    league = outcome.league
    return render(
        "tournament.html",
        title=archive.path.resolve().name,
        league=league,
        terms=outcome.terms,
        rules=referee.rules,
        tables=tables,
        place_text=place_text,
        passers=[row for row in league.table if (row.passes or 0) >= MOSTLY],
        why_passing_pays=referee.why_passing_pays(),
        reel=reel.document(),
    )


def _standings(league: League, divisions: Sequence[Division]) -> Iterable[Sequence[Any]]:
    parts = [(each.name, column) for each in divisions for column in ("place", "elo", "score")]
    yield ["place", *COLUMNS, *(f"{name} {column}" for name, column in parts)]
    found = {(each.name, row.player): row for each in divisions for row in each.table}
    for row in league.table:
        yield [
            row.place,
            *(row[c] for c in COLUMNS),
            *(found[name, row.player][c] for name, c in parts),
        ]


def _cross_table(tables: Sequence[Division]) -> Iterable[Sequence[Any]]:
    yield "division", "player", "against", "score"
    for division in tables:
        for row in division.table:
            for other, score in zip(division.table, row.scores, strict=True):
                if score is not None:
                    yield division.name, row.player, other.player, score


def _csv(rows: Iterable[Sequence[Any]]) -> str:
    """The text starts with a byte order mark, without which Excel misreads accents."""
    text = StringIO()
    csv.writer(text).writerows([_cell(each) for each in row] for row in rows)
    return "\ufeff" + text.getvalue()


def _cell(value: Any) -> Any:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    if isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_STARTS):
        return f"'{value}"
    return f"{value:.6g}" if isinstance(value, float) else value
