"""One turn of classic Battleship in a batch."""

from evaluator.classic import kernels
from evaluator.classic.state import State
from evolver.arena.batches.batch import Batch, Policies, batch_kernel
from fleetcore.compiler.jit import inline
from fleetgames.classic import referee


@inline
def take_turn(
    game: referee.State, agents: tuple[State, State], policies: Policies, event: referee.Event
) -> None:
    seat = game.seat
    kernels.measure(agents[seat], policies[seat], game.placing)
    kernels.choose(agents[seat], policies[seat], event)
    referee.play(game, event)
    for told in range(2 if game.duel else 1):
        if told == seat or event.do == referee.Do.SHOOT:
            kernels.observe(agents[told], policies[told], event)


class ClassicBatch(Batch):
    play = batch_kernel(referee.start, kernels.start, take_turn)
