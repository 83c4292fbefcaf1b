"""One turn of Sea Wars in a batch."""

from fleetcore.compiler.jit import inline
from fleetgames.battleship.batch import Policies, batch_kernel
from fleetgames.battleship.seawars import kernels, referee
from fleetgames.battleship.seawars.state import State


@inline
def take_turn(
    game: referee.State, agents: tuple[State, State], policies: Policies, event: referee.Event
) -> None:
    seat = game.seat
    referee.look(game)
    kernels.observe_view(agents[seat], policies[seat], game.sight)
    kernels.measure(agents[seat], policies[seat])
    kernels.choose(agents[seat], policies[seat], event)
    referee.play(game, event)
    kernels.observe(agents[seat], policies[seat], event)


play_batch = batch_kernel(referee.start, kernels.start, take_turn)
