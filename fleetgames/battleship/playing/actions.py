"""Battleship actions in words."""

from fleetcore.messages import Message
from fleetgames.battleship.cells import cell_name

DOING = {
    "shoot": "shooting",
    "peek": "peeking at",
    "block": "blocking",
    "pass": "passing",
    "place": "placing",
    "move": "moving",
    "rotate": "turning",
    "fire_random": "firing at random",
    "fire_far": "firing at random in the far half",
    "fire_likeliest": "firing at the likeliest cell",
}


def doing(action: Message) -> str:
    """Returns a phrase such as `peeking at F5 for 3`."""
    do: str = action["do"]
    words = [DOING.get(do, do)]
    if do in ("place", "move", "rotate"):
        words.append(f"the {action['ship']}")
    if do == "place":
        words.append("down from" if action["down"] else "across from")
    if "cell" in action:
        words.append(cell_name(action["cell"]))
    if "to" in action:
        words.append(action["to"])
    if "paid" in action:
        words.append(f"for {action['paid']}")
    return " ".join(words)
