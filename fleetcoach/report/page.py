"""Putting the report together."""

from pathlib import Path
from typing import Any

from evaluator.interface.loading import new_engine
from evaluator.players.genome import BuiltIn
from evaluator.scoring.patterns import legend
from evolver.analysis.conditions import check_series
from evolver.analysis.explaining import WeightInUse
from evolver.arena.arena import Arena
from evolver.coach.arenas import new_arena
from evolver.coach.conclusions import on_campaign
from evolver.coach.storage.snapshot import Snapshot, take_snapshot
from evolver.coach.sweeping import MANIFEST
from fleetcoach.report import charts
from fleetcoach.report.conclusions import on_attack, on_baselines, on_weight
from fleetcoach.report.drawing import styled
from fleetcoach.report.lineage import Lineage
from fleetcoach.report.moves import listed_moves
from fleetcoach.report.overlay import overlay
from fleetcoach.report.same_board import BOARDS_TO_PICK_FROM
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
        text = campaign_page(take_snapshot(first), Lineage(first), seed, workers)
    if not is_unedited(path, PAGE):
        keep_copy(path)
    write_atomically(path, with_checksum(text, PAGE))
    return path


def campaign_page(
    snapshot: Snapshot,
    lineage: Lineage,
    seed: int,
    workers: int | None,
    live: str = "",
    plays: bool = True,
) -> str:
    """`live` is the page's version, if it is served. If not `plays`, it plays no games."""
    champion, campaign, crowned = snapshot.champion, snapshot.campaign, snapshot.crowned
    engine, table = new_engine(champion.rules, campaign.mode), champion.player.tables[0]
    duel, history = campaign.mode == "duel", snapshot.history
    unit = "Elo" if duel else engine.score_name
    played = _played(snapshot, seed, workers) if plays else {"pictures": {}, "uses": {}}
    ancestors = lineage.read_until(snapshot.last.generation).ancestry(crowned)
    with styled():
        played["pictures"] |= {
            "fitness": charts.fitness_chart(history, lineage.generations),
            "ancestry": charts.ancestry_chart(lineage.recent(crowned), ancestors),
            "rating": charts.rating_chart(history, crowned, unit if duel else f"gain in {unit}"),
            "strength": charts.strength_chart(history, duel, engine.score_name),
        }
    discoveries = lineage.discoveries(table, crowned)
    return render(
        "report.html",
        **{"showcases": []} | played,
        played=plays,
        live=live,
        campaign=campaign,
        rules=champion.rules,
        last=snapshot.last,
        crowned=crowned,
        is_finished=snapshot.is_finished,
        unit=unit,
        rows_shown=len(history),
        duel=duel,
        score_name=engine.score_name,
        better="lower" if engine.low_score_is_good else "higher",
        symbols=legend(engine.planes),
        on_weight=on_weight,
        founders=sum(member.generation == 0 for member in ancestors.values()) * bool(crowned),
        player_operators=lineage.player_operators(),
        feature_operators=lineage.feature_operators(discoveries),
        discoveries=[
            each._asdict()
            | {
                "use": played["uses"].get((each.slot.kind, each.slot.name))
                or WeightInUse.unmeasured(table, each.slot)
            }
            for each in discoveries
        ],
    )


def _played(snapshot: Snapshot, seed: int, workers: int | None) -> dict[str, Any]:
    """Returns the values of the page that come from new games."""
    champion = snapshot.champion.player
    with new_arena(snapshot.campaign, workers) as arena:
        trials = Trials(snapshot, arena, seed)
        showings, cross, fleet_map = trials.showings(), trials.cross_table(), trials.fleet_map()
        log, worths, showcases = trials.typical_game(), trials.worths(), trials.showcases()
        conclusions = [
            *on_campaign(snapshot, arena),
            on_baselines(trials.against_baselines(), arena),
        ]
        conclusions += map(on_attack, filter(None, [trials.attack()]))
    engine = arena.engine
    with styled():
        pictures = {
            "diversity": charts.diversity_chart(snapshot.history),
            "spread": charts.spread_chart(showings, engine.score_name),
            "cross": cross and charts.cross_chart(cross, trials.duel, engine.low_score_is_good),
            "fleet_map": fleet_map and charts.fleet_chart(fleet_map),
        }
    uses = {(each.kind, each.feature): each for each in (*worths.screened, *worths.confirmed)}
    return {
        "conclusions": conclusions,
        "worths": worths,
        "uses": uses,
        "sampled": list(snapshot.bests),
        "reference": trials.reference,
        "showings": showings,
        "showcases": showcases,
        "boards_to_pick_from": BOARDS_TO_PICK_FROM,
        "cross": cross,
        "fleet_map": fleet_map,
        "pictures": pictures,
        "weights": weight_table(champion.tables[0], snapshot.bests, uses.values()),
        "shares": champion.fractions,
        "mixture": mixture_rows(champion),
        "picked_from": GAMES_TO_PICK_FROM,
        "seed": seed,
        **_game_shown(arena, champion, log),
    }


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
