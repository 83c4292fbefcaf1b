"""Wrappers, which add something to a player that does not evolve: a memory or a fixed opening."""

from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from evaluator.players.genome import BuiltIn, Found
from fleetcore.schema import Settings


@dataclass(frozen=True)
class Wrapper(BuiltIn):
    player: BuiltIn

    engine = property(attrgetter("player.engine"))
    policies = property(attrgetter("player.policies"))
    tables = property(attrgetter("player.tables"))
    shares = property(attrgetter("player.shares"))
    costly = property(attrgetter("player.costly"))
    adapts = property(attrgetter("player.adapts"))
    experience = property(attrgetter("player.experience"))

    def __str__(self) -> str:
        return str(self.player)

    def with_core(self, core: BuiltIn) -> BuiltIn:
        return replace(self, player=self.player.with_core(core))

    def find(self, wrapper: type[Found]) -> Found | None:
        return self if isinstance(self, wrapper) else self.player.find(wrapper)

    def without(self, wrapper: type) -> BuiltIn:
        inner = self.player.without(wrapper)
        return inner if isinstance(self, wrapper) else replace(self, player=inner)


@dataclass(frozen=True)
class FixedStart(Wrapper):
    """An opponent that opens every game in one of a few ways, whatever its weights would choose."""

    starts: Any  # in the game's own form


@dataclass(frozen=True)
class WithMemory(Wrapper):
    """A player that remembers its opponent."""

    learns: bool  # whether it adds to the memory during a match
    memory: Settings | None  # what it has learned so far, in the game's own form

    adapts = property(attrgetter("learns"))

    @property
    def experience(self) -> str:
        return self.player.experience + (self.memory.model_dump_json() if self.memory else "")


def memory_of(player: BuiltIn) -> Any:
    return (wrapper := player.find(WithMemory)) and wrapper.memory


def with_memory(player: BuiltIn, learns: bool, memory: Settings | None) -> BuiltIn:
    """Replaces any memory that the player had."""
    plain = player.without(WithMemory)
    return WithMemory(plain, learns, memory) if learns or memory else plain
