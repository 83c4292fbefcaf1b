"""The scene of each game that the page can show."""

from fleetcoach.web.battleship471 import Scene471
from fleetcoach.web.classic import ClassicScene
from fleetcoach.web.scene import Scene
from fleetcoach.web.seawars import SeaWarsScene

SCENES: dict[str, type[Scene]] = {
    "battleship471": Scene471,
    "classic": ClassicScene,
    "seawars": SeaWarsScene,
}
