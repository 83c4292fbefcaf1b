import json
import threading
from contextlib import ExitStack
from itertools import product

import pytest
from playwright.sync_api import expect

from fleetcoach.web.catalog import Catalog
from fleetcoach.web.server import listen, new_server, url_of
from fleetcore.yaml_text import read_yaml
from fleetgames.shipped import DataFolder

SIDE = 4
CELLS = list(product(range(SIDE), repeat=2))
ODD_NAMES = ["<script>", "=1+1", "[red]"]
COMPILING_MS = 180_000


@pytest.fixture
def visit(browser, tmp_path):
    """Opens the page of a real server. Any error in the console fails the test."""
    errors = []

    def open_page(base, player=None, width=1200, **more):
        rules = {"base": base, "rows": SIDE, "columns": SIDE, "fleet": [["a", 2], ["b", 1]]}
        (tmp_path / "small.yaml").write_text(json.dumps(rules | more))
        listener = stack.enter_context(listen(0))
        server = new_server(Catalog(player, str(tmp_path / "small.yaml")), listener)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        page = browser.new_page(viewport={"width": width, "height": 800}, reduced_motion="reduce")
        stack.callback(page.close)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto(url_of(listener))
        page.errors = errors
        return page

    with ExitStack() as stack:
        yield open_page
    assert errors == []


def settle(page):
    page.wait_for_selector('body[aria-busy="false"]', timeout=COMPILING_MS)


def click(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def start(page, *options):
    click(page, *options, "Start game")
    settle(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def pick(page, cell):
    page.click('.active [data-cell="{},{}"]'.format(*cell))
    settle(page)


def is_over(page):
    return page.locator(".status.over").count() == 1


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_classic_duel_by_mouse_on_a_narrow_screen(visit):
    page = visit("classic", width=360)
    start(page)
    pick(page, (0, 3))  # slides back onto the board
    expect(page.locator(".log")).to_contain_text("Place a at C1, across")
    click(page, "Place the rest at random")
    settle(page)
    expect(page.locator(".active .cell:focus")).to_have_count(1)
    page.get_by_role("switch").click()
    settle(page)
    assert page.locator('[data-board="fleet1"] .ship').count() == 0
    pick(page, CELLS[0])
    expect(page.locator(".insight h3")).to_have_text("Why champion chose its last move")
    assert fits_the_window(page)
    for cell in CELLS[1:]:
        if not is_over(page):
            pick(page, cell)
    expect(page.locator(".prompt")).to_contain_text("win")
    assert page.locator('[data-board="fleet1"] .ship').count() == 2


def test_a_471_duel(visit):
    page = visit("471-arena", width=360, max_turns=2)
    start(page, "Second")
    press(page, "b", "3")
    expect(page.locator(".insight h3")).to_have_text("What champion would do in your seat")
    expect(page.locator(".score.theirs b")).to_have_text("?")
    assert fits_the_window(page)
    for cell in CELLS[:5]:
        if not is_over(page):
            pick(page, cell)
    if not is_over(page):
        press(page, "p")
    assert is_over(page)
    expect(page.locator(".log")).to_contain_text("Peek at A1 for 3")
    assert page.locator(".ship").count() == 2


def test_a_sea_wars_duel(visit):
    page = visit("seawars", "gunner", rows=8, max_turns=4, fleet=[["a", 3], ["b", 3]])
    start(page)
    assert page.locator(".ship").count() == 2
    cells = page.locator('.cell[aria-label*=", a"], .cell[aria-label*=", b"]')
    own = [
        tuple(map(int, each.split(",")))
        for each in cells.evaluate_all("all => all.map(each => each.dataset.cell)")
    ]
    front = max(own)  # nothing of ours lies south of it, but the enemy may
    pick(page, front)
    press(page, "s")
    if page.errors:
        expect(page.locator("#notice")).to_contain_text("in the way")
        page.errors.clear()
    else:
        expect(page.locator(".log")).to_contain_text("south")
    for column in range(SIDE):
        if not is_over(page):
            pick(page, (7, column))
    assert is_over(page)
    assert page.locator(".ship").count() == 4


def test_a_whole_game_by_keyboard_with_a_slip_and_a_reload(visit):
    page = visit("classic", fleet=[["a", 3]])
    page.get_by_role("button", name="Solo").press("Enter")
    page.get_by_role("button", name="Start game").press("Enter")
    settle(page)
    press(page, "Enter", "Enter")
    expect(page.locator("#notice")).to_have_text("That cell has been shot already.")
    assert "400" in page.errors.pop()
    page.reload()
    settle(page)
    expect(page.locator(".score b")).to_have_text("1")
    right, left = ["ArrowRight"] * 3, ["ArrowLeft"] * 3
    for arrow in [*right, "ArrowDown", *left, "ArrowDown", *right, "ArrowDown", *left]:
        if not is_over(page):
            press(page, arrow, " ")
    expect(page.locator(".prompt")).to_contain_text("The fleet is sunk!")


@pytest.mark.parametrize("base", ["471-arena", "classic", "seawars"])
def test_watching_by_step_and_then_by_itself(visit, base):
    page = visit(base, **({} if base == "classic" else {"max_turns": 4}))
    start(page, "Watch")
    press(page, "b", "n", "n")
    assert page.locator(".log li").count() == 2
    assert page.locator(".ship").count() >= 2
    expect(page.locator(".insight h3")).to_contain_text("Why champion")
    click(page, "Fast", "Auto-play")
    page.wait_for_selector(".status.over", timeout=COMPILING_MS)


def test_odd_names_show_as_text(visit, tmp_path):
    champion = read_yaml(DataFolder.CHAMPION.files()["classic-duel"])
    champion["features"] = dict.fromkeys(ODD_NAMES, "always")
    champion["weights"] = {"shoot": dict.fromkeys(ODD_NAMES, 1)}
    champion["provenance"] = {}
    (tmp_path / "<i>.yaml").write_text(json.dumps(champion))
    page = visit("classic", str(tmp_path / "<i>.yaml"), fleet=[[name, 2] for name in ODD_NAMES])
    start(page)
    expect(page.locator(".prompt")).to_contain_text("Place your <script>.")
    press(page, "x", "b")
    expect(page.locator(".active .fleet li")).to_have_text(ODD_NAMES)
    expect(page.locator(".candidate[open] li span:first-child")).to_have_text(ODD_NAMES)
    expect(page.locator(".score.theirs span")).to_have_text("<i> (yours)")
    assert page.locator("main script").count() == 0
