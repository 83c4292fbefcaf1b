"""Patterns: how they are read, and the compiled counts against a plain-Python oracle."""

from itertools import islice, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fleetcoach
from benchmarks.games import logged_games
from evaluator.interface.registry import engine_type
from evaluator.players.champion import StoredChampion, load_champion, read_genome
from evaluator.players.feature_files import read_feature
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from tests.support import rules_of, state_of

CLASSIC = engine_type("classic")
MEANINGS = {"open": {"untried", "hit"}}


def genome_of(game, kind, *expressions, weight=1):
    features = {f"f{n}": each for n, each in enumerate(expressions)}
    return read_genome(game, "all", features, {kind: dict.fromkeys(features, weight)})


def pictures(words):
    """Rows of words, with one `*` and at least one plane."""

    @st.composite
    def draw_one(draw):
        shape = draw(st.sampled_from([(1, 2), (1, 3), (1, 6), (2, 2), (2, 3), (3, 3), (6, 1)]))
        planes = [*words, *(f"!{each}" for each in words)]
        cells = draw(st.lists(st.sampled_from([*planes, *"." * 12]), min_size=9, max_size=9))
        cells = draw(
            st.permutations(["*", draw(st.sampled_from(planes)), *cells][: np.prod(shape)])
        )
        return np.array(cells, object).reshape(shape)

    return draw_one()


def text_of(picture):
    return f"pattern({' / '.join(map(' '.join, picture))})"


def count_fits(picture, board, cell, meanings=MEANINGS, directed=False):
    """`board` maps each cell to its word."""
    turns = [picture] if directed else [np.rot90(picture, n) for n in range(4)]
    distinct = set()
    for each in (*turns, *map(np.fliplr, turns)):
        (top,), (left,) = np.nonzero(each == "*")
        distinct.add(
            frozenset((r - top, c - left, w) for (r, c), w in np.ndenumerate(each) if w not in "*.")
        )

    def holds(down, right, word):
        name, found = word.lstrip("!"), board.get((cell[0] + down, cell[1] + right), "off")
        return (found in meanings.get(name, {name})) != word.startswith("!")

    return sum(all(holds(*each) for each in variant) for variant in distinct)


def decisions(rules, players, genome, seat=0):
    game = LoggedGame.of(logged_games(rules, players, 1)[0])
    player = Player(genome)
    for step, request in game.turns(player, seat):
        yield game.events[:step], request, player.score_all(request), player


@pytest.mark.slow
@given(
    picture=pictures(["untried", "miss", "hit", "wreck", "off", "open"]),
    size=st.sampled_from([(2, 7), (5, 4), (10, 10), (11, 13), (32, 32)]),
)
def test_a_shot_counts_each_distinct_variant_that_fits(picture, size):
    rules = rules_of("classic", *size, [3, 2], feedback="revealed")
    genome = genome_of("classic", "shoot", text_of(picture))
    every = max(rules.cells // 25, 1) ** 2 // 8 + 1
    for events, _, scored, _ in islice(decisions(rules, ["hunt"], genome), 0, 150, every):
        board = dict.fromkeys(np.ndindex(size), "untried")
        for event in events:
            board[tuple(event["cell"])] = "miss" if event["result"] == "miss" else "hit"
            board |= dict.fromkeys(map(tuple, event.get("cells", ())), "wreck")
        cells = [divmod(each, size[1]) for each in scored.choices[:60, 2]]
        expected = [count_fits(picture, board, each) for each in cells]
        assert (scored.scores[:60] / 1000).tolist() == scored.true[:60, 0].tolist() == expected
        assert scored.scores[scored.chosen] == scored.scores.max()


@pytest.mark.slow
@given(picture=pictures(["open", "ship", "off"]))
def test_a_placement_counts_the_pattern_at_each_of_its_cells(picture):
    rules = rules_of("classic", 5, 6, [4, 3, 1])
    genome = genome_of("classic", "place", text_of(picture), weight=0.25)
    board = dict.fromkeys(np.ndindex(5, 6), "open")
    player = Player(genome)
    player.start(rules, "duel", 0, 1)
    for name, length in rules.fleet:
        decision = player.decide({"phase": "place", "ship": name}, most=100)

        def cells_of(action, length=length):
            (row, column), down = action["cell"], action["down"]
            return [(row + n * down, column + n * (not down)) for n in range(length)]

        for each in decision.candidates:
            counts = [count_fits(picture, board, cell, {}) for cell in cells_of(each.action)]
            assert each.score == 0.25 * sum(counts)
        board |= dict.fromkeys(cells_of(decision.action), "ship")


@pytest.mark.slow
@given(picture=pictures(["miss", "own", "off"]), seat=st.sampled_from([0, 1]))
def test_in_sea_wars_a_pattern_faces_the_opponent_and_is_only_mirrored(picture, seat):
    rules = rules_of("seawars", 8, 6, [3, 2])
    genome = genome_of("seawars", "shoot", text_of(picture))
    for events, _, scored, player in islice(
        decisions(rules, ["gunner"] * 2, genome, seat), 0, 9, 4
    ):
        own = state_of(player).chart.own[:48].reshape(8, 6)
        board = {cell: "own" if own[cell] >= 0 else "other" for cell in np.ndindex(8, 6)}
        for event in (each for each in events if each["seat"] == seat):
            board[tuple(event["cell"])] = event["result"]
        facing = picture if seat else np.flipud(picture)  # seat 0 starts in the top rows
        for (kind, _, cell), count in zip(scored.choices, scored.true[:, 0], strict=True):
            expected = count_fits(facing, board, divmod(cell, 6), {}, True) if kind == 0 else 0
            assert count == expected


def test_in_471_a_pattern_joins_the_price_of_a_peek_and_a_measure_of_the_cell():
    rules, picture = rules_of("471-course", 5, 5, [3, 2]), np.array([["!untried", "*"]], object)
    genome = genome_of(
        "battleship471", "peek", f"{text_of(picture)} and paid >= 4 and own_peeks < 1"
    )
    for events, _, scored, _ in decisions(rules, ["hunter"], genome):
        peeked = {tuple(each["cell"]) for each in events if each["do"] == "peek"}
        board = dict.fromkeys(np.ndindex(5, 5), "untried") | {tuple(e["cell"]): "x" for e in events}
        for (kind, option, at), score in zip(scored.choices, scored.scores, strict=True):
            cell = divmod(at, 5)
            applies = kind == 0 and option >= 3 and cell not in peeked
            assert score == 1000 * applies * count_fits(picture, board, cell)


def test_two_patterns_multiply_their_counts():
    genome = genome_of("classic", "shoot", "pattern(off *) and pattern(untried *)")
    _, _, scored, _ = next(decisions(rules_of("classic", 3, 3, [2]), ["hunt"], genome))
    counts = dict(zip(scored.choices[:, 2], scored.true[:, 0], strict=True))
    assert [counts[cell] for cell in (0, 1, 4)] == [2 * 2, 1 * 3, 0 * 4]


def test_a_player_that_reads_no_chance_still_shows_the_right_ones():
    rules = rules_of("classic", 6, 6, [3, 3, 2], feedback="revealed")
    genomes = (
        genome_of("classic", "shoot", each) for each in ("pattern(hit *)", "ship_chance > 0")
    )
    for by_sight, by_belief in zip(*(decisions(rules, ["hunt"], g) for g in genomes), strict=True):
        assert state_of(by_sight[-1]).by_sight
        assert by_sight[-1]._seat.agent.chances() == pytest.approx(
            by_belief[-1]._seat.agent.chances()
        )


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("PATTERN( Hit  hit * )", "pattern(hit hit *)"),
        (
            "shortest_length == 3 && pattern(open*open)",
            "pattern(open * open) and shortest_length == 3",
        ),
        ("pattern(. . . / . ! wreck . / . . *)", "pattern(!wreck . / . *)"),
    ],
)
def test_a_pattern_is_read_as_people_type_it_and_saved_as_it_was_meant(tmp_path, written, stored):
    genome = genome_of("classic", "shoot", written)
    StoredChampion(rules_of("classic"), "solo", genome).save(tmp_path / "a.yaml")
    assert f"f0: {stored}" in (tmp_path / "a.yaml").read_text()
    assert load_champion(tmp_path / "a.yaml").player == genome


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("pattern(hit hit)", "exactly one `\\*`"),
        ("pattern(* *)", "exactly one"),
        ("pattern(. *)", "must name a plane"),
        ("pattern(hits *)", "Did you mean 'hit'"),
        ("pattern(hit / . *)", "equally long"),
        ("pattern(hit . . . . . *)", "at most 5 cells"),
        ("not pattern(hit *)", "Negate its cells"),
        ("pattern(hit *) > 1", "only joined with `and`"),
        ("pattern(hit *", "cannot read"),
        (" and ".join(["pattern(hit *)"] * 3), "at most 2 patterns"),
    ],
)
def test_a_bad_pattern_is_explained(written, complaint):
    with pytest.raises(fleetcoach.BadInputError, match=complaint):
        read_feature("mine", written, CLASSIC)


def test_a_plane_of_shooting_is_refused_for_placing():
    with pytest.raises(fleetcoach.BadInputError, match="hit exists only for shoot"):
        genome_of("classic", "place", "pattern(hit *)")


def test_weights_that_could_overflow_a_score_are_refused():
    shapes = [
        f"pattern({a} {b} . / . . *)" for a, b in product(CLASSIC.planes.__members__, repeat=2)
    ]
    genome = genome_of("classic", "shoot", *(s for s in shapes if "ship" not in s), weight=1000)
    with pytest.raises(fleetcoach.BadInputError, match="too large"):
        genome.check()


def test_a_reason_has_the_pattern_in_words_and_as_a_picture_with_its_whole_weight():
    player = Player(genome_of("classic", "shoot", "pattern(* hit hit)", "pattern(untried *)"))
    player.start(rules_of("classic"), "solo", 0, 1)
    for column in (0, 1):
        player.observe(
            {"seat": 0, "do": "shoot", "cell": [0, column], "result": "hit", "ship": "carrier"}
        )
    decision = player.decide({"phase": "shoot"}, most=100)
    (line,) = (each for each in decision.candidates if each.action["cell"] == [0, 2])
    assert [(each.words, each.weight, each.pictures) for each in line.reasons] == [
        ("there is an untried cell beside it", 2, [[["?", "*"]]]),
        ("there is a hit 1 ahead and 2 ahead", 1, [[["*", "X", "X"]]]),
    ]
