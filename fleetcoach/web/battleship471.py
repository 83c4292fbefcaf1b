"""Battleship 471 on the page. The board is shared, so all that a player learns is secret."""

from typing import ClassVar

from fleetcoach.web.scene import Scene


class Scene471(Scene):
    title = "Battleship 471"
    blurb = "Race for one hidden fleet. Looking is cheap but may lie, and shooting costs points."
    presets: ClassVar = {
        "471-arena": ("Arena", "Hits pay well, so a duel is worth fighting."),
        "471-course": ("Course", "Hits pay little. Best alone: clear the board at least cost."),
    }
    secret = "Your opponent's own belief would give away its results and the cell it blocks."
