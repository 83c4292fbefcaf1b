"""A quick way for Python to reach a record, for code that runs at every move.

A field of a NumPy record takes microseconds to read, and a kernel longer still to recognise one. A
handle is the same memory as a ctypes structure. Its numbers are Python's, and any kernel takes it.
"""

import ctypes
from functools import cache, cached_property
from typing import Any, ClassVar, Self

import numpy as np

from fleetcore.compiler.records import RECORDS, Record, boxed


class Handle(ctypes.Structure):
    record_type: ClassVar[type[Record]]

    @cached_property
    def record(self) -> Any:
        return np.frombuffer(memoryview(self), self.record_type.dtype)[0]

    @property
    def base(self) -> Any:
        return boxed(self.record)

    @property
    def data(self) -> Self:
        """The buffer that numba asks a record for."""
        return self

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (self.record_type, bytes(self))


def handle_of(record: Any) -> Any:
    """Wraps a record that was made by `blank`, or taken from an array of them."""
    kind: Any = RECORDS[record.dtype]
    handle = handle_type(kind).from_address(record.__array_interface__["data"][0])
    handle.record = record  # which keeps the memory alive
    return handle


@cache
def handle_type(kind: Any) -> Any:
    """Calling it gives a blank. That is not aligned for vectors, so it suits small records only."""
    fields: list[tuple[str, Any]] = []
    members: dict[str, Any] = {"record_type": kind}
    end = 0
    for name, (dtype, offset, *_) in (kind.dtype.fields or {}).items():
        if dtype.kind == "V":
            members[name] = _part(name, dtype in RECORDS)
            continue
        fields.append((f"_before_{name}", ctypes.c_char * (offset - end)))
        fields.append((name, np.ctypeslib.as_ctypes_type(dtype)))
        end = offset + dtype.itemsize
    fields.append(("_rest", ctypes.c_char * (kind.dtype.itemsize - end)))
    return type(kind.__name__, (Handle,), members | {"_fields_": fields})


def _part(name: str, is_record: bool) -> Any:
    """Returns an array or a record within this one. Write into it, and never replace it."""

    def find(handle: Handle) -> Any:
        part = handle.record[name]
        return handle_of(part) if is_record else part

    return cached_property(find)


def _unpacked(kind: type[Record], data: bytes) -> Any:
    handle = handle_of(kind.blank())
    ctypes.memmove(ctypes.addressof(handle), data, len(data))
    return handle
