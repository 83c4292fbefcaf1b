"""Putting the report together."""

from pathlib import Path
from typing import Any

from evaluator.players.genome import BuiltIn
from evaluator.scoring.patterns import legend
from evolver.analysis.conditions import check_series
from evolver.arena.arena import Arena
from evolver.coach.arenas import new_arena
from evolver.coach.sweeping import MANIFEST
from fleetcoach.report import charts
from fleetcoach.report.conclusions import Conclusions, on_attack, weightiest
from fleetcoach.report.drawing import styled
from fleetcoach.report.moves import listed_moves
from fleetcoach.report.overlay import overlay
from fleetcoach.report.snapshot import take_snapshot
from fleetcoach.report.templating import PAGE, render
from fleetcoach.report.trials import CHAMPION, GAMES_TO_PICK_FROM, MOST_GAMES, Trials
from fleetcoach.report.walkthrough import Reel, thoughts
from fleetcoach.report.weights import mixture_rows, weight_table
from fleetcore.messages import Message
from fleetcore.outputs import is_unedited, keep_copy, refuse_edited, with_checksum, write_atomically
from fleetcore.shipped import exists
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.playing.replay import LoggedGame
from fleetgames.python.engine import PythonEngine

REPORT_FILE, OVERLAY_FILE = "report.html", "campaigns.html"


def write_report(
    *folders: Path, seed: int = 0, workers: int | None = None, out: Path | None = None
) -> Path:
    check_series(MOST_GAMES, seed)
    first, several = folders[0], len(folders) > 1
    path = out or (Path(OVERLAY_FILE) if several else first / REPORT_FILE)
    if out or several:
        refuse_edited(path, PAGE)
    if several or exists(first / MANIFEST):
        text = render("overlay.html", **overlay(folders))
    else:
        text = _page(first, seed, workers)
    if not is_unedited(path, PAGE):
        keep_copy(path)
    write_atomically(path, with_checksum(text, PAGE))
    return path


def _page(folder: Path, seed: int, workers: int | None) -> str:
    snapshot = take_snapshot(folder)
    champion, campaign = snapshot.champion, snapshot.campaign
    with new_arena(campaign, workers) as arena:
        trials = Trials(snapshot, arena, seed)
        showings, cross, fleet_map = trials.showings(), trials.cross_table(), trials.fleet_map()
        log, (worths, worth_games) = trials.typical_game(), trials.worths()
        past, baselines = trials.against_past(), trials.against_baselines()
        attack = trials.attack()
    score_name, low_is_good = arena.engine.score_name, arena.engine.low_score_is_good
    found = Conclusions(trials.duel, score_name, snapshot.crowned, snapshot.last.generation)
    unit = "Elo" if trials.duel else score_name
    conclusions = [found.learning(past), found.until(past), found.best(past)]
    conclusions += [found.baselines(baselines), on_attack(attack) if attack else None]
    with styled():
        pictures = {
            "rating": charts.rating_chart(
                snapshot.history, snapshot.crowned, unit if trials.duel else f"gain in {unit}"
            ),
            "strength": charts.strength_chart(snapshot.history, trials.duel, score_name),
            "diversity": charts.diversity_chart(snapshot.history),
            "spread": charts.spread_chart(showings, score_name),
            "cross": cross and charts.cross_chart(cross, trials.duel, low_is_good),
            "fleet_map": fleet_map and charts.fleet_chart(fleet_map),
        }
    return render(
        "report.html",
        campaign=snapshot.campaign,
        rules=champion.rules,
        last=snapshot.last,
        crowned=snapshot.crowned,
        is_finished=champion.provenance.get("generations") == snapshot.last.generation + 1,
        conclusions=list(filter(None, conclusions)),
        weightiest=weightiest(worths),
        worth_games=worth_games,
        unit=unit,
        rows_shown=len(snapshot.history),
        sampled=list(snapshot.bests),
        duel=trials.duel,
        reference=trials.reference,
        score_name=score_name,
        better="lower" if low_is_good else "higher",
        showings=showings,
        cross=cross,
        fleet_map=fleet_map,
        pictures=pictures,
        weights=weight_table(champion.player.tables[0], snapshot.bests, worths),
        symbols=legend(arena.engine.planes),
        shares=champion.player.fractions,
        mixture=mixture_rows(champion.player),
        **_game_shown(arena, champion.player, log),
        picked_from=GAMES_TO_PICK_FROM,
        seed=seed,
    )


def _game_shown(arena: Arena, champion: BuiltIn, log: Message) -> dict[str, Any]:
    if isinstance(arena.engine, PythonEngine):
        moves = listed_moves(arena.engine, champion, log)
        return {
            "reel": None,
            "table_shown": None,
            "moves": moves,
            "log": log,
            "stake": arena.engine.stake,
        }
    reel, seat = Reel(new_referee(arena.rules, arena.mode)), log["players"].index(CHAMPION)
    seen = thoughts(LoggedGame.of(log), champion, seat)
    reel.add(log, seat=seat, thoughts={seat: seen}, judge=CHAMPION)
    return {"reel": reel.document(), "table_shown": seen["table"], "stake": None}
