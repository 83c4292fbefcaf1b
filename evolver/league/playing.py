"""Playing a league: every pairing, in every division."""

import hashlib
import json
import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from joblib import Parallel, delayed

from evaluator.interface.contestant import MOVE_SECONDS, Contestant
from evaluator.interface.loading import RulesSource
from evaluator.interface.match import Match, match_key
from evaluator.interface.registry import engine_type
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.roster import rules_for
from evolver.analysis.conditions import Conditions, check_series
from evolver.arena.arena import Arena
from evolver.arena.bot_pool import check_move_time
from evolver.arena.conduct import Limits
from evolver.arena.forfeits import Forfeits
from evolver.arena.gamelog import LogWriter, log_writer
from evolver.coach.arenas import new_arena
from evolver.coach.settings import Campaign
from evolver.league.archive import GAMES_FILE, UNIFORM, Archive, TournamentSettings, fresh_seed
from evolver.league.entries import Entry
from evolver.league.pairings import Pairing, play_pairing
from evolver.league.standings import Division, League, cycles_in, errors_in, table_of
from fleetcore.errors import BadInputError, option, quote, suggest
from fleetcore.messages import Message
from fleetcore.outputs import write_keeping_edits
from fleetcore.shipped import DataFolder

GAMES, TOURNAMENT_GAMES = 400, 20  # for each two players
GAME_MOVES = 3  # a game's time, and a first answer's, are those of this many moves
LEAST_FIRST_SECONDS = 5.0
PRACTICE_BOARDS = 500

log = logging.getLogger("fleetcoach")


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What was asked for. A kept tournament fills in whatever is None."""

    rules: RulesSource | None = None
    games: int | None = None
    seed: int | None = None
    move_time: float | None = None
    game_time: float | None = None
    generators: Sequence[Any] = ()  # one for each learnable division
    uniform: bool | None = None  # whether uniform boards are a division beside those
    replay: Sequence[str] = ()  # the entries whose kept games are to be played again
    campaign: Campaign | None = None  # whose own boards are used, if its generations are playing
    workers: int | None = None
    log: str | Path | None = None
    out: Path | None = None
    tournament: bool = False  # whether bots are on the clock, and start afresh for each pairing


class Fixture(NamedTuple):
    """A pairing to be played."""

    division: str
    names: tuple[str, str]
    match: Match
    key: str  # it changes if either player or the division does
    reusable: bool  # whether the key would show any change to the players


class Outcome(NamedTuple):
    league: League
    terms: TournamentSettings
    played: list[tuple[Fixture, Pairing]]


def play_league(
    entries: Mapping[str, Entry],
    plan: Plan,
    publish: Callable[[Outcome, Archive], None] | None = None,
) -> Outcome:
    """`publish` is given a kept tournament's outcome while its folder is still locked."""
    for name in set(plan.replay) - set(entries):
        raise BadInputError(f"there is no entry {quote(name)} to replay. {suggest(name, entries)}")
    archive = Archive(plan.out) if plan.out else None
    terms = _terms(entries, plan, archive)
    first = max(GAME_MOVES * terms.move_time, LEAST_FIRST_SECONDS)
    if plan.tournament and engine_type(terms.rules["game"]).interpreted:
        raise BadInputError(
            f"a tournament is for Battleship. Leave out {option('out')} and {option('bots')}."
        )
    limits = Limits(first, terms.game_time) if plan.tournament else Limits()
    conditions = Conditions(rules=terms.rules, workers=plan.workers, move_time=terms.move_time)
    arena, _, players = conditions.set_up([e.entrant for e in entries.values()], "duel", limits)
    if plan.campaign:
        arena = new_arena(plan.campaign, plan.workers, move_time=terms.move_time, limits=limits)
    seated, divisions = dict(zip(entries, players, strict=True)), _divisions(arena, plan, archive)
    stored = {name: each and each.document() for name, each in divisions.items()}
    terms = terms.model_copy(update={"divisions": stored})
    fixtures = list(_fixtures(entries, seated, divisions, terms, plan))
    with archive.opened() if archive else nullcontext(), log_writer(plan.log) as write:
        if archive:
            archive.agree(terms)
            _write_practice(arena, divisions, terms.seed, archive.path)
        with arena:
            began = time.perf_counter()
            pairings, waited = _play_all(arena, fixtures, plan, archive, write)
            seconds = time.perf_counter() - began
        played = list(zip(fixtures, pairings, strict=True))
        table = table_of(entries, pairings)
        league = League(
            table=table,
            cycles=cycles_in(list(entries), pairings),
            seconds=seconds,
            bot_seconds=waited,
            verdict=None,
            errors=_errors(arena, seated, pairings, fixtures),
            seed=terms.seed,
            score_name=arena.engine.score_name,
            divisions=[
                Division(name, table_of(entries, [p for f, p in played if f.division == name]))
                for name in divisions
            ],
            out=str(plan.out) if plan.out else None,
        )
        outcome = Outcome(league, terms, played)
        if archive:
            archive.gather_games((each.key for each in fixtures), archive.path / GAMES_FILE)
            write(game for each in fixtures if plan.log for game in archive.games(each.key))
            if publish:
                publish(outcome, archive)
    return outcome


def _terms(entries: Mapping[str, Entry], plan: Plan, archive: Archive | None) -> TournamentSettings:
    stored = archive.terms() if archive else None

    def chosen(name: str, usual: Any) -> Any:
        given = getattr(plan, name)
        return given if given is not None else getattr(stored, name) if stored else usual

    rules = rules_for([each.entrant for each in entries.values()], chosen("rules", None))
    games = chosen("games", TOURNAMENT_GAMES if plan.tournament else GAMES)
    seed, move_time = (
        chosen("seed", fresh_seed() if archive else 0),
        chosen("move_time", MOVE_SECONDS),
    )
    check_series(games, seed)
    check_move_time(move_time)
    game_time = chosen("game_time", GAME_MOVES * move_time)
    given = {
        "seed": int(seed),
        "games": int(games),
        "move_time": float(move_time),
        "game_time": game_time,
    }
    return TournamentSettings.checked({"rules": rules.document(), **given})


def _divisions(arena: Arena, plan: Plan, archive: Archive | None) -> dict[str, Any]:
    """Returns each division's generator, with None for uniform boards.

    A tournament keeps all it had.
    """
    earlier = archive.divisions() if archive else {}
    given: dict[str, Any] = {}
    for number, source in enumerate(plan.generators, 1):
        name = Path(source).stem if isinstance(source, str | Path) else f"generator-{number}"
        if name in (*given, UNIFORM):
            raise BadInputError(f"two divisions are called {quote(name)}. Rename one generator.")
        given[name] = source
    sources = {name: each for name, each in (earlier | given).items() if name != UNIFORM}
    for name in sources.keys() - given.keys() - DataFolder.GENERATOR.files().keys():
        if isinstance(sources[name], str):
            raise BadInputError(
                f"this tournament has the division {quote(name)}. Give its {option('generator')}."
            )
    usual = UNIFORM in earlier if earlier else plan.tournament or len(sources) != 1
    uniform = not sources or (usual if plan.uniform is None else plan.uniform)
    learnable = {name: arena.engine.generator(each) for name, each in sources.items()}
    return ({UNIFORM: None} if uniform else {}) | learnable


def _kept_pairings(fixtures: Sequence[Fixture], plan: Plan, archive: Archive) -> dict[str, Pairing]:
    for fixture in fixtures:
        if set(fixture.names) & set(plan.replay):
            archive.forget(fixture.key)
    reusable = (each.key for each in fixtures if each.reusable)
    return {key: kept for key in reusable if (kept := archive.pairing(key))}


def _fixtures(
    entries: Mapping[str, Entry],
    seated: Mapping[str, Contestant],
    divisions: Mapping[str, Any],
    terms: TournamentSettings,
    plan: Plan,
) -> Iterator[Fixture]:
    """In a tournament the names choose the boards, so that nobody's depend on who else came."""
    names = sorted(entries) if plan.tournament else list(entries)
    prints = {name: entries[name].fingerprint(seated[name]) for name in names if plan.out}
    for number, (division, generator) in enumerate(divisions.items()):
        boards = generator and generator.file.model_dump(mode="json")
        for a, b in combinations(names, 2):
            path = (
                _numbers(division, a, b)
                if plan.tournament
                else (names.index(a), names.index(b), *[number] * bool(number))
            )
            boards_key = match_key(terms.seed, (seated[a], seated[b]), *path)
            series = Series(boards_key, -(-terms.games // 2), generator=generator)
            logged = plan.tournament or plan.log
            match = Match((seated[a], seated[b]), series, (a, b) if logged else ())
            key = json.dumps([division, boards, a, b, prints.get(a), prints.get(b)])
            key = hashlib.sha256(key.encode()).hexdigest()[:20]
            yield Fixture(division, (a, b), match, key, bool(prints.get(a) and prints.get(b)))


def _numbers(*names: str) -> list[int]:
    return [int.from_bytes(hashlib.sha256(name.encode()).digest()[:8]) for name in names]


def _play_all(
    arena: Arena,
    fixtures: Sequence[Fixture],
    plan: Plan,
    archive: Archive | None,
    write: LogWriter,
) -> tuple[list[Pairing], float]:
    """Returns the pairings, and the seconds that this run has waited for bots."""
    done = _kept_pairings(fixtures, plan, archive) if archive else {}
    due = [each for each in fixtures if each.key not in done]
    if done:
        log.info("%d of %d pairings have been played already.", len(done), len(fixtures))
    arena.meter.begin("The league", sum(2 * each.match.series.count for each in due))

    def played(fixture: Fixture) -> tuple[Pairing, list[Message]]:
        lines: list[Message] = []
        play = arena.play_here if plan.tournament else arena.play_on
        keep = lines.extend if plan.tournament else write
        with archive.recording(fixture.key) if archive else nullcontext(keep) as record:
            pairing = play_pairing(
                arena, fixture.match, play, _labelling(record, fixture), fixture.names
            )
        for player in fixture.match.players if plan.tournament else ():
            if marshal := arena.bots.marshal_of(player):
                marshal.close()
        # A bot that was killed because the run was stopped has not lost anything.
        if archive and not arena.meter.stopped:
            archive.keep(fixture.key, pairing)
        return pairing, lines if plan.log else []

    # Pairings are shared among the workers whole. A Python player must stay on this thread.
    alone = not plan.tournament or any(each.match.in_process for each in due)
    workers = Parallel(1 if alone else arena.workers, backend="threading", return_as="generator")
    for fixture, (pairing, lines) in zip(due, workers(map(delayed(played), due)), strict=True):
        done[fixture.key] = pairing
        write(lines)
    waited = sum(side.seconds for each in due for side in done[each.key].sides)
    return [done[each.key] for each in fixtures], waited


def _labelling(record: LogWriter, fixture: Fixture) -> LogWriter:
    return lambda games: record(game | {"division": fixture.division} for game in games)


def _errors(
    arena: Arena,
    seated: Mapping[str, Contestant],
    pairings: Sequence[Pairing],
    fixtures: Sequence[Fixture],
) -> list[Forfeits]:
    if fixtures[0].match.names:
        return errors_in(pairings)
    return [replace(e, player=name) for name, who in seated.items() for e in arena.bots.errors(who)]


def _write_practice(arena: Arena, divisions: Mapping[str, Any], seed: int, out: Path) -> None:
    """Writes practice boards, from seeds that reveal nothing about the boards in play."""
    for name, generator in divisions.items():
        if generator:
            key = derive(seed, Purpose.SHOWN, *_numbers(name))
            series = Series(key, PRACTICE_BOARDS, generator=generator)
            boards = (json.dumps(each) + "\n" for each in arena.engine.write_positions(series))
            write_keeping_edits(out / f"practice-{name}.jsonl", "".join(boards))
