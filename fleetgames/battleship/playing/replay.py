"""Going through a logged game again, from one seat."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import Entrant
from evaluator.interface.loading import stored_rules
from fleetcore.errors import BadInputError, blaming
from fleetcore.json_text import json_values
from fleetcore.messages import Message, read_whole
from fleetcore.results import Record, Result
from fleetcore.schema import lower_keys
from fleetgames.battleship.boards.documents import read_board
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.playing.decisions import Decision
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.referee import Referee


@dataclass(frozen=True)
class LoggedGame:
    referee: Referee
    boards: list[Message]
    events: list[Message]
    seeds: list[Any]
    players: list[Any]
    document: Message

    @classmethod
    def of(cls, game: Any) -> "LoggedGame":
        game = lower_keys(game)
        kinds: dict[str, Any] = {"rules": (dict, str), "mode": str, "boards": list, "events": list}
        for key, kind in kinds.items():
            if not isinstance(game, dict) or not isinstance(game.get(key), kind):
                raise BadInputError(f"this is not a logged game: it has no `{key}`.")
        seeds, events = game.get("seeds"), [lower_keys(each) for each in game["events"]]
        if not all(isinstance(each, dict) for each in events):
            raise BadInputError("events: each must be keys with values.")
        referee = new_referee(stored_rules(game["rules"]), game["mode"])
        seeds = [*(seeds if isinstance(seeds, list) else ()), 0, 0]
        names = game["players"] if isinstance(game.get("players"), list) else []
        return cls(referee, game["boards"], events, seeds, names, game)

    def checked(self) -> tuple[list[Message], list[Message]]:
        """Its boards and events, as this version would have written them."""
        referee, wire, events = self.referee, self.referee.wire, []
        referee.start_replay(self.boards)
        for step, event in enumerate(self.events):
            with blaming(f"event {step}"):
                referee.play(event)
                record = wire.new_event()
                record.seat = self.seat_at(step)
                wire.read_action(event, record)
                wire.read_outcome(event, record)
                events.append(wire.write_event(record))
        dealt: Any = [
            read_board(each, referee.rules) for each in self.boards[: referee.fleets_dealt]
        ]
        return referee.boards(dealt, events), events

    def seat_at(self, step: int) -> int:
        return read_whole(self.events[step], "seat", 0, int(self.referee.mode == "duel"))

    def turns(self, player: Player, seat: int) -> Iterator[tuple[int, Message]]:
        """Each of the seat's steps with its request, once `player` has seen all before it.

        The caller makes the player act. Whatever it answers, the game goes on as logged.
        """
        referee = self.referee
        referee.start_replay(self.boards)
        player.start(referee.rules, referee.mode, seat, self.seeds[seat])
        for step, event in enumerate(self.events):
            if self.seat_at(step) == seat:
                yield step, referee.request()
            with blaming(f"event {step}"):
                answered = len(referee.step(event))
                for logged in self.events[step + 1 - answered : step + 1]:
                    if told := referee.wire.as_told(logged, seat):
                        player.observe(told)


def read_game(path: Path, index: int) -> LoggedGame:
    """Games count from 0."""
    with blaming(path):
        for place, game in islice(json_values(path), index, None):
            with blaming(place):
                return LoggedGame.of(game)
        raise BadInputError(f"the log has no game {index}. Games count from 0.")


@dataclass(frozen=True, repr=False)
class LoggedDecision(Result, Decision):
    """What a player would do at one step of a logged game."""

    seat: int = 0
    played: Message = field(default_factory=dict)  # by the log's own player

    shown = ("action", "score", "features")

    def rows(self) -> list[Record]:
        return list(map(asdict, self.candidates))


def explain_decision(entrant: Entrant, log: Path, index: int, step: int) -> LoggedDecision:
    if index < 0 or step < 0:
        raise BadInputError("games and steps count from 0.")
    game, player = read_game(log, index), Player(entrant)
    with blaming(f"{log}, game {index}"):
        if step >= len(game.events):
            raise BadInputError(f"there is no step {step}: it has 0 to {len(game.events) - 1}.")
        seat = game.seat_at(step)
        if game.players[seat:] and entrant.under(game.referee.rules, game.referee.mode).adapts:
            _relive(player, log, index, game.players[seat])
        for at, request in game.turns(player, seat):
            if at == step:
                decision = player.decide(request, instead=game.events[step])
                break
            player.act(request)
    return LoggedDecision(**vars(decision), seat=seat, played=game.events[step])


def _relive(player: Player, path: Path, games: int, name: object) -> None:
    """Takes a player that adapts through the log's first games, in the seat of that name."""
    with blaming(path):
        for number, (place, document) in enumerate(islice(json_values(path), games)):
            with blaming(place):
                game = LoggedGame.of(document)
                seats = [seat for seat, each in enumerate(game.players[:2]) if each == name]
                if seats:  # against its own name, the first player changes seats in every game
                    for _, request in game.turns(player, seats[number % len(seats)]):
                        player.act(request)
