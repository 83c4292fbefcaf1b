"""A Python object as a player: given as a class, a function or itself, or as `py:FILE:NAME`."""

import inspect
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import Contestant, Entrant, Host, Seat
from evaluator.players.user_code import run_file
from fleetcore.errors import BadInputError, IllegalActionError, quote, suggest
from fleetcore.messages import Message
from fleetcore.schema import as_plain

PREFIX = "py:"
METHODS = ("start", "observe", "act")


@dataclass(frozen=True, eq=False)
class PythonPlayer(Contestant):
    name: str
    make: Callable[[], Any]
    in_process = True

    def __str__(self) -> str:
        return self.name

    def new_seat(self, host: Host) -> Seat:
        return ObjectSeat(self, host.warn)


class ObjectSeat(Seat):
    """One object plays game after game. After it has raised, the next game makes a new one."""

    def __init__(self, who: PythonPlayer, warn: Callable[[str], None]) -> None:
        self._who, self._warn = who, warn
        self._object: Any = None
        self._failure: IllegalActionError | None = None

    def start(self, rules: Any, mode: str, seat: int, seed: int) -> None:
        self._failure = None
        if self._object is None:
            self._object = self._guarded(self._who.make)
            if self._failure:
                return
            _check_methods(self._object, self._who.name)
            self._by_keyword = not _takes(self._object.start, 4)
        given = {"rules": rules.document(), "mode": mode, "seat": seat, "seed": seed}
        if self._by_keyword:
            self._guarded(self._object.start, **given)
        else:
            self._guarded(self._object.start, *given.values())

    def observe(self, event: Message) -> None:
        if not self._failure:
            self._guarded(self._object.observe, _copied(event))

    def act(self, request: Message) -> Message:
        action = None if self._failure else self._guarded(self._object.act, request)
        if failure := self._failure:
            self._failure = None
            raise failure
        return as_plain(action)

    def end(self, ending: Message, forfeited: bool = False) -> None:
        if hasattr(self._object, "end"):
            self._guarded(self._object.end, ending)
        if self._failure:
            self._warn(f"after its last move in a game, {self._who}: {self._failure}")

    def _guarded(self, function: Callable[..., Any], *values: Any, **named: Any) -> Any:
        try:
            return function(*values, **named)
        except (Exception, SystemExit) as error:
            self._object, self._failure = None, _as_forfeit(error)
            return None


def find(name: str) -> Entrant | None:
    if not name.lower().startswith(PREFIX):
        return None
    path, _, member = name[len(PREFIX) :].rpartition(":")
    if not path or not member.isidentifier():
        raise BadInputError(
            f"{quote(name)} must be {PREFIX}FILE:NAME, such as {PREFIX}mine.py:Player."
        )

    def suited(*_: Any) -> Contestant:  # so that the file is run only once the name is allowed
        names = vars(run_file(Path(path)))
        if member not in names:
            classes = [key for key, value in names.items() if hasattr(value, "act")]
            raise BadInputError(f"{path} has no {quote(member)}. {suggest(member, classes)}")
        return _contestant(names[member], name)

    return Entrant(name, suited, runs_code=True)


def entrant_of(source: Any) -> Entrant:
    name = getattr(source, "__name__", type(source).__name__)
    _contestant(source, name)  # refuses it now, if it is no player
    return Entrant(name, lambda *_: _contestant(source, name), runs_code=True)


def is_lone_object(source: Any) -> bool:
    """Whether it is a player itself, and not something from which one can be made."""
    return hasattr(source, "act") and not (
        isinstance(source, type) or hasattr(source, "as_entrant")
    )


def _contestant(source: Any, name: str) -> PythonPlayer:
    is_class = isinstance(source, type)
    if is_class or hasattr(source, "act") or not callable(source):
        _check_methods(source, name)
    if not is_class and hasattr(source, "act"):
        return PythonPlayer(name, lambda: source)
    if not _takes(source, 0):
        raise BadInputError(
            f"{name} needs arguments. Give a function that makes it, such as `lambda: {name}(3)`."
        )
    return PythonPlayer(name, source)


def _check_methods(player: Any, name: str) -> None:
    if missing := [each for each in METHODS if not callable(getattr(player, each, None))]:
        raise BadInputError(
            f"{name} is not a player: it has no {' or '.join(missing)}. A player is a name, a "
            f"path, a Champion, or a class with {', '.join(METHODS)}."
        )


def _takes(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * count)
    except TypeError:
        return False
    except ValueError:  # it is built in, and has no signature to ask
        pass
    return True


def _copied(event: Message) -> Message:
    """The log and the other seat share the event, so the object must not be able to change it."""
    return {key: as_plain(value) if type(value) is list else value for key, value in event.items()}


def _as_forfeit(error: BaseException) -> IllegalActionError:
    own = error.__traceback__ and error.__traceback__.tb_next
    frames = traceback.extract_tb(own)
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    forfeit = IllegalActionError(f"it raised {type(error).__name__}: {str(error)[:200]}{where}")
    forfeit.traceback = "".join(traceback.format_exception(type(error), error, own))
    return forfeit
