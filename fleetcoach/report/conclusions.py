"""The sentences with which a report opens. Each rests on games that the campaign never saw."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from evolver.analysis.explaining import WeightInUse
from evolver.arena.cross_table import Margin
from evolver.exploit.exploiting import Exploit

MOST_FEATURES = 5
NUMBER = re.compile(r"-?[0-9.]+")


class Conclusion(NamedTuple):
    claim: str
    evidence: str


@dataclass(frozen=True)
class Conclusions:
    """Puts a champion's margins into words. A margin is clear if its interval leaves no doubt."""

    duel: bool
    score_name: str
    crowned: int  # the champion's generation
    last: int

    def learning(self, past: dict[int, Margin]) -> Conclusion:
        first = min(past, default=self.crowned)
        if first >= self.crowned:
            why = "There is only one generation so far" if self.last == first else "No later one"
            rest = (
                "."
                if self.last == first
                else f" replaced the champion of generation {self.crowned}."
            )
            return Conclusion("It has not learned yet.", why + rest)
        margin = past[first]
        claim = "It learned." if margin.ahead else "It shows no clear learning."
        return Conclusion(claim, f"The champion {self._fares(margin, f'generation {first}')}.")

    def until(self, past: dict[int, Margin]) -> Conclusion | None:
        beaten = [each for each, margin in past.items() if margin.ahead and each < self.crowned]
        if not beaten:
            return None
        since = max(beaten)
        level = min((each for each in past if since < each < self.crowned), default=self.crowned)
        evidence = f"The champion {self._fares(past[since], f'generation {since}')}"
        if level in past:
            evidence += f", but {self._fares(past[level], f'generation {level}')}"
        if level == self.last:
            return Conclusion(f"It was still learning after generation {since}.", f"{evidence}.")
        return Conclusion(f"The clear gains came by generation {level}.", f"{evidence}.")

    def best(self, past: dict[int, Margin]) -> Conclusion:
        if better := {each: margin for each, margin in past.items() if margin.behind}:
            rival = min(better, key=lambda each: better[each].mean)
            return Conclusion(
                f"Generation {rival} looks better than the champion, generation {self.crowned}.",
                f"The champion {self._fares(better[rival], 'it')}. Confirm that with `compare`.",
            )
        tried = f", and none of the {len(past)} others tried here clearly beats it" * bool(past)
        return Conclusion(f"Generation {self.crowned} is the best.", f"It is the champion{tried}.")

    def baselines(self, margins: dict[str, Margin]) -> Conclusion:
        name, worst = min(margins.items(), key=lambda each: each[1].mean)
        if all(each.ahead for each in margins.values()):
            claim = "It beats every baseline."
        elif worst.behind:
            claim = f"It is behind the baseline {name}."
        else:
            claim = "It is level with the best baseline."
        hardest = f"the hardest of the {len(margins)}, {name}"
        return Conclusion(
            claim, f"A baseline is a hand-written player. It {self._fares(worst, hardest)}."
        )

    def _fares(self, margin: Margin, rival: str) -> str:
        if self.duel:
            return (
                f"scores {margin.mean:.0%} ({margin.low:.0%} to {margin.high:.0%}) against {rival}"
            )
        sign, way = (1, "better") if margin.mean >= 0 else (-1, "worse")
        low, high = sorted((sign * margin.low, sign * margin.high))
        amount = f"{abs(margin.mean):,.1f} ({low:,.1f} to {high:,.1f})"
        return f"does {way} by {amount} in {self.score_name} than {rival}"


def on_attack(attack: Exploit) -> Conclusion:
    claim = "A counter beats it." if attack.score_low > 0.5 else "No counter was found."
    return Conclusion(
        claim,
        f"A short search of {attack.games:,} games bred attacks on this one player, and the best "
        f"scores {attack.score:.0%} ({attack.score_low:.0%} to {attack.score_high:.0%}) against "
        "it. `exploit` searches much harder.",
    )


def weightiest(rows: list[WeightInUse]) -> list[WeightInUse]:
    """The few features whose loss clearly costs the most, and only one threshold on a measure."""
    best: dict[tuple[str, str], WeightInUse] = {}
    for row in sorted(rows, key=lambda row: -row.importance):
        if row.clearly_matters:
            best.setdefault((row.kind, NUMBER.sub("", row.expression)), row)
    return list(best.values())[:MOST_FEATURES]
