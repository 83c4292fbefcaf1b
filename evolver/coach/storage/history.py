"""One row of `history.csv`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HistoryRow:
    generation: int
    best_fitness: float
    mean_fitness: float
    # The generation's best against the reference (a score from 0 to 1), or its solo mean.
    strength: float
    strength_low: float
    strength_high: float
    champion_generation: int
    champion_strength: float
    draw_share: float
    diversity: float
    features: int
    games: int  # since the campaign began
    seconds: float
    # Elo against the campaign's own past, or in solo, its gain on generation 0. Format 1 had none.
    rating: float | None = None
    rating_low: float | None = None
    rating_high: float | None = None
