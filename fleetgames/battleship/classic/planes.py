"""What patterns can see in classic Battleship."""

from evaluator.scoring.patterns import OFF_BOARD, Plane
from fleetgames.battleship.belief.shots import Mark

SHOOT, ANY = ("shoot",), ("shoot", "place", "expect")
OWN_SHIP = len(Mark)  # while a fleet is placed, a cell is either this or untried


class ClassicPlane(Plane):
    untried = (Mark.UNTRIED,), SHOOT, "?", "an untried cell"
    miss = (Mark.MISS,), SHOOT, "o", "a miss"
    hit = (Mark.WOUND,), SHOOT, "X", "a hit"
    wreck = (Mark.WRECK,), SHOOT, "S", "a sunk ship"
    open = (Mark.UNTRIED, Mark.WOUND), ANY, "~", "open water"
    off = (OFF_BOARD,), ANY, "#", "the edge"
    ship = (OWN_SHIP,), ("place",), "=", "one of our ships"
