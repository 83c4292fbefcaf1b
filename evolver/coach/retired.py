"""Settings that stored campaigns may hold, and that the coach now decides for itself."""

from typing import Any

from fleetcore.schema import lower_keys

RETIRED = {
    "": ("tables",),
    "games": ("rounds", "keep", "title", "progress", "pairing", "playoff"),
    "opponents": ("hall_size", "whole_hall", "round"),
    "exploiters": ("share", "mutation_sigma", "board_games", "board_share"),
    "ga": ("smoothing", "inertia", "decay", "min_diversity"),
}


def drop_retired(settings: dict[str, Any]) -> list[str]:
    """Removes them in place, and returns the keys that were there."""
    dropped = []
    for section, keys in RETIRED.items():
        if isinstance(settings.get(section), dict):
            settings[section] = lower_keys(settings[section])
        holder = settings.get(section) if section else settings
        for key in (each for each in keys if isinstance(holder, dict) and each in holder):
            del holder[key]  # type: ignore[union-attr]
            dropped.append(f"{section}.{key}".lstrip("."))
    return dropped
