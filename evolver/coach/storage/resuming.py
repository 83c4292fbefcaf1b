"""Which settings may change when a campaign is resumed."""

from collections.abc import Iterator
from typing import Any

from evolver.coach.settings import Campaign
from fleetcore.errors import BadInputError, quote

# None of these alters any game that selection sees, or any row of the history.
HARMLESS = ("budget", "generations", "time_budget", "patience", "games.strength")
MOST_NAMED = 10


def check_changes(stored: Campaign, wanted: Campaign) -> list[str]:
    """Describes the harmless differences, and refuses any other."""
    changes = {
        key: f"{key} from {quote(old)} to {quote(new)}"
        for key, old, new in _differences(stored.document(), wanted.document())
        if key != "name"
    }
    harmful = [text for key, text in changes.items() if key not in HARMLESS]
    if harmful:
        more = f", and {len(harmful) - MOST_NAMED} more" if len(harmful) > MOST_NAMED else ""
        raise BadInputError(
            f"cannot resume with changed settings: {'; '.join(harmful[:MOST_NAMED])}{more}. "
            f"Only {', '.join(HARMLESS)} may change. To go on with other settings, start a new "
            "campaign with this folder as its start_from."
        )
    return list(changes.values())


def check_bots(stored: list[str], given: list[str]) -> None:
    if stored != given:
        had = ", ".join(map(repr, stored)) or "none"
        raise BadInputError(
            f"this campaign's outside opponents were: {had}. A stored command is never run, "
            "so give the same ones again to `fleetcoach evolve --opponent`, or as `opponents=`."
        )


def _differences(old: Any, new: Any, key: str = "") -> Iterator[tuple[str, Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            yield from _differences(old.get(name), new.get(name), f"{key}.{name}" if key else name)
    elif old != new:
        yield key, old, new
