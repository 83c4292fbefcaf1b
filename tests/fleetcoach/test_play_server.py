import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.testclient import TestClient

from fleetcoach.web import app, lobby, warming
from fleetcoach.web.catalog import Catalog
from fleetcoach.web.journal import Journal
from fleetcoach.web.menu import menu_of
from fleetcoach.web.server import listen
from fleetcore.compiler.cache import NotCompiledError
from fleetcore.shipped import DataFolder
from fleetgames.battleship.playing.player import Player, load_player
from tests.support import SAMPLES

PORT = 8471
SMALL = {"rows": 6, "columns": 6, "fleet": [["long", 3], ["short", 2]]}
VIEW_KEYS = {
    *("id", "title", "rules", "mode", "players", "person", "turn", "score_name", "request"),
    *("result", "events", "boards", "scores", "insights", "noticed", "version", "winners"),
    *("remembers", "habits", "cautions"),
}


def client_of(catalog, folder, shared=False):
    served = app.new_app(catalog, Journal(folder), shared)
    return TestClient(served, f"http://127.0.0.1:{PORT}")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return client_of(Catalog(), tmp_path_factory.mktemp("games"))


@pytest.fixture
def small(tmp_path):
    def with_rules(base, **more):
        (tmp_path / "small.yaml").write_text(json.dumps({"base": base, **SMALL, **more}))
        return client_of(Catalog(rules=str(tmp_path / "small.yaml")), tmp_path / "games")

    return with_rules


class Game:
    def __init__(self, client, players, rules="small (yours)", reasons=True, **more):
        self.client, self.reasons = client, reasons
        body = {"rules": rules, "players": players, "reasons": reasons, **more}
        self.view = client.post("/api/games", json=body).raise_for_status().json()

    def send(self, command, **body):
        path = f"/api/games/{self.view['id']}/{command}"
        answer = self.client.post(path, json={"reasons": self.reasons, **body})
        if answer.is_success:
            self.view = answer.json()
            assert set(self.view) == VIEW_KEYS
            assert "seed" not in answer.text
        return answer

    def follow_advice(self):
        advice = [each["action"] for each in self.view["insights"] if each["advice"]]
        self.send("act", action=advice[0] if advice else {"do": "scatter"}).raise_for_status()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": f"elsewhere.example:{PORT}"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_other_sites_are_refused(client, headers):
    assert client.get("/api/menu", headers=headers).status_code == 403
    assert client.post("/api/games", json={}, headers=headers).status_code == 403


def test_its_own_page_is_served_under_a_strict_policy(client):
    host = f"localhost:{PORT}"
    answer = client.get("/", headers={"Host": host, "Origin": f"http://{host}"})
    policy = answer.raise_for_status().headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_browser_can_name_no_file_and_no_command(client, tmp_path):
    champion = str(DataFolder.CHAMPION.files()["classic-duel"])
    for rules, player in [
        (str(DataFolder.PRESET.files()["classic"]), "random"),
        ({"base": "classic"}, "random"),
        ("classic", champion),
        ("classic", f"cmd:touch {tmp_path}/ran"),
        ("classic", "gunner"),
        ("classic", ["random"]),
    ]:
        answer = client.post("/api/games", json={"rules": rules, "players": [None, player]})
        assert (answer.status_code, "on offer" in answer.text) == (400, True)
    assert not (tmp_path / "ran").exists()
    assert client.get("/static/..%2Fapp.py").status_code == 404


def test_bodies_are_small_json_objects(client):
    as_json = {"Content-Type": "application/json"}
    assert client.post("/api/games", json={"rules": "x" * 5000}).status_code == 413
    assert client.post("/api/games", content="{}").status_code == 415
    for text in ("[]", "{", "[" * 4000, '{"rules": "classic", "players": [null, null]}'):
        assert client.post("/api/games", content=text, headers=as_json).status_code == 400


def test_a_shared_server_answers_to_addresses_but_to_no_other_name(client, tmp_path):
    shared = client_of(Catalog(), tmp_path, shared=True)
    statuses = [
        each.get("/", headers={"Host": f"{host}:{PORT}"}).status_code
        for host in ("192.0.2.7", "elsewhere.example")
        for each in (client, shared)
    ]
    assert statuses == [403, 200, 403, 403]


def test_advice_names_no_file_and_marks_a_conflict(client):
    def advice(rules, *position):
        return client.post("/api/advice", json={"rules": rules, "position": position})

    assert "on offer" in advice({"base": str(DataFolder.PRESET.files()["classic"])}).text
    assert advice({}, "B1 miss", "J9 miss", "A2 miss", "A1 hit").json()["conflict"] == [1, 3, 4]


@pytest.mark.slow
def test_a_game_that_makes_room_for_others_comes_back(monkeypatch, small):
    monkeypatch.setattr(lobby, "MOST_GAMES", 1)
    first = Game(small("classic"), ["random"])
    before = first.send("step").json()
    Game(first.client, ["random"])
    assert first.send("look").json() == before


@pytest.mark.slow
@pytest.mark.parametrize("base", ["classic", "salvo", "russian", "471-arena", "seawars"])
def test_a_restarted_server_has_the_game_and_the_champion_its_memory(small, base):
    limit = {"max_turns": 5} if base in ("471-arena", "seawars") else {}
    game = Game(small(base, **limit), [None, "champion"], remember=True)
    while not game.view["result"]:
        game.follow_advice()
    game.send("rematch")
    game.follow_advice()
    game.follow_advice()
    before, game.client = game.view, small(base, **limit)
    assert game.send("look").json() == before
    game.client = small(base, **limit, rows=8)
    assert "have changed" in game.send("look").text


def test_a_game_saved_in_format_1_opens(tmp_path):
    shutil.copy(SAMPLES / "page-game-1.json", tmp_path / f"{'a' * 24}.json")
    client = client_of(Catalog(), tmp_path)
    view = client.post(f"/api/games/{'a' * 24}/look", json={}).json()
    shots = [each for each in view["events"] if each["do"] == "shoot"]
    assert (view["winners"], len(shots), view["request"]) == ([1], 6, {"phase": "shoot"})
    assert client.post(f"/api/games/{'b' * 24}/look", json={}).status_code == 404


def test_a_move_meant_for_an_earlier_position_is_not_played(small):
    game = Game(small("classic"), [None])
    shot = {"version": game.view["version"], "action": {"do": "shoot", "cell": [0, 0]}}
    game.send("act", **shot)
    shot["action"]["cell"] = [1, 1]
    assert game.send("act", **shot).status_code == 409
    assert len(game.send("look").json()["events"]) == 1


@pytest.mark.slow
@pytest.mark.parametrize("person", [0, 1])
@pytest.mark.parametrize("base", ["471-arena", "seawars"])
def test_on_a_shared_board_the_switch_shows_only_what_the_person_knows(small, base, person):
    game = Game(small(base, max_turns=12), [None, "champion"][:: -1 if person else 1])
    twin, told = load_player("champion"), 0
    table = game.view["insights"][0]["table"] or 1
    for seed in range(1000):  # until the twin has drawn the same table of a mixture
        twin.start(game.view["rules"], "duel", person, seed)
        if twin._seat.table + 1 == table:
            break
    while not (view := game.view)["result"]:
        theirs = [event for event in view["events"] if event["seat"] != person]
        if base == "seawars":
            assert (theirs, view["boards"][1 - person]) == ([], None)
        else:
            assert (view["boards"], view["scores"][1 - person]) == ([None], None)
            assert not any({"ship", "tenths"} & set(event) for event in theirs)
            assert not any("cell" in event for event in theirs if event["do"] == "block")
        for event in view["events"][told:]:
            twin.observe(event)
        told = len(view["events"])
        (insight,) = view["insights"]
        assert (insight["seat"], insight["advice"]) == (person, True)
        assert insight["chances"] == twin.decide(view["request"]).chances
        game.follow_advice()
    assert None not in view["boards"] + view["scores"]
    assert [each["seat"] for each in view["insights"]] == [1 - person]
    assert {event["seat"] for event in view["events"]} == {0, 1}


def test_in_classic_the_champion_explains_its_shots_but_not_its_placing(small):
    game = Game(small("classic"), ["champion", None])
    assert (game.view["insights"], game.view["events"]) == ([], [])
    game.follow_advice()
    while not (view := game.view)["result"]:
        assert view["boards"][0] is None
        assert {each["do"] for each in view["events"] if each["seat"] == 0} == {"shoot"}
        assert (view["insights"][0]["seat"], view["insights"][0]["action"]["do"]) == (0, "shoot")
        game.follow_advice()
    assert len(view["boards"][0]["ships"]) == 2


@pytest.mark.parametrize("base", ["471-course", "classic"])
def test_a_solo_board_is_hidden_until_the_end(small, base):
    game = Game(small(base), [None], reasons=False)
    assert (game.view["boards"], game.view["insights"]) == ([None], [])
    game.send("resign")
    assert game.view["result"]["unfinished"]
    assert len(game.view["boards"][0]["ships"]) == 2


def test_an_illegal_action_loses_nothing(small):
    game = Game(small("classic", touching=False), [None, "random"])
    game.send("act", action={"do": "place", "ship": "long", "cell": [0, 0], "down": False})
    before = game.view
    beside = {"do": "place", "ship": "short", "cell": [1, 0], "down": False}
    for action in (beside, {"do": "shoot", "cell": [0, 0]}, {"do": "shoot", "cell": [9, 9]}, 7):
        assert game.send("act", action=action).status_code == 400
    assert game.send("step").status_code == 400
    assert game.send("look").json() == before
    game.send("act", action={"do": "scatter"})
    assert game.view["request"] == {"phase": "shoot"}


def test_a_person_with_no_room_left_forfeits(small):
    game = Game(small("classic", rows=3, columns=3, touching=False), [None, "random"])
    game.send("act", action={"do": "place", "ship": "long", "cell": [1, 0], "down": False})
    assert (game.view["result"]["winner"], game.view["result"]["forfeit"]["seat"]) == (1, 0)
    assert "over" in game.send("act", action={"do": "scatter"}).text


def test_a_player_that_breaks_the_rules_forfeits(small, monkeypatch):
    game = Game(small("classic"), ["random", "hunt"])
    monkeypatch.setattr(Player, "act", lambda self, request: {"do": "dance"})
    game.send("step")
    assert (game.view["result"]["winner"], game.view["result"]["forfeit"]["seat"]) == (1, 0)


@pytest.mark.parametrize("slow", ["move", "compile"])
def test_slow_work_holds_up_no_other_game(small, monkeypatch, slow):
    began, released, waits = threading.Event(), threading.Event(), []

    def dawdle(*_, **__):
        began.set()
        waits.append(released.wait(30))

    def uncompiled(lineup):
        if not began.is_set():
            raise NotCompiledError

    with small("classic") as client, ThreadPoolExecutor(1) as pool:  # they share one event loop
        first, other = (Game(client, ["random"]) for _ in range(2))
        if slow == "move":
            monkeypatch.setitem(lobby.CHANGES, "resign", dawdle)
            pool.submit(first.send, "resign")
        else:
            monkeypatch.setattr(lobby, "_rehearse", uncompiled)
            monkeypatch.setattr(warming.pickle, "dumps", lambda job: b"")
            monkeypatch.setattr(warming.subprocess, "run", dawdle)
            pool.submit(Game, client, ["hunter"], "471-course")
        assert began.wait(30)
        other.send("step").raise_for_status()
        compiling = client.get("/api/status").json()["compiling"]
        released.set()
    assert (waits, compiling) == ([True], ["battleship471"] * (slow == "compile"))


def test_the_player_given_comes_first_and_its_path_stays_private(tmp_path):
    (tmp_path / "mine.yaml").write_text(DataFolder.CHAMPION.files()["classic-solo"].read_text())
    menu = menu_of(Catalog([str(tmp_path / "mine.yaml")]))
    assert {"rules": "classic", "player": "mine (yours)", "mode": "solo"}.items() <= menu[
        "first"
    ].items()
    assert str(tmp_path) not in json.dumps(menu)
    assert Catalog(["gunner"]).first_rules == "seawars"


def test_bad_command_lines_are_explained(cli):
    with listen(0) as taken:
        assert taken.getsockname()[0] == "127.0.0.1"
        busy = cli("play", "--port", taken.getsockname()[1])
    for result, words in [
        (busy, "is in use"),
        (cli("play", "--port", 70000), "--port must be"),
        (cli("play", "--host", "everywhere"), "--host must be"),
        (cli("play", "cmd:true", "--port", 0), "outside programs"),
        (cli("play", "gunner", "--rules", "classic", "--port", 0), "does not play"),
    ]:
        assert (result.status, words in result.err) == (2, True)


def test_the_page_works_through_a_forwarded_port_of_another_number(tmp_path):
    client, host = client_of(Catalog(), tmp_path), "localhost:9000"
    statuses = [
        client.get("/", headers={"Host": host, "Origin": f"http://{origin}"}).status_code
        for origin in (host, "localhost:9001")
    ]
    assert statuses == [200, 403]


def test_a_duel_champion_does_not_advise_in_solo(tiny_campaign, tmp_path):
    client = client_of(Catalog([str(tiny_campaign)]), tmp_path)
    (insight,) = Game(client, [None], "471-course").view["insights"]
    assert insight["name"] == "champion"


def test_the_champion_expects_a_person_unless_told_not_to(client):
    def edge_chance(**more):
        game = Game(client, ["champion", None], "classic", **more)
        game.follow_advice()
        return sum(game.view["insights"][0]["chances"][0])

    assert edge_chance() > edge_chance(expect="uniform")
    answers = [
        client.post("/api/advice", json={"rules": {}, "position": [], **more})
        for more in ({}, {"expect": "uniform"})
    ]
    assert [each.json()["expects"] for each in answers] == ["people", "uniform"]
