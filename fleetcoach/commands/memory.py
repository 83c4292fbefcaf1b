"""Drawing what a player remembers of its opponent, for `fleetcoach explain`."""

from fleetcoach.commands.output import out, show, show_heat_map
from fleetgames.battleship.playing.recollection import Recollection

CLEAR_LEAN = 0.2  # from an even chance of lying down


def show_memory(memory: Recollection) -> None:
    out.print(f"What it has learned of its opponent in {memory.games:,} games", style="bold")
    show()
    show_heat_map("Where it hides: the chance of a ship, in percent.", memory.hides)
    show()
    if memory.shoots:
        show_heat_map("Where it shoots first: how early, where 100 is the mean.", memory.shoots)
        show()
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
