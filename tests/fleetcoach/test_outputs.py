"""No command loses what cannot be made again, whatever is at its target and wherever it fails."""

import errno
import io
import json
import os
import shutil
from pathlib import Path

import pytest

import fleetcoach
from tests.support import SAMPLES, TINY_CAMPAIGN

RULES = "--rules rules.yaml"
PUZZLE = "puzzle --generate 5x5 --fleet 2,1"
NETWORK = "--rounds 1 --games 2 --positions 64 --channels 1 --side 3"
# Each command's target, and whether a second run may replace what the first one wrote.
FILE_COMMANDS = {
    f"compare density random {RULES} --games 2 --log": ("log.jsonl", True),
    f"solo density {RULES} --games 2 --log": ("log.jsonl", True),
    f"league density random {RULES} --games 2 --log": ("log.jsonl", True),
    f"check density {RULES} --games 2 --log": ("log.jsonl", True),
    f"compare champion+adapt density {RULES} --games 2 --remember": ("memory.yaml", False),
    f"solo champion+adapt {RULES} --games 2 --remember": ("memory.yaml", False),
    "bot champion+adapt --remember": ("memory.yaml", False),
    "export champion --out": ("bot.py", True),
    f"export champion {RULES} --out": ("bot.py", True),
    "report campaign campaign --out": ("page.html", True),
    f"replay {SAMPLES}/release-2/log.jsonl --out": ("page.html", True),
    f"{PUZZLE} --out": ("puzzle.yaml", True),
    f"{PUZZLE} --picture": ("puzzle.png", True),
    f"{PUZZLE} --seed 1 --picture": ("puzzle.svg", True),
    f"learn {SAMPLES}/release-2/tournament/practice-coastal.jsonl --out": ("learned.yaml", False),
    f"train {RULES} {NETWORK} --out": ("network.yaml", False),
    "starter": ("ann.py", False),
}
FOLDER_COMMANDS = {
    "evolve tiny.yaml --resume --out": ("champion.yaml", "--set generations=5"),
    "sweep tiny.yaml --vary margin=1 --seeds 1 --games 2 --out": ("sweep.json", "--seeds 2"),
    f"league density random {RULES} --games 2 --out": ("standings.csv", "hunt"),
    f"exploit density {RULES} --effort 1000 --out": ("champion.yaml", "--seed 1"),
}
EDIT = b"# my own note\n"
ONE_GAME = [{"type": "start", "rules": "classic", "mode": "solo"}, {"type": "end"}]


@pytest.fixture
def run(cli, tiny_campaign, monkeypatch):
    Path("rules.yaml").write_text("{base: classic, rows: 5, columns: 5, fleet: [3, 2]}")
    Path("tiny.yaml").write_text(json.dumps(TINY_CAMPAIGN))
    Path("campaign").symlink_to(tiny_campaign)

    def command(*words):
        messages = "\n".join(map(json.dumps, ONE_GAME)).encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(messages)))
        return cli(*" ".join(map(str, words)).split())

    return command


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", fail)


def contents(folder="."):
    return [path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()]


@pytest.mark.slow
@pytest.mark.parametrize("command", FILE_COMMANDS, ids=lambda text: text.replace(str(SAMPLES), ""))
def test_a_command_that_writes_a_file_loses_nothing(run, full_disk, command):
    name, replaces = FILE_COMMANDS[command]
    target = Path(name)
    target.mkdir()
    for folder in (target, "."):
        assert run(command, folder).status == 2
    target.rmdir()

    target.write_text("Something else.")
    assert (run(command, target).status, target.read_text()) == (2, "Something else.")
    target.unlink()

    assert run(command, target).status == 0
    written = target.read_bytes()
    target.write_bytes(written + EDIT)
    assert (run(command, target).status, target.read_bytes()) == (2, written + EDIT)

    target.write_bytes(written)
    assert run(command, target).status == (0 if replaces else 2)

    full_disk()
    assert (run(command, target).status, target.read_bytes()) == (1 if replaces else 2, written)
    target.unlink()
    assert (run(command, target).status, target.exists()) == (1, False)


@pytest.mark.slow
@pytest.mark.parametrize("command", FOLDER_COMMANDS)
def test_a_command_that_writes_a_folder_loses_nothing(run, full_disk, monkeypatch, command):
    name, more = FOLDER_COMMANDS[command]
    assert [run(command, taken).status for taken in ("rules.yaml", ".")] == [2, 2]

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        patch.setattr(Path, "unlink", lambda *_, **__: None)  # as after a kill, its draft stays
        assert run(command, "out").status == 130
    assert run(command, "out").status == 0

    edited = Path("out", name).read_bytes() + EDIT
    Path("out", name).write_bytes(edited)
    assert run(command, "out", more).status == (2 if "exploit" in command else 0)
    assert edited in contents("out")

    before = contents("out")
    full_disk()
    assert run(command, "out", more.replace("5", "6")).status != 0
    assert contents("out") == before


@pytest.mark.slow
@pytest.mark.parametrize("name", ["config.yaml", "history.csv", "report.html"])
def test_notes_in_a_campaigns_files_are_kept(run, tiny_campaign, brief_report, name):
    shutil.copytree(tiny_campaign, "mine")
    again = ("evolve --resume --out mine --set generations=5", "report mine")[name.endswith("html")]
    run(again.replace("=5", "=4"))
    edited = Path("mine", name).read_bytes().replace(b"\n", b", note\n" * ("csv" in name) or b"\n")
    Path("mine", name).write_bytes(edited := edited + EDIT * ("csv" not in name))
    assert run(again).status == 0
    assert [path.read_bytes() for path in Path("mine").glob("*.kept-*")] == [edited]


@pytest.mark.parametrize("sample", ["hiders", "mixture", "family"])
def test_an_unedited_campaign_is_extended_without_copies(run, sample):
    shutil.copytree(SAMPLES / "release-2/campaigns" / sample, "mine")
    assert run("evolve --resume --out mine --set generations=7").status == 0
    assert not list(Path("mine").glob("*.kept-*"))


def test_a_match_that_fails_leaves_the_earlier_log(run):
    run(f"compare density random {RULES} --games 2 --log log.jsonl")
    earlier = Path("log.jsonl").read_text()
    assert run(f"compare density cmd:false {RULES} --log log.jsonl").status == 2
    assert Path("log.jsonl").read_text() == earlier


def test_the_games_of_an_outside_program_are_kept_when_their_log_is_replaced(run):
    run(f"league density cmd:false {RULES} --games 2 --log log.jsonl")
    earlier = Path("log.jsonl").read_text()
    run(f"compare density random {RULES} --games 2 --log log.jsonl")
    assert Path("log.kept-1.jsonl").read_text() == earlier != Path("log.jsonl").read_text()


def test_a_log_can_go_to_a_device(run):
    assert run(f"solo density {RULES} --games 2 --log {os.devnull}").status == 0
    assert Path(os.devnull).is_char_device()


def test_a_memory_is_replaced_by_its_own_continuation_however_it_was_saved(run):
    run(f"solo champion+adapt {RULES} --games 4 --remember m.yaml")
    Path("m.yaml").write_text(Path("m.yaml").read_text(), "utf-8-sig", newline="\r\n")
    assert run("solo m.yaml --games 2 --remember m.yaml").status == 0
    assert fleetcoach.explain("m.yaml", games=2).memory.games == 6
    assert not list(Path().glob("*.kept-*"))


def test_saving_a_champion_over_another_keeps_a_copy(run):
    Path("mine.yaml").write_text("Something else.")
    champion = fleetcoach.load_champion("champion", "classic")
    for _ in range(2):
        champion.weights["place"]["along_edge"] += 1
        champion.save("mine.yaml")
    assert [path.read_text() for path in Path().glob("*.kept-*")] == ["Something else."]
    with pytest.raises(fleetcoach.BadInputError, match="is a folder"):
        champion.save(".")


@pytest.mark.slow
def test_a_file_system_without_locks_runs_one_campaign_at_a_time(run, monkeypatch):
    def no_locks(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    def run_again(row):
        refusals.append(run("evolve --resume --out out").err)

    refusals = []
    monkeypatch.setattr("fcntl.flock", no_locks)
    assert fleetcoach.evolve("tiny.yaml", "out", on_generation=run_again).generations == 4
    assert "another fleetcoach is running in out" in refusals[0]
    assert run("evolve --resume --out out --set generations=5").status == 0
