"""Battleship 471 on the page. The board is shared, so all that a player learns is secret."""

from fleetcoach.web.scene import Scene


class Scene471(Scene):
    title = "Battleship 471"
    blurb = "One hidden fleet, noisy peeks and costly shots. The higher utility wins."
    secret = "Your opponent's own belief would give away its results and the cell it blocks."
