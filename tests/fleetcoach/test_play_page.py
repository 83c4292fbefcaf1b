import json
from itertools import product

import pytest
from playwright.sync_api import expect

from fleetcore.shipped import DataFolder
from fleetcore.yaml_text import read_yaml
from tests.browsers import PHONE, Pointer, cell

CELLS = list(product(range(4), repeat=2))
ODD_NAMES = ["<script>", "=1+1", "[red]"]
SHORT = {"classic": {}, "471-arena": {"max_turns": 3}, "seawars": {"max_turns": 3}}


def click(window, *names):
    for name in names:
        window.page.get_by_role("button", name=name, exact=True).click()
        window.settle()


def press(window, *keys):
    for key in keys:
        window.key(key)
        window.settle()


def shoot(window, *places):
    for place in places:
        if not window.count(".status.over"):
            Pointer(window, "mouse").pick(place)


def shots_fired(window):
    return window.text(".log").count("You fired")


@pytest.fixture
def battle(site, open_page):
    """A classic duel against `random`, with both fleets placed."""
    window = open_page(site.serve("classic", "random", fleet=[["a", 4]]))
    click(window, "Start game", "Start the battle")
    return window


@pytest.mark.parametrize("base", SHORT)
def test_no_screen_has_a_serious_barrier(site, open_page, barriers, base):
    window = open_page(site.serve(base, **SHORT[base]))
    assert barriers(window.page) == []
    click(window, "Start game")
    press(window, "b")
    assert barriers(window.page) == []
    click(window, "Rules")
    assert "Aim" in window.text("dialog[open]")
    assert barriers(window.page) == []
    click(window, "Close", *["Start the battle"] * (base == "classic"))
    window.page.get_by_role("button", name="Do it").click()
    window.settle()
    assert "You" in window.text(".log")
    click(window, "Resign", "Yes, resign")
    assert "You resigned." in window.text("#spoken")
    assert barriers(window.page) == []


@pytest.mark.parametrize("game", ["Classic", "Battleship 471"])
def test_on_a_phone_the_prompt_board_result_and_controls_share_a_screen(site, open_page, game):
    window = open_page(site.serve("classic"), phone=True)
    window.page.locator(".games button", has_text=game).tap()
    window.page.locator(".presets button").nth(int(game == "Classic")).tap()
    click(window, "Start game", *["Start the battle"] * (game == "Classic"))
    for column in range(2):
        Pointer(window, "touch").pick((9, column))
    parts = ".prompt, .active .sea, .story.latest li, .controls button"
    boxes = window.each(parts, "it.getBoundingClientRect().toJSON()")
    assert len(boxes) > 2
    assert min(box["top"] for box in boxes) >= 0
    assert max(box["bottom"] for box in boxes) <= PHONE["height"]
    assert window.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_ships_are_taken_back_and_laid_again_and_a_reload_keeps_them(site, open_page):
    window = open_page(site.serve("classic", touching=False))
    click(window, "Start game", "Take back", "b", "Take back")
    expect(window.page.get_by_role("button", name="Start the battle")).to_be_disabled()
    shoot(window, (0, 0), (1, 1))
    assert "may not touch" in window.text("#notice")
    shoot(window, (2, 2))
    window.page.reload()
    window.settle()
    laid = window.each('.cell[aria-label*=", "]', "it.ariaLabel")
    assert laid == ["A1, b", "C3, a", "D3, a"]
    window.page.get_by_role("button", name="Start the battle").dblclick()
    window.settle()
    assert (window.text(".log"), window.count(".boards .board")) == ("", 2)


def test_a_double_click_spends_one_move(site, open_page):
    window = open_page(site.serve("471-arena"))
    click(window, "Start game")
    window.page.dblclick(cell(0, 0), delay=120)
    window.settle()
    assert window.text(".log").count("A1") == 1


def test_back_a_reload_and_a_second_tab_lose_nothing(battle, open_page):
    shoot(battle, (0, 0))
    address = battle.page.url
    battle.page.go_back()
    battle.page.get_by_role("link", name="Resume").click()
    battle.wait_for(".log")
    press(battle, "b")
    battle.page.reload()
    battle.settle()
    assert (shots_fired(battle), battle.count(".insight")) == (1, 1)
    other = open_page(address)
    shoot(other, (0, 1))
    expect(battle.page.locator(".log")).to_contain_text("You fired at B1")
    shoot(battle, (0, 1))
    assert (battle.text("#notice"), shots_fired(battle)) == ("That cell has been shot already.", 2)


def test_a_game_outlives_its_server(battle, site):
    shoot(battle, (0, 0))
    before = battle.text(".log")
    site.stop()
    shoot(battle, (0, 1))
    assert "does not answer" in battle.text("#notice")
    site.start()
    shoot(battle, (0, 2))
    assert battle.text(".log").endswith(before)
    assert "You fired at C1" in battle.text(".log")


def test_a_salvo_is_aimed_whole_before_any_answer(site, open_page):
    window = open_page(site.serve("salvo"))
    click(window, "Start game", "Start the battle")
    shoot(window, (0, 0))
    assert "aim shot 2 of 2" in window.text(".prompt")
    assert (window.count(".active .mark.aim"), window.text(".log")) == (1, "")
    shoot(window, (3, 3))
    assert "; D4: " in window.text(".story.latest .ours")
    assert window.count(".active .mark.aim") == 0


def test_a_rematch_shows_what_the_champion_has_learned(site, open_page):
    window = open_page(site.serve("classic"))
    click(window, "Start game")
    for games in ("1 game", "2 games"):
        click(window, "Start the battle")
        shoot(window, *CELLS)
        assert f"learned of you in {games}" in window.text(".habits")
        click(window, "Rematch")
    assert "game 3" in window.text(".prompt")


@pytest.mark.parametrize("base", SHORT)
def test_watching_by_step_and_then_by_itself(site, open_page, base):
    window = open_page(site.serve(base, **SHORT[base]))
    click(window, "Watch", "Start game")
    press(window, "b", "n", "n")
    assert window.count(".ship") >= 2
    assert "Why champion" in window.text(".insight h3")
    if base == "classic":  # the second seat has just placed, on its own board
        assert window.each(".rank.best", "it.closest('.board').dataset.board") == ["fleet1"]
    click(window, "Fast", "Auto-play")
    window.wait_for(".status.over")


def test_odd_names_show_as_text(site, open_page, tmp_path):
    champion = read_yaml(DataFolder.CHAMPION.files()["classic-duel"])
    champion |= {"features": {"odd": "always"}, "words": {"odd": "<script>"}}
    champion |= {"weights": {"shoot": {"odd": 1}}, "provenance": {}}
    (tmp_path / "<i>.yaml").write_text(json.dumps(champion))
    fleet = [[name, 2] for name in ODD_NAMES]
    window = open_page(site.serve("classic", str(tmp_path / "<i>.yaml"), fleet=fleet))
    click(window, "Start game")
    assert window.each(".dock button", "it.textContent") == ODD_NAMES
    press(window, "s", "b")
    assert window.each(".active .fleet li", "it.textContent") == ODD_NAMES
    assert "<script>" in window.text(".features")
    assert window.text(".score.theirs span") == "<i> (yours)"
    assert window.count("main script") == 0
