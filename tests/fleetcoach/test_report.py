import json
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient

import fleetcoach
from benchmarks.games import contestant, logged_games, strategy_of
from evaluator.interface.registry import GAMES, engine_type
from evaluator.players.champion import read_genome
from evaluator.players.roster import generation_path, load_named_champion
from evolver.analysis.explaining import WeightInUse
from evolver.arena.arena import Arena
from evolver.arena.cross_table import Margin
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.snapshot import MOST_ROWS, take_snapshot
from fleetcoach.report.conclusions import on_baselines, on_weight
from fleetcoach.report.live import live_app
from fleetcoach.report.page import write_report
from fleetcoach.report.trials import Trials
from fleetcoach.report.weights import weight_table
from fleetcore.folders import locked
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from tests.browsers import both_screens
from tests.support import TINY_CAMPAIGN, rules_of

EVERY_GAME = [(game, mode) for game in GAMES for mode in engine_type(game).rules_type.modes]
ODD_NAMES = ["<script>", "</script>", "=1+1", "$x$", "[red]", r"$\nonsense{$", "<!--"]


def evolve(folder, game, mode="duel", fleet=(("long", 3), ("short", 2)), **more):
    rules = {"game": game, "rows": 6, "columns": 7, "fleet": [list(ship) for ship in fleet]}
    fleetcoach.evolve(
        TINY_CAMPAIGN | {"rules": rules, "mode": mode, "generations": 2} | more, folder
    )
    return folder


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    for limit in ("MOST_GAMES", "MOST_GAMES_PER_MATCH", "MOST_FLEETS"):
        monkeypatch.setattr(f"fleetcoach.report.trials.{limit}", 20)
    monkeypatch.setattr("fleetcoach.report.trials.MOST_EFFORT", 0)


@pytest.fixture
def folder(tiny_campaign, tmp_path):
    return shutil.copytree(tiny_campaign, tmp_path / "copy")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "mode"), EVERY_GAME)
def test_every_game_and_mode_has_a_report_that_plays_to_the_end(game, mode, tmp_path, visit):
    page = visit(write_report(evolve(tmp_path / "c", game, mode)))
    charts = page.eval_on_selector_all("figure:has(.chart)", "all => all.map(each => each.id)")
    places = ["fleet_map"] if (game, mode) == ("classic", "duel") else []
    usual = ["rating", "strength", "cross", "diversity", "spread", *places, "fitness"]
    assert charts in (usual, [*usual, "ancestry"])
    assert ("counter" in page.inner_text("#conclusions")) == (mode == "duel")
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    assert page.locator("#board .cell").count() == 6 * 7
    # What the page explains is what the arena played.
    assert page.evaluate(
        "game.steps.slice(0, -1).every(step => game.thoughts[game.seat].steps[step].same)"
    )
    page.evaluate("game.steps.forEach((_, index) => show(index))")
    assert page.locator("#board .target").count() == 2
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
def test_the_buttons_the_slider_and_the_keys_step_through_the_game(folder, visit):
    page = visit(write_report(folder))
    page.uncheck("#fold")

    def move():
        return int(page.inner_text("#counter").split()[1])

    opening = page.inner_html("#board")
    page.keyboard.press("ArrowLeft")
    assert move() == 1
    page.click("#next")
    page.keyboard.press("ArrowRight")
    assert move() == 3
    page.click("#back")
    assert move() == 2
    page.fill("#slider", "4")
    page.press("#slider", "ArrowRight")
    assert move() == 6
    page.click("#last")
    assert re.match(r"(champion|hunter) wins", page.inner_text("#ending"))
    page.click("#back")
    assert move() == page.evaluate("game.steps.length") - 1
    assert page.inner_html("#board") != opening
    page.click("#first")
    assert page.inner_html("#board") == opening
    page.uncheck("#reveal")
    assert not page.locator("#board .target").count()


@pytest.mark.slow
def test_passes_and_blocks_fold_away_and_nothing_bars_a_reader(folder, visit, barriers):
    page = visit(write_report(folder))
    kinds = "game.steps.slice(0, -1).map(step => game.events[step].do)"
    assert set(page.evaluate(kinds)) <= {"peek", "shoot"}
    page.uncheck("#fold")
    assert set(page.evaluate(kinds)) & {"pass", "block"}
    assert barriers(page) == []


def test_the_baselines_are_called_beaten_only_if_all_clearly_are():
    ahead, level, behind = (Margin(n, n - 0.05, n + 0.05, 0.5) for n in (0.8, 0.52, 0.4))
    arena = Arena(rules_of("classic"), "duel", 1)
    assert [on_baselines({"a": ahead, "b": b}, arena).claim for b in (ahead, level, behind)] == [
        "It beats every baseline.",
        "It is not clearly ahead of the best baseline, nor behind it.",
        "It is behind the baseline b.",
    ]


@pytest.mark.parametrize(
    ("kind", "name", "sentence"),
    [
        (
            "expect",
            "along_edge == 1",
            "It expects more ships in a place when it lies along the edge.",
        ),
        ("shoot", "edge == 1", "It avoids a shot when it is on the edge."),
        (
            "constants",
            "wreck_odds",
            "It has set wreck_odds to 2, from 1. In hunting, what a chance",
        ),
    ],
)
def test_a_weight_reads_as_a_sentence(kind, name, sentence):
    weights = {"expect": {"along_edge == 1": 1}, "shoot": {"edge == 1": -1}}
    expressions = {each: each for table in weights.values() for each in table}
    genome = read_genome("classic", "all", expressions, weights, {"wreck_odds": 2})
    (gene,) = (each for each in genome.feature_set.genes if (each.kind, each.name) == (kind, name))
    assert str(on_weight(WeightInUse.unmeasured(genome, gene))).startswith(sentence)


@pytest.mark.slow
def test_the_report_shows_the_population_its_discoveries_and_one_board(tmp_path, visit):
    growing = {"features": "classic-patterns", "feature_search": {"rate": 0.3, "price": 0}}
    more = {"generations": 12, "population": 16, "games": {"fitness": 30, "strength": 20}}
    folder = evolve(tmp_path / "c", "classic", **growing, **more)
    page = visit(write_report(folder))
    founding, champion = (load_named_champion(f"{folder}{at}").player for at in ("@0", ""))
    grown = set(champion.feature_set.slots) - set(founding.feature_set.slots)
    assert page.locator(".timeline li").count() >= len(grown) > 0
    assert page.locator(".timeline .pattern").count() > 0
    made = page.locator("#operators td:nth-child(2)").all_inner_texts()
    assert sum(map(int, made)) == 11 * 16
    boards = page.eval_on_selector_all(
        ".showcases svg",
        "all => all.map(svg => [...svg.querySelectorAll('rect')].map(r => r.matches('.hit')))",
    )
    assert len(boards) == 3
    assert boards[0] == boards[-1]
    assert sum(boards[0]) == 5


@pytest.mark.slow
@both_screens
def test_the_live_page_follows_a_campaign_to_its_end(tmp_path, site, open_page, monkeypatch, phone):
    monkeypatch.setattr("fleetcoach.report.live.PROCESSOR_SHARE", 1000)
    folder, windows, seen = tmp_path / "c", [], []

    def look(row):
        if row["generation"] % 5:
            return
        if not windows:
            windows.append(open_page(site.show(live_app(folder)), phone, settles=False))
        (window,) = windows
        expect(window.page.locator("#done")).to_have_text(f"{row['generation'] + 1}")
        if row["generation"] == 5:
            window.wait_for("#operators")
            seen.append((window.count("#conclusions"), window.count("#fitness img")))
            assert window.evaluate("document.documentElement.scrollWidth <= innerWidth")

    rules = {"game": "classic", "rows": 6, "columns": 7, "fleet": [["long", 3], ["short", 2]]}
    shown = {"rules": rules, "generations": 6}
    fleetcoach.evolve(TINY_CAMPAIGN | shown, folder, on_generation=look)
    expect(windows[0].page.locator("#conclusions")).to_be_visible(timeout=120_000)
    assert seen == [(0, 1)]
    assert not (folder / "report.html").exists()


def test_the_live_page_waits_for_a_first_generation_and_is_drawn_only_now_and_then(folder):
    files, client = Folder(folder), TestClient(live_app(folder), "http://127.0.0.1")
    header, *rows = files.history.read_text().splitlines(keepends=True)
    pages = []
    for count in range(3):
        files.history.write_text("".join([header, *rows[:count]]))
        pages.append(client.get("/").text)
    assert "Waiting for the campaign" in pages[0]
    assert pages[0] != pages[1] == pages[2]
    assert client.get("/progress").json()["generations"] == 2
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 403


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["nowhere", "--live"], "not a campaign folder"),
        (["a", "b", "--live"], "one campaign"),
        (["a", "--port", 1], "goes with --live"),
    ],
)
def test_a_live_report_refuses_what_it_cannot_follow(cli, words, says):
    result = cli("report", *words)
    assert (result.status, says in result.err) == (2, True)


@pytest.mark.slow
def test_odd_names_show_as_text(tmp_path, visit):
    features = {
        "shoot": {name: f"ship_chance > -{n + 1}" for n, name in enumerate(ODD_NAMES)},
        "words": dict.fromkeys(ODD_NAMES, " ".join(ODD_NAMES)),
    }
    fleet, title = [(name, 1) for name in ODD_NAMES], "</title><script>$x$ [red]"
    page = visit(
        write_report(
            evolve(tmp_path / "c", "classic", "duel", fleet, name=title, features=features)
        )
    )
    assert page.inner_text("h1") == title
    assert sorted(page.locator(".feature b").all_inner_texts()) == sorted(ODD_NAMES)
    assert page.locator("script").count() == 2
    for name in ODD_NAMES:
        assert name in page.inner_text("#move")
        page.click("#next")
    assert page.locator("#board .target title").all_text_contents() == ODD_NAMES
    assert all(name in page.text_content("#candidates") for name in ODD_NAMES)


@pytest.mark.slow
@pytest.mark.parametrize("finished", [1, 3])
def test_a_running_campaign_is_reported_up_to_its_last_whole_row(cli, folder, finished):
    files = Folder(folder)
    lines = files.history.read_text().splitlines(keepends=True)
    files.history.write_text("".join(lines[: finished + 1]) + lines[finished + 1][:20])
    generation_path(folder, finished).write_text("not to be read")
    with locked(files.path):
        result = cli("report", folder)
    assert (result.status, result.out.strip()) == (0, str(folder / "report.html"))
    text = (folder / "report.html").read_text("utf-8")
    assert f"{finished}</span> of 4" in text
    assert ("only one generation" in text) == (finished == 1)
    assert take_snapshot(folder).champion.provenance["generation"] < finished


@pytest.mark.slow
def test_one_folder_and_seed_give_one_report_that_names_no_path_or_address(folder):
    text = write_report(folder, workers=1).read_text("utf-8")
    assert write_report(folder, workers=2).read_text("utf-8") == text
    assert write_report(folder, seed=1).read_text("utf-8") != text
    assert str(folder) not in text
    assert not re.search("https?://", text)


@pytest.mark.parametrize(
    ("name", "change", "says"),
    [
        ("config.yaml", None, "not a campaign folder"),
        ("history.csv", None, "no finished generation"),
        ("history.csv", lambda text: text.splitlines()[0] + "\n0,0.5", "no finished generation"),
        ("history.csv", lambda text: text.replace("\n1,", "\nnan,"), "line 3"),
    ],
)
def test_a_folder_that_cannot_be_reported_is_refused(cli, folder, name, change, says):
    path = folder / name
    path.write_text(change(path.read_text())) if change else path.unlink()
    result = cli("report", folder)
    assert result.status == 2
    assert says in result.err
    assert not (folder / "report.html").exists()


def test_a_long_history_is_sampled_and_keeps_its_ends(folder):
    header, row, *_ = Folder(folder).history.read_text().splitlines()
    rows = [f"{generation},{row.partition(',')[2]}" for generation in range(5000)]
    Folder(folder).history.write_text("\n".join([header, *rows]))
    history = take_snapshot(folder).history
    assert (len(history), history[0].generation, history[-1].generation) == (MOST_ROWS, 0, 4999)


def test_features_that_came_and_went_keep_their_rows():
    rules = rules_of("classic")
    early = strategy_of(rules, {"shoot": {"edge == 1": 1, "ship_chance > 0.1": 2}})
    late = strategy_of(rules, {"shoot": {"ship_chance > 0.1": -1, "ship_chance > 0.5": 2}})
    rows = weight_table(late, {0: early, 1: late}, []).kinds["shoot"]
    assert [(row.name, row.weight) for row in rows] == [
        ("ship_chance > 0.5", 2),
        ("ship_chance > 0.1", -1),
        ("edge == 1", None),
    ]


@pytest.mark.parametrize("mode", ["duel", "solo"])
def test_the_measurements_are_of_the_right_player(folder, mode):
    rules = rules_of("classic", 6, 7, [3, 2])
    placing = {"place": {"along_edge == 1": 20}} if mode == "duel" else {}
    good, bad = (
        strategy_of(rules, {"shoot": {"chance_ratio == 1": sign}} | placing, mode)
        for sign in (1, -1)
    )
    snapshot = take_snapshot(folder)
    champion = replace(snapshot.champion, rules=rules, mode=mode, player=good)
    with Arena(rules, mode, 1) as arena:
        trials = Trials(
            replace(snapshot, champion=champion, generations=[0, 9], _bests={0: bad, 9: good}),
            arena,
            0,
        )
        (best, first, *_), cross, fleet_map = (
            trials.showings(),
            trials.cross_table(),
            trials.fleet_map(),
        )
    assert cross.clear[1, 0]
    if mode == "duel":
        assert best.strength > first.strength
        assert cross.values[1, 0] == pytest.approx(1 - cross.values[0, 1])
        assert cross.values[1, 0] > 0.8
        assert fleet_map.shares.sum() == pytest.approx(5)
        assert not fleet_map.shares[1:-1, 1:-1].any()
    else:
        assert cross.values[1, 0] == pytest.approx(np.mean(best.scores - first.scores))
        assert cross.values[1, 0] < -5


@pytest.mark.slow
def test_the_true_ships_follow_an_enemy_that_moves(tmp_path, visit):
    rules = rules_of("seawars", 8, 7, [4, 3, 2])
    weights = {"shoot": {"always": 1}, "rotate": {"luck > 0.6": 2}, "move": {"luck < 0.3": 2}}
    (log, *_) = logged_games(rules, [strategy_of(rules, weights)] * 2, 1)
    (tmp_path / "log").write_text(json.dumps(log))
    page, game = visit(fleetcoach.replay(tmp_path / "log")), LoggedGame.of(log)
    assert {"move", "rotate"} <= {e["do"] for e in game.events if e["result"] == "done"}
    for seat in range(2):
        for step, request in game.turns(Player(contestant("random", rules, "duel")), seat):
            truth = [ship["cells"] for ship in request["view"]["ships"]]
            assert page.evaluate(f"fleetsAt({step})[{seat}]") == truth
