"""A memory as a champion file holds it. Nothing is rounded, so a match can go on exactly."""

import base64
import binascii
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from fleetcore.errors import BadInputError
from fleetcore.schema import Whole
from fleetgames.battleship.belief.fitted import Fitted
from fleetgames.battleship.belief.memory.record import FLEETS_KEPT, UNKNOWN, Memory, Rate
from fleetgames.battleship.belief.placements import MARGIN
from fleetgames.battleship.boards.grid import placements
from fleetgames.battleship.rules import FleetRules

LARGEST = 1e12
SIGNED = ("rates", "hiding_change", "shooting_change")
SHARES = (Rate.SAME_RECENT_PLACE, Rate.SAME_LASTING_PLACE, Rate.SAME_FLEET)


class StoredMemory(Fitted):
    games: Annotated[Whole, Field(ge=1, le=LARGEST)]
    seed: Annotated[Whole, Field(ge=0, lt=2**64)]
    fleet_count: Annotated[Whole, Field(ge=0, le=LARGEST)]
    arrays: tuple[tuple[str, str], ...]  # each name, with its little-endian numbers in base64

    @classmethod
    def of(cls, rules: FleetRules, memory: Memory) -> Self:
        arrays = arrays_of(memory, rules.cells, len(rules.fleet))
        arrays["fleets"][memory.fleet_count :] = UNKNOWN
        return cls.model_construct(
            rows=rules.rows,
            columns=rules.columns,
            fleet=rules.fleet,
            games=int(memory.games),
            seed=int(memory.seed),
            fleet_count=int(memory.fleet_count),
            arrays=tuple(
                (name, base64.b64encode(each.astype(_stored_type(each)).tobytes()).decode())
                for name, each in arrays.items()
            ),
        )

    def write(self, memory: Memory) -> None:
        given = dict(self.arrays)
        memory.games, memory.fleet_count = self.games, self.fleet_count
        memory.seed = np.uint64(self.seed)
        for name, array in arrays_of(memory, self.rows * self.columns, len(self.fleet)).items():
            try:
                data = base64.b64decode(given[name])
                array[:] = np.frombuffer(data, _stored_type(array)).reshape(array.shape)
            except (KeyError, ValueError, binascii.Error):
                raise BadInputError(f"arrays: {name} must hold {array.size:,} numbers.") from None

    @model_validator(mode="after")
    def _sound(self) -> Self:
        self.write(memory := Memory.blank())
        arrays = arrays_of(memory, self.rows * self.columns, len(self.fleet))
        for (name, length), places in zip(self.fleet, arrays.pop("fleets").T, strict=True):
            if not {*places.tolist()} <= {UNKNOWN, *placements(self.rows, self.columns, length)}:
                raise BadInputError(f"arrays: fleets has {name} off the board.")
        for name, array in arrays.items():
            least = -LARGEST if name in SIGNED else 0
            if not ((array >= least) & (array <= LARGEST)).all():
                raise BadInputError(f"arrays: {name} must be from {least:g} to {LARGEST:g}.")
        if memory.rates[: Rate.BITS_GAINED].min() < 0 or memory.rates[list(SHARES)].max() > 1:
            raise BadInputError("arrays: rates holds a share that is not from 0 to 1.")
        return self


def arrays_of(memory: Memory, cells: int, ships: int) -> dict[str, NDArray[Any]]:
    """Views of the parts that these rules use."""
    weights = np.asarray(memory.their_ships)["weight"]
    return {
        "counted": memory.counted,
        "rates": memory.rates,
        "hiding_change": memory.hiding_trust.change,
        "hiding_evidence": memory.hiding_trust.evidence,
        "shooting_change": memory.shooting_trust.change,
        "shooting_evidence": memory.shooting_trust.evidence,
        "fleets": memory.fleets[:FLEETS_KEPT, :ships],
        "their_shots": memory.their_shots[:, :cells],
        "our_shots": memory.our_shots[:, :cells],
        "our_ships": memory.our_ships[:, :cells],
        "their_ships": weights[:, :ships, :, MARGIN : MARGIN + cells],
    }


def _stored_type(array: NDArray[Any]) -> np.dtype[Any]:
    return array.dtype.newbyteorder("<")
