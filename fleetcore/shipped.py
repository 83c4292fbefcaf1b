"""Finding the presets, feature sets, campaigns and champions that come with the package."""

from enum import Enum
from pathlib import Path

from fleetcore.errors import BadInputError, quote, suggest


class DataFolder(Enum):
    """A folder of shipped files, each known by its name."""

    PRESET = "configs/rules"
    FEATURE_SET = "configs/features"
    GENERATOR = "configs/generators"
    CAMPAIGN = "configs/campaigns"
    PHRASES = "configs/phrases"
    SIMPLE = "configs/simple"
    NETWORK = "populations/networks"
    CHAMPION = "populations/champions"

    def files(self) -> dict[str, Path]:
        return dict(sorted((path.stem, path) for path in shipped_path(self.value).glob("*.yaml")))

    def find(self, name: str, beside: Path = Path()) -> Path:
        """Returns the shipped file of that name, or else the user's file at that path."""
        shipped = self.files()
        if name.lower() in shipped:
            return shipped[name.lower()]
        path = beside / Path(name).expanduser()
        if exists(path):
            return path
        what = self.name.lower().replace("_", " ")
        advice = suggest_file(path, list(shipped), "list")
        raise BadInputError(f"there is no {what} or file called {quote(name)}. {advice}")


def shipped_path(name: str) -> Path:
    """Finds a path in a clone, or in the data that a wheel holds."""
    package = Path(__file__).resolve().parent
    return (package / "data" if (package / "data").is_dir() else package.parent) / name


def exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):  # a name too long for the file system
        return False


def suggest_file(path: Path, names: list[str], listed_by: str) -> str:
    """Offers the nearest of `names`, or for a file name the nearest file in its folder."""
    if not path.suffix:
        return suggest(path.name, names, listed_by)
    neighbours = [each.name for each in path.parent.glob("*.y*ml")] if exists(path.parent) else []
    advice = suggest(path.name, [*neighbours, *names])
    return advice if advice.startswith("Did you") else "Check the path."
