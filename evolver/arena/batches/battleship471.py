"""One turn of Battleship 471 in a batch."""

from evaluator.battleship471 import kernels
from evaluator.battleship471.state import State
from evolver.arena.batches.batch import Batch, Policies, batch_kernel
from fleetcore.compiler.jit import inline
from fleetgames.battleship471 import referee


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


class Batch471(Batch):
    play = batch_kernel(referee.start, kernels.start, take_turn)
