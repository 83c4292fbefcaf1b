"""Every game is played to its end, in each browser and by each means."""

from itertools import cycle, product

import pytest

from tests.browsers import DESKTOP, PHONE, Firefox, Keyboard, Pointer

pytestmark = pytest.mark.slow

CELLS = list(product(range(4), repeat=2))


@pytest.fixture(scope="module")
def firefox():
    window = Firefox()
    yield window
    window.driver.quit()


@pytest.fixture(params=product(["chromium", "firefox"], ["mouse", "keys", "touch"]), ids="-".join)
def begin(request, site):
    """Starts a game, and gives the window and the hand that works it."""
    name, means = request.param

    def begun(*rules, **more):
        url, phone = site.serve(*rules, **more), means == "touch"
        if name == "firefox":
            window = request.getfixturevalue("firefox").open(url, PHONE if phone else DESKTOP)
        else:
            window = request.getfixturevalue("open_page")(url, phone)
        window.settle()
        hand = Keyboard(window) if means == "keys" else Pointer(window, means)
        hand.choose('[data-focus="Start game"]')
        return window, hand

    return begun


def is_over(window):
    return window.count(".status.over") == 1


def cells_of(window, ship):
    found = window.each(f'.active .cell[aria-label*=", {ship}"]', "it.dataset.cell")
    return [tuple(map(int, each.split(","))) for each in found]


def assert_announced(window):
    spoken = window.text("#spoken[aria-live]")
    assert window.each(".story.latest li", "it.textContent")[-1] in spoken
    assert spoken.endswith(window.text(".prompt > span"))


def test_classic(begin):
    window, hand = begin("classic", fleet=[["a", 3]])
    first, _, last = cells_of(window, "a")
    if first[0] != last[0]:
        hand.choose('[data-focus="r"]')
    first, *_ = cells_of(window, "a")
    row = (first[0] + 2) % 4
    hand.carry(first, (row, 1))
    assert cells_of(window, "a") == [(row, 1), (row, 2), (row, 3)]
    hand.choose('[data-focus="s"]')
    assert window.count('[data-board="fleet1"] .ship') == 0
    for place in CELLS:
        if not is_over(window):
            hand.pick(place)
            assert_announced(window)
    assert "fleet went down in" in window.text("#spoken")
    assert f"{row},3" in window.each('[data-board="fleet0"] [title*=", a"]', "it.dataset.cell")
    assert window.count('[data-board="fleet1"] .ship') == 1


def test_battleship_471(begin):
    window, hand = begin("471-arena", max_turns=2)
    hand.choose('[data-focus="3"]')
    assert window.text(".score.theirs b") == "?"
    for place in CELLS[:5]:
        if not is_over(window):
            hand.pick(place)
    if not is_over(window):
        hand.choose('[data-focus="p"]')
    assert is_over(window)
    assert_announced(window)
    assert "You peeked at A1 for 3" in window.text(".log")
    assert "Tenths destroyed" in window.text(".account")
    assert window.count(".ship") == 2


def test_sea_wars(begin):
    window, hand = begin("seawars", "gunner", rows=8, max_turns=4, fleet=[["a", 3], ["b", 3]])
    assert window.count(".ship") == 2
    for column in cycle(range(4)):
        hand.pick((7, column))
        if window.count(".active .mark.aim"):
            hand.pick((7, column))
        if is_over(window):
            break
    assert_announced(window)
    assert "You fired at A8" in window.text(".log")
    assert window.count(".ship") == 4
