"""The `belief` key of a champion file: what a player knows before a game begins."""

import base64
import logging
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from fleetcore.compiler.records import Doubles, Floats
from fleetcore.errors import BadInputError, quote
from fleetcore.messages import Message
from fleetcore.schema import Name, Number, Settings, Switch, Whole
from fleetgames.battleship.belief.fitted import Fitted
from fleetgames.battleship.belief.memory.stored import StoredMemory
from fleetgames.battleship.belief.prior import MAX_OFFSETS, Prior
from fleetgames.battleship.boards.documents import read_board
from fleetgames.battleship.boards.grid import placements
from fleetgames.battleship.limits import MAX_SIDE
from fleetgames.battleship.rules import FleetRules

# A ship's weights must add up exactly in a float32.
MAX_WEIGHT_SUM = 2**24
MAX_NETWORK_WEIGHTS = 375_000
MAX_STORED_FLEETS = 16
LATER_SIDE = 3  # of the window of each convolution after the first

Lift = Annotated[Number, Field(ge=1e-3, le=1e6)]
Distance = Annotated[Whole, Field(gt=-MAX_SIDE, lt=MAX_SIDE)]
Down = Annotated[Whole, Field(ge=0, le=1)]

log = logging.getLogger("fleetcoach")


class Pair(Settings):
    """How two ships tend to lie towards each other."""

    ships: tuple[Name, Name]
    touching: Lift = 1.0
    parallel: Lift = 1.0
    # Whether each lies down; the second's rows and columns from the first; how many times likelier.
    offsets: tuple[tuple[Down, Down, Distance, Distance, Lift], ...] = ()


class StoredPrior(Fitted):
    """A learned prior, as a file holds it."""

    boards: Whole = 0  # that it was learned from
    from_log: Switch = False  # whether those were the boards of games that a seed could deal again
    # For each ship with habits, a weight for each placement: those across, then those down.
    ships: tuple[tuple[Name, tuple[Annotated[Whole, Field(ge=1)], ...]], ...] = ()
    pairs: tuple[Pair, ...] = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        lengths = dict(self.fleet)
        for name in [name for name, _ in self.ships] + [
            n for pair in self.pairs for n in pair.ships
        ]:
            if name not in lengths:
                raise BadInputError(f"{quote(name)} is not in the prior's fleet.")
        for name, weights in self.ships:
            wanted = len(placements(self.rows, self.columns, lengths[name]))
            if len(weights) != wanted or sum(weights) > MAX_WEIGHT_SUM:
                raise BadInputError(
                    f"{quote(name)} needs {wanted} weights, of sum {MAX_WEIGHT_SUM:,} at most."
                )
        if any(pair.ships[0] == pair.ships[1] for pair in self.pairs):
            raise BadInputError("a pair needs two different ships.")
        if sum(len(pair.offsets) for pair in self.pairs) > MAX_OFFSETS:
            raise BadInputError(f"a prior holds at most {MAX_OFFSETS} offsets.")
        return self


def write_prior(stored: StoredPrior | None, prior: Prior) -> None:
    prior.learned, prior.paired = stored is not None, bool(stored and stored.pairs)
    if stored is None:
        return
    prior.offset_count, prior.related[:] = 0, False
    names, known = [name for name, _ in stored.fleet], dict(stored.ships)
    for ship, (name, length) in enumerate(stored.fleet):
        prior.weight[ship, placements(stored.rows, stored.columns, length)] = known.get(name, 1)
    offsets: Any = prior.offsets
    for pair in stored.pairs:
        a, b = map(names.index, pair.ships)
        both = ([a, b], [b, a])
        prior.related[both] = True
        prior.touching[both], prior.parallel[both] = pair.touching, pair.parallel
        for down, other_down, rows, columns, times in pair.offsets:
            offsets[prior.offset_count] = (a, b, down, other_down, rows, columns, times)
            offsets[prior.offset_count + 1] = (b, a, other_down, down, -rows, -columns, times)
            prior.offset_count += 2


class NetworkShape(Fitted):
    depth: Annotated[Whole, Field(ge=1, le=8)]
    channels: Annotated[Whole, Field(ge=1, le=64)]
    side: Literal[3, 5, 7, 9, 11]  # of the first convolution's window
    planes: Literal[2, 3]  # untried and hit cells, and perhaps sunk ones

    @model_validator(mode="after")
    def _small_enough(self) -> Self:
        if self.weight_count > MAX_NETWORK_WEIGHTS:
            raise BadInputError(
                f"that network has {self.weight_count:,} weights, and a champion file has room for "
                f"{MAX_NETWORK_WEIGHTS:,}. Use fewer channels."
            )
        return self

    @property
    def weight_count(self) -> int:
        return sum(rows * columns for rows, columns in self.layer_shapes())

    def layer_shapes(self) -> list[tuple[int, int]]:
        """Each layer has a row for each input, then one of biases.

        Inputs go by row, column and channel.

        A later convolution has one more input for each channel: its sum over the whole board.
        """
        cells, later = self.rows * self.columns, (LATER_SIDE**2 + 1) * self.channels
        inputs = [self.side**2 * self.planes, *[later] * (self.depth - 1)]
        return [*((each + 1, self.channels) for each in inputs), (cells * self.channels + 1, cells)]


class StoredNetwork(NetworkShape):
    weights: str  # every layer's, as little-endian 16-bit floats, in base64

    @classmethod
    def of(cls, shape: NetworkShape, layers: list[Doubles]) -> Self:
        data = b"".join(layer.astype("<f2").tobytes() for layer in layers)
        return cls.checked(shape.document() | {"weights": base64.b64encode(data).decode()})

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if len(self._flat()) != self.weight_count or not np.isfinite(self._flat()).all():
            raise BadInputError(f"weights must hold {self.weight_count:,} finite numbers.")
        return self

    def layers(self) -> list[Floats]:
        shapes = self.layer_shapes()
        parts = np.split(self._flat(), np.cumsum([rows * columns for rows, columns in shapes]))
        return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=False)]

    def _flat(self) -> Floats:
        return np.frombuffer(base64.b64decode(self.weights), "<f2").astype(np.float32)


class StoredFleets(Fitted):
    """Fleets for a player to pick from evenly, in place of drawing one by its weights."""

    touching: Switch
    # For each ship, the row and column of its top or left end, and whether it lies down.
    boards: Annotated[
        tuple[tuple[tuple[Distance, Distance, Down], ...], ...],
        Field(min_length=1, max_length=MAX_STORED_FLEETS),
    ]

    @classmethod
    def of(cls, rules: FleetRules, layouts: Sequence[Sequence[int]]) -> Self:
        boards = [[(*divmod(at >> 1, rules.columns), at & 1) for at in each] for each in layouts]
        shared = {key: getattr(rules, key) for key in cls.model_fields if key != "boards"}
        return cls.checked(shared | {"boards": boards})

    @model_validator(mode="after")
    def _legal(self) -> Self:
        self.layouts()
        return self

    def suits(self, rules: FleetRules) -> bool:
        return super().suits(rules) and rules.touching >= self.touching

    def layouts(self) -> list[list[int]]:
        return _layouts(self)


@lru_cache(maxsize=256)  # a campaign changes opponents thousands of times a generation
def _layouts(fleets: StoredFleets) -> list[list[int]]:
    rules = FleetRules.checked(fleets.model_dump(exclude={"boards"}) | {"game": ""})
    return [
        read_board({"ships": list(map(_ship, fleets.fleet, each))}, rules) for each in fleets.boards
    ]


def _ship(ship: tuple[str, int], place: tuple[int, int, int]) -> Message:
    (name, length), (row, column, down) = ship, place
    return {
        "name": name,
        "cells": [[row + n * down, column + n * (1 - down)] for n in range(length)],
    }


class BeliefSettings(Settings):
    """Everything under `belief`."""

    prior: StoredPrior | None = None
    samples: Annotated[Whole, Field(ge=1, le=100_000)] | None = None  # fleets drawn for each shot
    network: StoredNetwork | None = None
    fleets: StoredFleets | None = None
    adapts: Switch = False  # whether it learns its opponent over a match
    memory: StoredMemory | None = None  # what a match starts from

    def changed(self, **parts: Any) -> "BeliefSettings":
        return self.model_copy(update=parts)

    def under(self, rules: FleetRules, owner: str) -> "BeliefSettings":
        """Drops whatever was learned for another board or fleet."""
        unsuited = [key for key, part in self if isinstance(part, Fitted) and not part.suits(rules)]
        for key in unsuited:
            log.warning("%s plays without its %s, made for another board or fleet.", owner, key)
        return self.changed(**dict.fromkeys(unsuited)) if unsuited else self

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


DEFAULT_BELIEF = BeliefSettings()
