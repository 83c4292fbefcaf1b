"""Structures that kernels read and write by name, and receive as one pointer.

    class Tally(Record):
        shots: int
        hits: Annotated[Ints, MAX_SHIPS]

`Tally.blank()` is a zeroed NumPy record with those fields. Arrays are sized for the largest game;
the pages that a small game never touches cost no memory.
"""

import inspect
import mmap
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, ClassVar, Self, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Ints = NDArray[np.int32]
Longs = NDArray[np.int64]
Seeds = NDArray[np.uint64]
Indices = NDArray[np.uint16]
Flags = NDArray[np.uint8]  # numba has no arrays of booleans inside records
# Spelt out, because what `NDArray[...]` is made of differs between versions of NumPy.
ELEMENTS: dict[Any, Any] = {
    Floats: np.float32,
    Doubles: np.float64,
    Ints: np.int32,
    Longs: np.int64,
    Seeds: np.uint64,
    Indices: np.uint16,
    Flags: np.uint8,
}

# Narrow numbers. An `Index` is unsigned, which spares each use of it a test for a negative.
Index = Annotated[int, np.uint16]
Int8 = Annotated[int, np.int8]
Int32 = Annotated[int, np.int32]
Float32 = Annotated[float, np.float32]

CACHE_LINE = 64
LARGE = 2**18  # bytes
RECORDS: dict[np.dtype[Any], type["Record"]] = {}


class Record:
    dtype: ClassVar[np.dtype[Any]]
    alignment: ClassVar[int]

    def __init_subclass__(cls) -> None:
        names, formats, offsets, end = [], [], [], 0
        cls.alignment = 8
        for name, annotation in cls.annotations().items():
            if hasattr(np.record, name):
                raise TypeError(f"{cls.__name__}.{name} would be hidden by NumPy's own {name}")
            field, alignment = _field(annotation)
            names.append(name)
            formats.append(field)
            offsets.append(_round_up(end, alignment))
            end = offsets[-1] + field.itemsize
            cls.alignment = max(cls.alignment, alignment)
        size = _round_up(end, cls.alignment)
        layout = {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}
        cls.dtype = np.dtype((np.record, np.dtype(layout, align=True)))  # type: ignore[call-overload]
        RECORDS[cls.dtype] = cls

    @classmethod
    def annotations(cls) -> dict[str, Any]:
        """A subclass's fields follow its parent's."""
        parent: Any = cls.__base__
        return ({} if parent is Record else parent.annotations()) | inspect.get_annotations(cls)

    @classmethod
    def blanks(cls, count: int) -> NDArray[Any]:
        size = count * cls.dtype.itemsize
        memory = _zeroed(size + CACHE_LINE)
        start = -memory.ctypes.data % CACHE_LINE
        return memory[start : start + size].view(cls.dtype)

    @classmethod
    def blank(cls) -> Self:
        return cls.blanks(1)[0]


class HoldsRecords:
    """Can be copied and pickled. NumPy's own copy of a record has fields that lose each write."""

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: _Packed(value) if isinstance(value, np.record) else value
            for name, value in vars(self).items()
        }


class _Packed:
    def __init__(self, record: np.record) -> None:
        self._record = record

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (RECORDS[self._record.dtype], self._record.tobytes())


def _unpacked(kind: type[Record], data: bytes) -> Record:
    record = kind.blank()
    boxed(record).view(np.uint8)[:] = np.frombuffer(data, np.uint8)
    return record


def boxed(record: Any) -> NDArray[Any]:
    """The array of one that holds a record made by `blank`."""
    return record.base


def _zeroed(size: int) -> NDArray[np.uint8]:
    """NumPy gives a large array huge pages, which would make its unused parts cost memory."""
    if size < LARGE:
        return np.zeros(size, np.uint8)
    memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if hasattr(mmap, "MADV_NOHUGEPAGE"):
        with suppress(OSError):  # a kernel without huge pages refuses
            memory.madvise(mmap.MADV_NOHUGEPAGE)
    return np.frombuffer(memory, np.uint8)


def _field(annotation: Any) -> tuple[np.dtype[Any], int]:
    """Returns the storage of an annotated field, and the boundary on which it starts."""
    if get_origin(annotation) is Annotated:
        container, *shape = get_args(annotation)
        if container in (int, float):
            return _field(shape[0])
        if get_origin(container) is Sequence:
            element = get_args(container)[0].dtype
        else:
            element = ELEMENTS[container]
        array = np.dtype((element, tuple(shape)))
        return array, CACHE_LINE if array.itemsize >= CACHE_LINE else 8
    if issubclass(annotation, Record):
        return annotation.dtype, annotation.alignment
    scalar = np.dtype(annotation)
    return scalar, scalar.alignment


def _round_up(size: int, multiple: int) -> int:
    return -(-size // multiple) * multiple
