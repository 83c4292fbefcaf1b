"""What may be claimed of a campaign or a sweep. Every command takes its claims from here.

A campaign's tests depend on its folder alone, so `evolve`, `league` and `report` play the same
games and say the same. Whatever one round of games picks out is tested again in another.
"""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from evaluator.interface.series import Purpose, derive
from evolver.arena.arena import Arena
from evolver.arena.cross_table import Margin, evenly_spaced, margins
from evolver.coach.arenas import new_arena
from evolver.coach.storage.snapshot import Snapshot, take_snapshot

MOST_RIVALS = 8
GAMES_SHARE, FEWEST_GAMES, MOST_GAMES = 0.003, 60, 1000  # for each match, of the campaign's games


class Conclusion(NamedTuple):
    claim: str
    evidence: str

    def __str__(self) -> str:
        return f"{self.claim} {self.evidence}"


def conclusions_in(folder: Path, workers: int | None) -> list[Conclusion]:
    snapshot = take_snapshot(folder)
    with new_arena(snapshot.campaign, workers) as arena:
        return on_campaign(snapshot, arena)


def on_campaign(snapshot: Snapshot, arena: Arena) -> list[Conclusion]:
    """Says whether it learned, until when, and whether any generation is the best."""
    if len(snapshot.generations) < 2:
        return [Conclusion("It has not learned yet.", "There is only one generation so far.")]
    arena.meter.begin("Testing what the campaign has learned")
    judge = _Judge(snapshot, arena)
    past = judge.against_sample()
    rival = min(past, key=lambda each: past[each].mean)
    again = judge.against([rival])[rival]
    evidence = f"{judge.fares(again, rival)}, the strongest of {len(past)} that were tried."
    if past[rival].behind and again.behind:
        best = Conclusion(f"Generation {rival} is better than the champion.", evidence)
        # Beating is not transitive, so the champion may show learning where that one does not.
        if not (margin := past.get(snapshot.generations[0])) or not margin.ahead:
            judge.subject = rival
            past = judge.against_sample()
    elif past[rival].ahead and again.ahead:
        best = Conclusion(f"Generation {judge.subject} is the best of those tried.", evidence)
    else:
        best = Conclusion("No generation is clearly the best.", evidence)
    return [*judge.learning(past), best]


def on_sweep(names: Sequence[str], leads: Sequence[Sequence[float]]) -> Conclusion:
    """Takes the two leading settings, with each seed's strength on games that did not rank them."""
    from scipy.stats import ttest_ind  # this is slow to import

    first, second = names
    if len(leads[0]) < 2:
        return Conclusion(f"{first} leads, perhaps by luck.", "One seed cannot show a real lead.")
    differ = any(np.ptp(each) for each in leads)
    is_real = np.mean(leads[0]) > np.mean(leads[1]) and (
        not differ or ttest_ind(*leads, equal_var=False).pvalue < 0.05
    )
    if is_real:
        return Conclusion(
            f"The lead of {first} is real.",
            f"On fresh games it beat {second} again, by more than the seeds differ.",
        )
    return Conclusion(
        f"The lead of {first} may be luck.",
        f"On fresh games it was not clearly ahead of {second}. More seeds may tell them apart.",
    )


def fares(margin: Margin, rival: str, arena: Arena) -> str:
    """Returns the rest of a sentence about the player whose margin this is."""
    if arena.mode == "duel":
        return f"scores {margin.mean:.0%} ({margin.low:.0%} to {margin.high:.0%}) against {rival}"
    sign, way = (1, "better") if margin.mean >= 0 else (-1, "worse")
    low, high = sorted((sign * margin.low, sign * margin.high))
    amount = f"{abs(margin.mean):,.1f} ({low:,.1f} to {high:,.1f})"
    return f"does {way} by {amount} in {arena.engine.score_name} than {rival}"


class _Judge:
    """Measures one generation, at first the champion's, against others. Each round is fresh."""

    def __init__(self, snapshot: Snapshot, arena: Arena) -> None:
        self._snapshot, self._arena, self._rounds = snapshot, arena, count(1)
        self.subject = snapshot.crowned

    def against(self, generations: Sequence[int]) -> dict[int, Margin]:
        snapshot = self._snapshot
        player = snapshot.champion.player if self._is_champion else snapshot.best(self.subject)
        games = int(np.clip(GAMES_SHARE * snapshot.last.games, FEWEST_GAMES, MOST_GAMES))
        key = derive(snapshot.campaign.seed, Purpose.STRENGTH, next(self._rounds))
        contests = [(player, snapshot.best(each)) for each in generations]
        return dict(zip(generations, margins(self._arena, contests, games, key), strict=True))

    def against_sample(self) -> dict[int, Margin]:
        others = [each for each in self._snapshot.generations if each != self.subject]
        return self.against(evenly_spaced(others, MOST_RIVALS))

    def learning(self, past: dict[int, Margin]) -> list[Conclusion]:
        first, unclear = self._snapshot.generations[0], "It shows no clear learning."
        if self.subject <= first:
            return [Conclusion(unclear, f"No later generation clearly beats generation {first}.")]
        margin = self.against([first])[first] if past[first].ahead else past[first]
        evidence = f"{self.fares(margin, first)}."
        if not margin.ahead:
            return [Conclusion(unclear, evidence)]
        return [Conclusion("It learned.", evidence), self._until(past | {first: margin})]

    def fares(self, margin: Margin, rival: int) -> str:
        who = "The champion" if self._is_champion else f"Generation {self.subject}"
        return f"{who} {fares(margin, f'generation {rival}', self._arena)}"

    @property
    def _is_champion(self) -> bool:
        return self.subject == self._snapshot.crowned

    def _until(self, past: dict[int, Margin]) -> Conclusion:
        """Finds the latest generation that is beaten twice over. The first is known to be."""
        first, *beaten = [at for at, margin in past.items() if margin.ahead and at < self.subject]
        retests = ((at, self.against([at])[at]) for at in reversed(beaten))
        since, margin = next((each for each in retests if each[1].ahead), (first, past[first]))
        level = min((each for each in past if since < each < self.subject), default=self.subject)
        evidence = self.fares(margin, since)
        if level == self._snapshot.last.generation:
            return Conclusion(f"It was still learning after generation {since}.", f"{evidence}.")
        rest = f", but is not shown to beat generation {level}" * (level != self.subject)
        return Conclusion(f"The clear gains came by generation {level}.", f"{evidence}{rest}.")
