"""One turn of Battleship 471 in a batch."""

from fleetcore.compiler.jit import inline
from fleetgames.battleship.batch import Policies, batch_kernel
from fleetgames.battleship.battleship471 import kernels, referee
from fleetgames.battleship.battleship471.state import State


@inline
def take_turn(
    game: referee.State, agents: tuple[State, State], policies: Policies, event: referee.Event
) -> None:
    seat = game.seat
    kernels.measure(agents[seat], policies[seat], game.phase)
    kernels.choose(agents[seat], policies[seat], event)
    referee.play(game, event)
    kernels.observe(agents[seat], policies[seat], event)
    if game.terms.duel:
        seen = referee.as_seen_by_opponent(game, event)
        kernels.observe(agents[1 - seat], policies[1 - seat], seen)


play_batch = batch_kernel(referee.start, kernels.start, take_turn)
