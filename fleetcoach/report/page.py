"""Putting the report together."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from evolver.analysis.conditions import check_series
from evolver.arena.arena import Arena
from fleetcoach.report import charts
from fleetcoach.report.drawing import styled
from fleetcoach.report.snapshot import take_snapshot
from fleetcoach.report.trials import GAMES_TO_PICK_FROM, MOST_GAMES, Trials
from fleetcoach.report.walkthrough import walkthrough
from fleetcoach.report.weights import mixture_rows, weight_table
from fleetcore.errors import BadInputError
from fleetcore.files import write_atomically

REPORT_FILE = "report.html"


def write_report(folder: Path, seed: int = 0, workers: int | None = None) -> Path:
    check_series(MOST_GAMES, seed)
    text, path = _page(folder, seed, workers), folder / REPORT_FILE
    try:
        write_atomically(path, text)
    except (PermissionError, IsADirectoryError) as error:
        raise BadInputError(f"cannot write {path}: {error.strerror}.") from None
    return path


def _page(folder: Path, seed: int, workers: int | None) -> str:
    snapshot = take_snapshot(folder)
    champion = snapshot.champion
    with Arena(
        champion.rules, champion.mode, workers, generator=snapshot.campaign.generator
    ) as arena:
        trials = Trials(snapshot, arena, seed)
        showings, cross, fleet_map = trials.showings(), trials.cross_table(), trials.fleet_map()
        log = trials.typical_game()
    score_name, low_is_good = arena.referee.score_name, arena.referee.low_score_is_good
    with styled():
        pictures = {
            "strength": charts.strength_chart(snapshot.history, trials.duel, score_name),
            "diversity": charts.diversity_chart(snapshot.history),
            "spread": charts.spread_chart(showings, score_name),
            "cross": cross and charts.cross_chart(cross, trials.duel, low_is_good),
            "fleet_map": fleet_map and charts.fleet_chart(fleet_map),
        }
    templates = Environment(
        loader=PackageLoader("fleetcoach.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.filters["commas"] = "{:,}".format
    return templates.get_template("report.html").render(
        campaign=snapshot.campaign,
        rules=champion.rules,
        last=snapshot.last,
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
        weights=weight_table(champion.strategy, snapshot.bests),
        shares=[share / sum(champion.strategy.shares) for share in champion.strategy.shares],
        mixture=mixture_rows(champion.strategy),
        game=walkthrough(log, champion.strategy),
        picked_from=GAMES_TO_PICK_FROM,
        seed=seed,
    )
