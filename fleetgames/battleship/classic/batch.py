"""One event of classic Battleship in a batch."""

from fleetcore.compiler.jit import inline
from fleetgames.battleship.batch import Policies, batch_kernel
from fleetgames.battleship.classic import kernels, referee, salvo
from fleetgames.battleship.classic.state import State


@inline
def take_turn(
    game: referee.State, agents: tuple[State, State], policies: Policies, event: referee.Event
) -> None:
    seat = game.seat
    while not referee.take_named(game, event):
        kernels.measure(agents[seat], policies[seat], game.placing)
        kernels.choose(agents[seat], policies[seat], event)
        if not game.salvo.shots:
            break
        referee.name_shot(game.salvo, event.cell)
        if game.salvo.named < game.salvo.shots:
            salvo.name_shot(agents[seat], policies[seat], event.cell)
    referee.play(game, event)
    for told in range(2 if game.duel else 1):
        if told == seat or event.do == referee.Do.SHOOT:
            kernels.observe(agents[told], policies[told], event)


play_batch = batch_kernel(referee.start, kernels.start, take_turn)
