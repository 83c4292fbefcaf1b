"""The loop over a batch of games, which every game shares."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from evaluator.interface.series import Stream
from evaluator.scoring.records import Policy
from fleetcore.compiler.jit import kernel
from fleetcore.compiler.records import Ints, Seeds
from fleetgames.battleship.measuring.luck import table_for

Held = TypeVar("Held")
# Records come in arrays, which numba takes from Python many times faster: one, or a mixture's.
Boxed = tuple[Sequence[Held], Sequence[Held]]
Policies = tuple[Policy, Policy]  # by seat


def batch_kernel(start_referee: Any, start_player: Any, take_turn: Any) -> Callable[..., None]:
    """The kernel plays a game for each of `results[deal, seat of the first player]`.

    Each seating's events go onto its row of `tape`, and those that do not fit overwrite the last.
    """

    def play(
        referees: Any,
        agents: Boxed[Any],
        policies: Boxed[Policy],
        games: tuple[Ints, Seeds, Any],
        tape: Any,
    ) -> None:
        referee, (layouts, seeds, results) = referees[0], games
        for deal in range(results.shape[0]):
            for swapped in range(results.shape[1]):
                luck, events = seeds[deal, swapped], tape[swapped]
                states = agents[swapped][0], agents[1 - swapped][0]
                first, second = policies[swapped], policies[1 - swapped]
                seated = (
                    first[table_for(first, luck[Stream.SEAT_0])],
                    second[table_for(second, luck[Stream.SEAT_1])],
                )
                start_referee(referee, layouts[deal, swapped], luck[Stream.REFEREE])
                for seat in range(results.shape[1]):
                    start_player(states[seat], seated[seat], seat, luck[Stream.SEAT_0 + seat])
                while not referee.result.over:
                    take_turn(
                        referee, states, seated, events[min(referee.result.events, len(events) - 1)]
                    )
                results[deal, swapped] = referee.result

    play.__qualname__ = take_turn.__module__  # which names its files in the cache
    return kernel(play)
