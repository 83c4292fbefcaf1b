"""Sea Wars on the page. Ships move, and a player's belief outlines its own fleet."""

from fleetcoach.web.scene import Scene
from fleetcore.compiler.records import Ints
from fleetgames.boards.documents import write_board
from fleetgames.messages import Message


class SeaWarsScene(Scene):
    title = "Sea Wars"
    blurb = "Two fleets on one sea. Shoot, sail or turn, and see only what lies alongside."
    scores_are_public = True  # each side knows its own damage and its own hits
    secret = "Your opponent's own ghosts and moves would give away where its ships are."

    def boards(self, layouts: Ints, events: list[Message]) -> list[Message]:
        return [write_board(layout, self.referee.rules) for layout in self.referee.state.layout]
