import json
import re
from itertools import product

import pytest
from playwright.sync_api import expect

from evaluator.interface.loading import load_rules
from fleetcore.shipped import DataFolder
from fleetcore.yaml_text import read_yaml
from tests.browsers import PHONE, Keyboard, Pointer, both_screens, cell

pytestmark = pytest.mark.slow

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


def boxes(window, selector):
    return window.each(
        selector, "(({x, y}) => [x + scrollX, y + scrollY])(it.getBoundingClientRect())"
    )


def unexplained_marks(window):
    on_board, in_key = (set(window.each(f"{at} .mark", "it.className")) for at in (".sea", ".key"))
    return on_board - in_key


@both_screens
def test_a_champion_meets_any_of_its_generations(site, open_page, tiny_campaign, phone):
    players = str(tiny_campaign), f"{tiny_campaign}@0"
    window = open_page(site.serve("471-arena", *players, max_turns=3), phone)
    offered = window.each('[name="rival"] option', "it.value")
    assert {f"campaign@{number}" for number in range(4)} <= set(offered)
    window.page.select_option('[name="rival"]', "campaign@2")
    click(window, "Start game", "Step")
    assert window.each(".score span", "it.textContent") == ["campaign (yours)", "campaign@2"]
    assert window.each(".score span", "it.scrollWidth <= it.clientWidth") == [True, True]


@both_screens
@pytest.mark.parametrize("base", SHORT)
def test_step_stays_under_the_pointer_and_counts_every_click(site, open_page, base, phone):
    fleet = [["a", 4], ["b", 3]]  # ten moves cannot sink it, which would take the button away
    window = open_page(site.serve(base, rows=8, columns=8, fleet=fleet), phone)
    click(window, "Watch", "Start game")
    press(window, "b")
    place, first = window.middle('[data-focus="n"]'), boxes(window, '[data-focus="n"]')
    for count in range(1, 11):
        window.page.mouse.move(*place)
        window.page.mouse.down(click_count=count)
        window.page.mouse.up(click_count=count)
    window.settle()
    assert boxes(window, '[data-focus="n"]') == first
    assert site.moves() == [10]
    assert not unexplained_marks(window)


@both_screens
@pytest.mark.parametrize("name", ["Skip the", "Do it"])
def test_quick_clicks_are_all_played(site, open_page, name, phone):
    window = open_page(site.serve("471-arena", "hunter", rows=8, columns=8), phone)
    click(window, "Start game")
    press(window, "b")
    window.page.get_by_role("button", name=name).click(click_count=3)
    window.settle()
    assert site.moves() == [6]
    assert not unexplained_marks(window)


@both_screens
def test_one_more_enter_keeps_the_result_and_a_rematch_offers_the_fleet(site, open_page, phone):
    window = open_page(site.serve("classic", "random"), phone)
    click(window, "Start game")
    fleet = window.each('.cell[aria-label*=", "]', "it.ariaLabel")
    click(window, "Start the battle")
    for place in CELLS:
        if not window.count(".status.over"):
            Keyboard(window).pick(place)
    press(window, "Enter")
    assert window.count(".status.over") == 1
    assert not unexplained_marks(window)
    click(window, "Rematch", "Take back", "Same fleet")
    assert window.each('.cell[aria-label*=", "]', "it.ariaLabel") == fleet


@both_screens
def test_the_start_screen_reaches_every_game_that_the_server_has(site, open_page, phone):
    window = open_page(site.serve("471-arena"), phone)
    for steps in range(1, 6):
        click(window, "Watch", "Start game", *["Step"] * steps, "Menu")
    window.page.evaluate("localStorage.clear()")
    window.page.reload()
    window.settle()
    labels = window.each('a[href^="#"]', "it.textContent")
    assert [re.search(r"(\d) moves?", each)[1] for each in labels] == list("54321")
    window.page.get_by_text("2 earlier games").click()
    window.page.get_by_role("link", name="1 move,").click()
    window.wait_for(".log")


@both_screens
def test_an_aim_is_taken_back_and_each_shot_of_a_salvo_is_explained(site, open_page, phone):
    window = open_page(site.serve("salvo"), phone)
    click(window, "Start game", "Start the battle")
    press(window, "b")
    shoot(window, (0, 0), (0, 0))
    assert window.count(".active .mark.aim") == 0
    shoot(window, (1, 1), (2, 2))
    assert re.findall("[A-D][1-4]:", window.text(".story.latest .ours")) == ["B2:", "C3:"]
    assert window.count(".why") == window.text(".story.latest .theirs").count(":") > 0


@both_screens
def test_the_water_round_a_wreck_is_marked_where_ships_may_not_touch(site, open_page, phone):
    window = open_page(site.serve("russian", rows=5, columns=5, fleet=[["a", 2], ["b", 2]]), phone)
    click(window, "Solo", "Start game")
    for place in product(range(5), repeat=2):
        if "sank" not in window.text(".log"):
            shoot(window, place)
    wreck = window.each(".sea .mark.hit", "it.parentElement.dataset.cell.split(',').map(Number)")[
        -1
    ]
    around = [
        (r, c)
        for r, c in product(range(5), repeat=2)
        if max(abs(r - wreck[0]), abs(c - wreck[1])) < 2
    ]
    assert all(window.count(f"{cell(*place)} .mark") for place in around)
    assert not unexplained_marks(window)


@both_screens
def test_a_sure_peek_outlasts_a_cheap_one_and_the_turns_are_counted(site, open_page, phone):
    window = open_page(site.serve("471-arena", "idle", max_turns=9, idle_turns=8), phone)
    click(window, "Start game")
    for price in "51":
        press(window, price)
        shoot(window, (0, 0))
        press(window, "p", "p")
    assert "peek for 5 saw" in window.each(cell(0, 0), "it.ariaLabel")[0]
    press(window, "p", "p", "p")
    assert window.text(".prompt em") == "6 turns left · 3 of 8 quiet"


def test_on_a_phone_sea_wars_has_large_cells_and_a_shot_is_confirmed(site, open_page):
    window = open_page(site.serve("seawars", **load_rules("seawars").document()), phone=True)
    click(window, "Start game")
    press(window, "b")
    assert window.each(cell(0, 0), "it.offsetWidth")[0] >= 30
    finger = Pointer(window, "touch")
    finger.pick((18, 2))
    assert (window.text(".log"), window.text(".prompt > span")) == ("", "Tap C19 again to fire.")
    finger.pick((18, 2))
    assert "You fired at C19" in window.text(".log")
    seen = window.each(".prompt, .nearby, .controls button", "it.getBoundingClientRect().toJSON()")
    assert all(0 <= box["top"] < box["bottom"] <= PHONE["height"] for box in seen)
    assert window.page.locator(".fleet").is_visible()


@both_screens
def test_a_habit_of_hiding_on_the_edge_is_told(site, open_page, phone):
    window = open_page(site.serve("classic", rows=7, columns=7, fleet=[["a", 3]]), phone)
    click(window, "Start game")
    for place in [(0, 0), (6, 4), (0, 3), (6, 1), (0, 4)]:
        if window.count(".status.over"):
            click(window, "Rematch")
        if window.count(".ship.down"):
            press(window, "r")
        press(window, "t")
        shoot(window, place)
        click(window, "Start the battle", "Resign", "Yes, resign")
    assert "It expects more of your ships on the edge." in window.text(".habits")
