"""`fleetcoach bot`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

from fleetcoach.commands.options import Adapt, Measures, PlayerName, Remember
from fleetcore.errors import BadInputError, blaming, quote

if TYPE_CHECKING:
    from fleetgames.battleship.playing.player import Player

MAX_MESSAGE = 2**20


def bot_command(
    player: PlayerName,
    protocol: Annotated[Literal["jsonl", "hackerrank"], Option(case_sensitive=False)] = "jsonl",
    adapt: Adapt = False,
    remember: Remember = None,
    measures: Measures = None,
) -> None:
    """Play on standard input and output, for another program's referee."""
    from evaluator.players.roster import find_entrant
    from fleetcore.json_text import parse_json
    from fleetgames.battleship.playing.player import Player

    entrant = find_entrant(player, commands=True)
    if protocol == "hackerrank":
        from fleetcoach.export.relay import answer, contestant_of

        me = Player(contestant_of(entrant, "duel"))
        print(answer(me, sys.stdin.buffer.read(MAX_MESSAGE).decode(errors="replace")))
        return
    me = Player(entrant, entrant.rules, adapt)
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(MAX_MESSAGE), b""), 1):
        with blaming(f"standard input, line {number}"):
            if len(line) == MAX_MESSAGE:
                raise BadInputError("a message may be at most 1 MiB long.")
            if text := line.decode("utf-8-sig", errors="replace").strip():
                _answer(me, parse_json(text), remember)


def _answer(player: "Player", message: Any, remember: Path | None) -> None:
    from fleetcore.messages import read_word
    from fleetcore.schema import lower_keys

    if not isinstance(message, dict):
        raise BadInputError(f'expected {{"type": ...}}, found {quote(message)}.')
    message, types = lower_keys(message), ("start", "event", "act", "end")
    match types[read_word(message, "type", types)]:
        case "start":
            given = {key: message[key] for key in ("mode", "seat", "seed") if key in message}
            player.start(message.get("rules"), **given)
            if remember:
                player.saver_for(remember)
        case "event":
            player.observe(message)
        case "end":
            player.end(message)
            if remember:
                player.save(remember)
        case "act":
            print(json.dumps(player.act(message)), flush=True)
