import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluator.interface.loading import load_rules
from fleetcore.errors import BadInputError
from fleetcore.json_text import parse_json
from fleetcore.yaml_text import format_yaml, parse_yaml, read_yaml

WORDS = st.sampled_from(["no", "1e-3", "null", "True", "1:30", "007", "~", "", "<<", "2026-13-45"])
TEXT = WORDS | st.text(
    st.characters(exclude_categories=["Cs"], exclude_characters="\u00a0"), max_size=8
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**63)
    | st.floats(allow_nan=False, allow_infinity=False)
    | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
)
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


@pytest.mark.slow
@given(st.dictionaries(TEXT, VALUES))
def test_what_is_written_reads_back(document):
    assert parse_yaml(format_yaml(document)) == document


def test_words_mean_what_people_expect():
    text = "[1e-3, no, 1:30, 2026-13-45, 010, 1_000, TRUE, '5', .nan]"
    assert parse_yaml(text) == [0.001, "no", "1:30", "2026-13-45", 10, 1000, True, "5", ".nan"]


def test_text_pasted_from_a_page_is_read():
    assert parse_yaml("```yaml\nrows:\u00a08\n```\n") == {"rows": 8}


def test_aliases_and_merges():
    assert parse_yaml("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}")["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a: 1\nb: 2\na: 3", "line 3: 'a' is already on line 1"),
        ("a: !!python/object/apply:os.getcwd []", "tag .* is not allowed"),
        ("[" * 100_000, "nested more than"),
        (LAUGHS, "aliases included"),
        ("a: &a [*a]", "refers to nothing"),
        ("a:\n\tb: 1", "spaces, not tabs"),
        ("a: 1\n---\nb: 2", "second document"),
        ("a: \0", "control characters"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_yaml_is_explained(text, complaint):
    with pytest.raises(BadInputError, match=complaint):
        parse_yaml(text)


@pytest.mark.parametrize("text", ["[" * 100_000, '{"a": 1, "a": 2}', "{", "9" * 9000], ids=len)
def test_bad_json_is_refused(text):
    with pytest.raises(BadInputError):
        parse_json(text)


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "big.yaml").write_text("# padding\n" * 200_000)
    with pytest.raises(BadInputError, match="1 MiB"):
        read_yaml(tmp_path / "big.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_rules_as_people_save_them(tmp_path, encoding):
    text = "\r\nBase: 471-Course\r\n\r\nROWS: 8.0\r\nTouching: No\r\nfleet: [[no, 3], [7, 2]]\r\n"
    (tmp_path / "rules.yaml").write_bytes(text.encode(encoding))
    rules = load_rules(tmp_path / "rules.yaml")
    assert (rules.reward, rules.rows, rules.touching, rules.names) == (2, 8, False, ("no", "7"))
    assert (rules.max_turns, rules.max_actions) == (160, 1600)
