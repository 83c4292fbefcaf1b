"""Drawing what a player remembers of its opponent, for `fleetcoach explain`."""

from rich.text import Text

from evaluator.players.recollection import Recollection
from fleetcoach.commands.output import out, show

# From the palest to the deepest, so that the drawing survives a terminal with no colour.
SHADES = " .:*#"
COLOURS = ("on #f4f1ea", "on #f7dcb0", "on #f2b279", "on #e8804f", "on #d4503c")
CLEAR_LEAN = 0.2  # from an even chance of lying down


def show_memory(memory: Recollection) -> None:
    out.print(f"What it has learned of its opponent in {memory.games:,} games", style="bold")
    show()
    _draw("Where it hides: the chance of a ship, in percent.", memory.hides)
    if memory.shoots:
        _draw("Where it shoots first: how early, where 100 is the mean.", memory.shoots)
    for ship, down in memory.down.items():
        if abs(down - 0.5) > CLEAR_LEAN:
            way = "down" if down > 0.5 else "across"
            show(f"Its {ship} lies {way} in {max(down, 1 - down):.0%} of games.")
    show(f"Its ships touch {memory.touch_odds:.2f} times as often as chance would have it.")
    show(f"{memory.same_fleet_rate:.0%} of its fleets are earlier ones again.")
    show(f"The memory has made its fleets {2**memory.fleets_foreseen:,.1f} times as predictable.")
    if memory.shoots:
        show(f"It has foreseen {memory.shots_foreseen:.0%} of the variance in where it shoots.")
    show()


def _draw(title: str, board: list[list[float]]) -> None:
    top = max(map(max, board)) or 1
    show(title)
    show("   " + "".join(f"{column:4} " for column in range(len(board[0]))))
    for number, row in enumerate(board):
        line = Text(f"{number:2} ")
        for value in row:
            depth = min(int(len(SHADES) * value / top), len(SHADES) - 1)
            line.append(f"{100 * value:4.0f}{SHADES[depth]}", f"black {COLOURS[depth]}")
        out.print(line, soft_wrap=True)
    show()
