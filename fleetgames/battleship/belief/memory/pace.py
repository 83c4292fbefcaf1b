"""The constants of the memory, as a game declares them."""

from evaluator.scoring.parameters import of_memory
from fleetcore.compiler.jit import inline
from fleetgames.battleship.belief.memory.record import Horizon, Pace

RECENT_GAMES = of_memory(5.0, 1e4, "The recent counts halve in this many games.")
LASTING_GAMES = of_memory(60.0, 1e5, "The same for the lasting counts.")
TRUST_GAMES = of_memory(20.0, 1e4, "The same for the record of how well each clue has predicted.")
CAUTION = of_memory(25.0, 1e5, "The evidence that a clue's first weight counts for.")
DOUBT = of_memory(0.05, 1.0, "The share of the belief that ignores the memory.")
EARLY_SHARE = of_memory(0.35, 4.0, "Shots are early until this share of the board is hunted.")
DEFAULTS = tuple(
    each[0] for each in (RECENT_GAMES, LASTING_GAMES, TRUST_GAMES, CAUTION, DOUBT, EARLY_SHARE)
)


@inline
def set_pace(pace: Pace, constants: tuple[float, ...], cells: int) -> None:
    """Takes the constants in the order above."""
    recent, lasting, trust, pace.caution, pace.doubt, early_share = constants
    pace.kept[Horizon.RECENT] = 0.5 ** (1 / recent)
    pace.kept[Horizon.LASTING] = 0.5 ** (1 / lasting)
    pace.trust_kept, pace.early_shots = 0.5 ** (1 / trust), early_share * cells
