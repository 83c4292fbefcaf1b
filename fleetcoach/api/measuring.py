"""Measuring players. Options are those of the commands of the same names."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import MOVE_SECONDS, PlayerSource
from evaluator.interface.loading import RulesSource
from evaluator.interface.series import MATCH_GAMES
from evaluator.players.roster import champion_of, find_entrant, rules_for
from evolver.analysis.comparing import play_match
from evolver.analysis.conditions import Conditions, check_series
from evolver.analysis.explaining import Changes, changes, explanation
from evolver.analysis.solo import solo_each
from evolver.arena.arena import Arena, connection
from evolver.coach.conclusions import conclusions_in
from evolver.coach.settings import load_campaign
from evolver.coach.storage.folder import Folder
from evolver.exploit import exploiting
from evolver.exploit.exploiting import Exploit
from evolver.league.entries import entries_of, lone_campaign
from evolver.league.playing import Plan, play_league
from evolver.league.standings import League
from fleetcoach.api.learning import Learned, learn_from
from fleetcoach.api.settings import listed
from fleetcore.errors import BadInputError, option
from fleetcore.results import Several
from fleetcore.schema import as_plain
from fleetgames.battleship.playing.replay import explain_decision
from fleetgames.python.declaring import declared


def compare(
    a: PlayerSource,
    b: PlayerSource,
    rules: RulesSource | None = None,
    *,
    games: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    sprt: tuple[float, float] | None = None,
    log: str | Path | None = None,
    move_time: float = MOVE_SECONDS,
    generator: Any = None,
    adapt: bool = False,
    remember: str | Path | None = None,
) -> Any:
    """Plays `a` against `b`, and gives a `Comparison`. A list for `b` gives a list of them."""
    rules = declared(rules)
    conditions, rivals = _conditions(locals()), _some(listed(b))
    if (log or remember) and len(rivals) > 1:
        raise BadInputError(
            f"{option('log' if log else 'remember')} takes one match. Give one opponent."
        )
    chosen = rules_for([find_entrant(each, commands=True) for each in (a, *rivals)], rules)
    conditions = replace(conditions, rules=chosen)
    results = [play_match(a, rival, conditions, as_plain(sprt)) for rival in rivals]
    return Several(results) if isinstance(b, list | tuple) else results[0]


def solo(
    player: PlayerSource,
    rules: RulesSource | None = None,
    *,
    games: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    boards: str | Path | None = None,
    log: str | Path | None = None,
    move_time: float = MOVE_SECONDS,
    generator: Any = None,
    adapt: bool = False,
    remember: str | Path | None = None,
) -> Any:
    """Lets a player clear boards alone, and gives a `SoloResult`.

    A list of players meets the same boards, and gives a list, each with its `difference` from the
    first.
    """
    conditions = _conditions(locals())
    results = solo_each(_some(listed(player)), conditions, Path(boards) if boards else None)
    return Several(results) if isinstance(player, list | tuple) else results[0]


def league(
    players: Sequence[PlayerSource] | Mapping[str, PlayerSource] | str | Path = (),
    rules: RulesSource | None = None,
    *,
    games: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    generations: int = 10,
    bots: str | Path | None = None,
    out: str | Path | None = None,
    log: str | Path | None = None,
    move_time: float | None = None,
    game_time: float | None = None,
    generator: Any = None,
    uniform: bool | None = None,
    replay: str | Sequence[str] | None = None,
) -> League:
    """Plays all against all. A mapping names them; one campaign folder gives its generations.

    With `bots` or `out` it is a [tournament](tournament.md). `generator` may be a list.
    `replay` names the entries whose kept games are to be played again.
    """
    from fleetcoach.report.tournament import publish  # Jinja is slow to import

    rules = declared(rules)
    given = players if isinstance(players, Mapping) else listed(players)
    entries = entries_of(given, Path(bots).expanduser() if bots else None, generations)
    generators, tournament = listed(generator) if generator else [], bool(bots or out)
    folder = None if rules or generators or bots else lone_campaign(given)
    campaign = load_campaign(Folder(folder).config, {}) if folder and not (out or log) else None
    plan = Plan(
        rules=rules,
        games=games,
        seed=seed,
        move_time=move_time,
        game_time=game_time,
        generators=generators,
        uniform=uniform,
        replay=listed(replay) if replay else [],
        campaign=campaign if campaign and campaign.mode == "duel" else None,
        workers=workers,
        log=log,
        out=Path(out).expanduser() if out else None,
        tournament=tournament,
    )
    result = play_league(entries, plan, publish).league
    if folder and Folder(folder).history.exists():
        return replace(result, verdict="\n".join(map(str, conclusions_in(folder, workers))))
    return result


def replay(
    log: str | Path,
    game: int = 0,
    *,
    player: PlayerSource = "champion",
    out: str | Path | None = None,
) -> Path:
    """Writes one logged game as a page, marked where `player` would have done most differently."""
    from fleetcoach.report.replay import write_replay

    return write_replay(Path(log), game, find_entrant(player), Path(out) if out else None)


def exploit(
    player: PlayerSource,
    rules: RulesSource | None = None,
    *,
    effort: int = 200_000,
    seed: int = 0,
    workers: int | None = None,
    out: str | Path | None = None,
    match: int = MATCH_GAMES,
    move_time: float = MOVE_SECONDS,
    generator: Any = None,
    cluster: Any = None,
) -> Exploit:
    """Attacks a duel player in every way that we know. The scores are the attacker's."""
    conditions = _conditions(locals())
    with connection(cluster) as connected:
        conditions = replace(conditions, match_games=match, cluster=connected)
        return exploiting.exploit(player, conditions, as_plain(effort), Path(out) if out else None)


def explain(
    player: PlayerSource,
    other: PlayerSource = None,
    *,
    rules: RulesSource | None = None,
    mode: str | None = None,
    games: int = 1000,
    seed: int = 0,
    workers: int | None = None,
    log: str | Path | None = None,
    game: int | None = None,
    step: int | None = None,
) -> Any:
    """Returns what each of a champion's weights is worth, as an `Explanation`.

    With `other`, the `Changes` between the two. With `log`, the `LoggedDecision` at a step.
    """
    rules = declared(rules)
    entrants = [find_entrant(each) for each in (player, other) if each is not None]
    if log and other is None:
        return explain_decision(entrants[0], Path(log), game or 0, step or 0)
    if log or game is not None or step is not None:
        flags = ", ".join(map(option, ("log", "game", "step")))
        raise BadInputError(f"one decision is explained by one player with {flags}.")
    check_series(games, seed)
    chosen = rules_for(entrants[:1], rules)
    arena = Arena(chosen, chosen.checked_mode(mode or entrants[0].mode or "duel"), workers)
    first, *second = (champion_of(each, chosen, arena.mode).player for each in entrants)
    if second:
        return Changes(
            changes(first.tables[0], second[0].tables[0]),
            len(first.tables) + len(second[0].tables) > 2,
        )
    return explanation(arena, first, int(games), int(seed))


def learn(
    boards: str | Path,
    out: str | Path,
    *,
    player: PlayerSource = "champion",
    rules: RulesSource | None = None,
    mode: str | None = None,
    of: str | None = None,
) -> Learned:
    """Fits a prior to a file of boards or a log, and writes a champion that uses it."""
    return learn_from(Path(boards), Path(out), find_entrant(player), rules, mode, of)


def _conditions(arguments: dict[str, Any]) -> Conditions:
    """Gathers whichever of the options that measurements share a function has."""
    names = Conditions.__dataclass_fields__
    given = {name: value for name, value in arguments.items() if name in names}
    return Conditions(**given | {"rules": declared(given["rules"])})


def _some(players: list[PlayerSource]) -> list[PlayerSource]:
    if not players:
        raise BadInputError("the list of players is empty.")
    return players
