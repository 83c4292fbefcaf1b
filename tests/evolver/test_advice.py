import io
import random
import re
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import pytest

import fleetcoach
from benchmarks.advice import lines_of
from benchmarks.games import logged_games
from evaluator.interface.loading import load_rules
from fleetcore.errors import BadInputError
from fleetgames.battleship.cells import cell_name, parse_cell
from fleetgames.battleship.classic import people
from fleetgames.battleship.classic.advice import posterior
from fleetgames.battleship.classic.advice.position import ConflictError, read_position
from tests.oracles import all_fleets, cell_chances
from tests.support import SAMPLES, rules_of

CLASSIC = load_rules("classic")


def told(fleet, cells, rules):
    """The lines that a person would write down, shooting these cells at this fleet."""
    lines = []
    for count, cell in enumerate(cells, 1):
        ship = next((n for n, own in enumerate(fleet) if cell in own), None)
        answer = "miss" if ship is None else "hit"
        if ship is not None and rules.feedback != "silent" and fleet[ship] <= set(cells[:count]):
            answer = f"sunk {rules.names[ship]}"
            if rules.feedback == "revealed":
                answer += f" at {cell_name(min(fleet[ship]))}-{cell_name(max(fleet[ship]))}"
        elif ship is not None and rules.feedback == "named":
            answer += f" {rules.names[ship]}"
        lines.append(f"{cell_name(cell)} {answer}")
    return lines


def peoples_odds(rules, fleet):
    *rings, corner = people.WEIGHTS.values()
    doublings = 0
    for row, column in (cell for ship in fleet for cell in ship):
        gaps = row, column, rules.rows - 1 - row, rules.columns - 1 - column
        doublings += sum(sum(rings[gap:]) for gap in gaps) + corner * (gaps.count(0) == 2)
    return 2**doublings


@pytest.mark.slow
@pytest.mark.parametrize("feedback", ["named", "sunk", "revealed", "silent"])
@pytest.mark.parametrize(
    ("touching", "expect"), [(True, "uniform"), (False, "uniform"), (True, "people")]
)
def test_on_a_small_board_the_chances_and_the_water_are_exact(feedback, touching, expect):
    rules = rules_of("classic", 4, 5, [3, 2, 2], feedback=feedback, touching=touching)
    fleets, rng = all_fleets(rules), random.Random(1)
    board = list(product(range(4), range(5)))
    for shots in (0, 3, 6, 9, 12, 15):
        cells = rng.sample(board, shots)
        lines = told(rng.choice(fleets), cells, rules)
        odds = partial(peoples_odds, rules) if expect == "people" else lambda fleet: 1
        fitting = [(each, odds(each)) for each in fleets if told(each, cells, rules) == lines]
        exact = dict(zip(board, cell_chances(rules, fitting), strict=True))
        advice = fleetcoach.advise("density", rules, position=lines, expect=expect)
        expected = [0 if cell in cells else exact[cell] for cell in board]
        assert (advice.error, advice.expects) == (0, expect)
        # A player's odds are rounded to whole numbers.
        assert np.ravel(advice.chances) == pytest.approx(
            expected, rel=1e-3 * (expect == "people") + 1e-6
        )
        assert advice.water == [list(c) for c in board if c not in cells and not exact[c]]
        assert all(shot.chance > 0 for shot in advice.best)


def test_sampled_chances_agree_with_counted_ones(monkeypatch):
    rules = rules_of("classic-sunk", 6, 6, [4, 3, 2, 2])
    entries = read_position(["C3 hit", "D4 miss", "E2 hit"], rules)
    counted = posterior.posterior_of(rules, entries, odds := people.placement_odds(rules))
    monkeypatch.setattr(posterior, "COUNTING_STEPS", 0)
    sampled = posterior.posterior_of(rules, entries, odds)
    assert (counted.error, sampled.error > 0) == (0, True)
    assert sampled.chances == pytest.approx(counted.chances, abs=0.01)


def test_the_other_cells_advised_are_likely_ones():
    advice = fleetcoach.advise(position=["E5 hit"])
    assert min(shot.chance for shot in advice.best) > 0.2
    assert not re.search(r"than shooting [AJ](1|10),", advice.why)


@pytest.mark.parametrize(("player", "expect"), [("champion", "uniform"), ("adviser", "people")])
def test_the_advice_is_the_solo_champions_own_move(player, expect):
    (log,) = logged_games(CLASSIC, [player], 1)
    lines = lines_of(log["events"])
    for step in range(0, len(lines), 6):
        advice = fleetcoach.advise(
            rules=CLASSIC.document(), position=lines[:step], seed=log["seeds"][0], expect=expect
        )
        assert advice.best[0].action["cell"] == log["events"][step]["cell"]
    assert fleetcoach.advise(rules=CLASSIC.document(), position=lines).best == []


def test_by_default_it_expects_a_person_and_says_so(cli):
    Path("none.txt").write_text("")
    usual, uniform = (
        cli("advise", "--position", "none.txt", *more) for more in ([], ["--expect", "Uniform"])
    )
    assert ("a person hid" in usual.out, "at random" in uniform.out) == (True, True)
    chances = np.array(fleetcoach.advise().chances)
    assert chances[0].mean() > chances[3:7, 3:7].mean()
    with pytest.raises(BadInputError, match="people or uniform"):
        fleetcoach.advise(expect="robots")


@pytest.mark.parametrize("rules", [rules_of("classic", 30, 32, [20, 12, 2]), load_rules("russian")])
def test_on_other_boards_no_cell_is_expected_far_more_than_another(rules):
    chances = np.array(fleetcoach.advise(rules=rules.document()).chances)
    uniform = np.array(fleetcoach.advise(rules=rules.document(), expect="uniform").chances)
    assert 1 < chances[0].sum() / uniform[0].sum() < 3


@pytest.mark.parametrize("typed", ["c7", "C 7", "7C", "7 c", " c-7 ", "C,7", "\uff23\uff17"])
def test_cells_are_taken_as_people_type_them(typed):
    assert parse_cell(typed, CLASSIC) == 62
    assert read_position([f"{typed} MISS"], CLASSIC)[0].text == "C7 miss"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("K1 miss", "off the board"),
        ("A1", "needs its answer"),
        ("A1 mis", "Did you mean 'miss'"),
        ("A1 sunk 7", "no ship has the name or length"),
        ("A1 miss B2 miss", "one shot a line"),
        ("A1 sunk carrier at A1-B1", "is 2 long"),
        ("hello", "not a cell"),
    ],
)
def test_a_bad_line_is_named(line, says):
    with pytest.raises(BadInputError, match=f"line 2: .*{says}"):
        read_position(["E5 miss", line], CLASSIC)


@pytest.mark.parametrize(
    ("position", "conflict"),
    [
        (["B1 miss", "J9 miss", "A2 miss", "E5 hit", "A1 hit"], [1, 3, 5]),
        (["A1 hit patrol", "C3 miss", "J9 hit patrol"], [1, 3]),
        (["A1 hit", "B1 sunk 2", "E5 miss", "H8 hit", "H9 sunk 2"], [2, 5]),
        (["E5 miss", "F5 miss", "e5 hit"], [1, 3]),
    ],
)
def test_a_position_that_no_fleet_fits_names_the_entries_in_conflict(position, conflict):
    with pytest.raises(ConflictError) as raised:
        fleetcoach.advise(position=position)
    assert [entry.line for entry in raised.value.entries] == conflict


def test_a_file_as_people_save_it_reads_like_a_clean_one(cli):
    clean = SAMPLES / "position-1.txt"
    Path("saved.txt").write_text(clean.read_text().lower() + "\n\n", "utf-8-sig", newline="\r\n")
    first, second = (cli("advise", "--position", p, "--json").json for p in (clean, "saved.txt"))
    assert first["best"] == second["best"]
    assert first["best"][0]["cell"] in ("G2", "G4", "F3", "H3")
    assert len(first["fleet"]["ships"]) == 5


@pytest.mark.slow
def test_a_game_is_typed_shot_by_shot(cli, monkeypatch):
    typed = "b1 miss\n2A miss\nA1 hit\nE5 hit\nundo\nb1 hit\nmiss\nsave game.txt\nquit\nJ9 miss\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    result = cli("advise")
    advised = fleetcoach.advise(position=["B1 hit", "A2 miss"]).best[0].cell
    assert Path("game.txt").read_text().splitlines()[1:] == ["B1 hit", "A2 miss", f"{advised} miss"]
    assert (result.status, result.err.count("Not taken: no fleet can fit")) == (0, 1)
    assert "A fleet to place: carrier (5)" in result.out


def test_a_salvo_is_advised_whole_and_other_games_are_refused(cli):
    salvo = fleetcoach.advise(rules="salvo", position=["E5 miss"]).salvo
    assert len({*map(tuple, salvo)} - {(4, 4)}) == 5
    assert "advice is for classic" in cli("advise", "--rules", "seawars").err


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("1. E5 miss", "E5 miss"),
        ("12) 5E miss", "E5 miss"),
        ("- e5: miss", "E5 miss"),
        ("E5 \N{EN DASH} miss", "E5 miss"),
        ("E5 hit and sunk", "E5 sunk"),
        ("E5 hit, sunk 2", "E5 sunk 2"),
        ("E5 sunk the carrier", "E5 sunk carrier"),
        ("E5 sunk my Aircraft Carrier!", "E5 sunk carrier"),
        ("E5 sunk patrol boat", "E5 sunk patrol"),
        ("E5 hit destroyer (2)", "E5 hit destroyer 2"),
        ("E5 sunk destroyer at E5-F5", "E5 sunk destroyer 2 at E5-F5"),
    ],
)
def test_entries_are_taken_as_people_type_them(typed, tidy):
    (entry,) = read_position([typed], CLASSIC, fleet_is_known=False)
    assert (entry.text, entry.cell) == (tidy, 44)


def test_cyrillic_columns_are_read_and_answered_in_kind(cli):
    russian, (fifth, last) = load_rules("russian"), ("\u0414", "\u041a")
    lines = [f"{fifth}5 miss", f"{last.lower()}1 \u043c\u0438\u043c\u043e"]
    assert [entry.cell for entry in read_position(lines, russian)] == [44, 9]
    with pytest.raises(ConflictError, match="two alphabets"):
        read_position([*lines, "E7 miss"], russian)
    Path("game.txt").write_text("\n".join(lines), "utf-8")
    assert last in cli("advise", "--rules", "russian", "--position", "game.txt").out


@pytest.mark.parametrize(
    "rules", [None, "classic-sunk", {"base": "classic", "fleet": [5, 4, 3, 3, 2]}]
)
def test_a_name_on_which_editions_disagree_needs_its_length(rules):
    with pytest.raises(BadInputError, match="`destroyer 2` or `destroyer 3`"):
        fleetcoach.advise(rules=rules, position=["E5 hit destroyer"])


@pytest.mark.parametrize(("rules", "ship"), [(None, "destroyer 2"), ("classic-boxed", "destroyer")])
def test_the_boxed_games_destroyer_has_two_cells(rules, ship):
    advice = fleetcoach.advise(
        rules=rules, position=[f"E5 hit {ship}", "E4 miss", "E7 miss", "C5 miss"], expect="uniform"
    )
    assert advice.chances[4][5] == pytest.approx(0.436, abs=0.01)


def typed_at_advise(cli, monkeypatch, text, *options):
    monkeypatch.setattr("sys.stdin", io.StringIO(text))
    return cli("advise", *options)


def test_a_cell_is_never_taken_for_an_answer_or_a_command(cli, monkeypatch):
    Path("wide.yaml").write_text("{base: classic, columns: 22}")
    typed = "H 3\nQ 5 miss\nU 2 miss\nh 7 miss\nsave game.txt\n"
    result = typed_at_advise(cli, monkeypatch, typed, "--rules", "wide.yaml")
    assert "H3 needs its answer" in result.err
    assert Path("game.txt").read_text().splitlines()[1:] == ["Q5 miss", "U2 miss", "H7 miss"]


@pytest.mark.slow
def test_a_saved_game_is_replaced_only_by_its_own_continuation(cli, monkeypatch):
    typed_at_advise(cli, monkeypatch, "A1 miss\nsave game.txt\n")
    Path("game.txt").write_text(Path("game.txt").read_text(), "utf-8-sig", newline="\r\n")
    typed = "save game.txt\nsave .\nload game.txt\nB2 miss\nsave game.txt\n"
    result = typed_at_advise(cli, monkeypatch, typed)
    assert ("holds another game" in result.err, "is a folder" in result.err) == (True, True)
    assert Path("game.txt").read_text().splitlines()[1:] == ["A1 miss", "B2 miss"]
    edited = Path("game.txt").read_text() + "# a close game\n"
    Path("game.txt").write_text(edited)
    typed_at_advise(cli, monkeypatch, "load game.txt\nsave game.txt\n")
    assert Path("game.txt").read_text() == edited
