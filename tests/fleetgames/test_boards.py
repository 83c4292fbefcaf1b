import json

import pytest

from fleetcore.errors import BadInputError
from fleetgames.battleship.boards.documents import read_board, read_boards
from tests.support import rules_of


def board(first, second, name="s1"):
    return {"ships": [{"name": "s0", "cells": first}, {"name": name, "cells": second}]}


@pytest.mark.parametrize(
    "form", ["[\n{0},\n{0}\n]", "# two boards\n{0},\n\n{0},\n", "```json\n{0}\n{0}\n```"]
)
def test_a_boards_file_as_people_write_it(tmp_path, form):
    (tmp_path / "boards").write_text(form.format(json.dumps(board([[0, 0], [1, 0]], [[3, 3]]))))
    assert (
        list(read_boards(tmp_path / "boards", rules_of("471-arena", 4, 4, [2, 1]))) == [[1, 30]] * 2
    )


def test_cells_and_ships_may_come_in_any_order():
    given = {"ships": board([[1, 0], [0, 0]], [[3, 3]])["ships"][::-1]}
    assert read_board(given, rules_of("471-arena", 4, 4, [2, 1])) == [1, 30]


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        (board([[0, 3], [1, 0]], [[3, 3]]), "side by side"),
        (board([[0, 0], [0, 2]], [[3, 3]]), "side by side"),
        (board([[0, 0]], [[3, 3]]), "list of 2"),
        (board([[0, 0], [0, 1]], [[4, 0]]), "on the 4 x 4 board"),
        (board([[0, 0], [0, 1]], [[0, True]]), "on the 4 x 4 board"),
        (board([[0, 0], [0, 1]], [[0, 1]]), "overlap"),
        (board([[0, 0], [0, 1]], [[1, 2]]), "touch"),
        (board([[0, 0], [0, 1]], [[3, 3]], "s0"), "twice"),
        ({"ships": []}, "missing"),
        ([], "must look like"),
    ],
)
def test_bad_boards_are_explained(given, complaint):
    with pytest.raises(BadInputError, match=complaint):
        read_board(given, rules_of("471-arena", 4, 4, [2, 1], touching=False))
