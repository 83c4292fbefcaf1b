import pytest

from evaluator.interface.loading import load_rules
from tests.browsers import Pointer

pytestmark = pytest.mark.slow


@pytest.fixture(params=[False, True], ids=["desktop", "phone"])
def window(site, open_page, request):
    url = site.serve("classic", **load_rules("classic").document())
    return open_page(f"{url}advise", phone=request.param)


def tap(window, *names):
    for name in names:
        if isinstance(name, tuple):
            Pointer(window, "mouse").pick(name)
        else:
            window.page.get_by_role("button", name=name, exact=True).click()
            window.settle()


def marked(window, style):
    return window.each(f".active .mark.{style}", "it.parentElement.ariaLabel.split(',')[0]")


def test_entries_are_made_mended_undone_and_kept_over_a_reload(window, barriers):
    assert window.each(".answers", "it.getBoundingClientRect().bottom <= innerHeight")[0]
    tap(window, (0, 1), "Miss", (1, 0), "Miss", (5, 5), "Hit", "Not told")
    assert marked(window, "water") == ["A1"]
    assert window.text("#spoken").split()[1] in ("E6:", "G6:", "F5:", "F7:")
    tap(window, (0, 1), "Hit", "patrol (2)")
    window.page.reload()
    window.settle()
    assert (marked(window, "hit"), marked(window, "water")) == (["B1", "F6"], [])
    tap(window, "Undo")
    assert marked(window, "miss") == ["B1", "A2"]
    window.page.locator("summary", has_text="Board and fleet").click()
    assert barriers(window.page) == []


def test_entries_in_conflict_are_marked_and_no_shot_is_advised(window):
    tap(window, (0, 1), "Miss", (7, 7), "Miss", (1, 0), "Miss", (0, 0), "Hit", "Not told")
    assert marked(window, "conflict") == ["A1", "B1", "A2"]
    assert window.count(".why, .rank") == 0
    tap(window, (1, 0), "Remove")
    assert window.text("#spoken") == "Shoot A2: 100% to hit."


def test_the_board_and_fleet_can_be_changed_but_not_to_nonsense(window):
    window.page.locator("summary", has_text="Board and fleet").click()
    window.page.get_by_label("Rows").fill("3")
    window.page.get_by_label("Columns").fill("4")
    tap(window, "Use these rules")
    assert "cannot fit in 3 x 4" in window.text(".rules .refusal")
    assert window.count(".active .cell") == 100
    window.page.get_by_label("Each ship's length").fill("3, 2")
    tap(window, "Use these rules")
    assert window.count(".active .cell") == 12
    assert "exact" in window.text(".insight")


def choose_rules(window, title):
    window.page.locator("summary", has_text="Board and fleet").click()
    options = window.page.get_by_label("Start from").locator("option").all_inner_texts()
    window.page.get_by_label("Start from").select_option(
        next(o for o in options if o.startswith(title))
    )
    tap(window, "Use these rules")


def test_a_salvo_stays_until_its_cells_are_answered(window):
    choose_rules(window, "Salvo")
    salvo = marked(window, "aim")
    tap(window, "Hit", "Miss", "Miss", "Miss", "Miss")
    assert sorted(marked(window, "hit") + marked(window, "miss")) == sorted(salvo)
    assert len(salvo) == len(marked(window, "aim")) == 5
    tap(window, "Miss", "Not fired")
    assert len(marked(window, "aim")) == 5


def test_a_forgotten_hit_may_follow_its_sinking_and_any_entry_can_be_tapped(window):
    tap(window, (0, 1), "Sunk", "2")
    assert marked(window, "conflict") == ["B1"]
    tap(window, (0, 0), "Hit", "Not told")
    assert (marked(window, "conflict"), "entered after" in window.text(".why")) == ([], True)
    window.page.locator("summary", has_text="2 shots so far").click()
    tap(window, "1. B1 sunk 2")
    assert "Mend B1" in window.text(".answers")


def test_other_rules_and_a_new_game_start_afresh(window):
    def fleet():
        return window.each('[data-board="suggested"] .ship', "it.style.cssText")

    first = fleet()
    tap(window, (0, 0), "Hit", "carrier (5)")
    assert fleet() == first
    tap(window, "New game")
    assert fleet() != first
    tap(window, "Undo")
    choose_rules(window, "Russian")
    assert (marked(window, "hit"), window.count(".status.trouble")) == ([], 0)
