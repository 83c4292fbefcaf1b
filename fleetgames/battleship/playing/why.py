"""Saying why a move was chosen, against one that a person would think of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from evaluator.interface.extras import Scored
from evaluator.players.genome import Genome
from evaluator.players.phrases import amount_words, value_words
from evaluator.scoring.measures import Scope
from evaluator.scoring.own_measures import AnyMeasure, OwnMeasure
from evaluator.scoring.patterns import Pattern
from evaluator.scoring.records import FIRST_OWN_MEASURE, WEIGHT_UNIT
from fleetcore.messages import Message
from fleetgames.battleship.agent import Agent
from fleetgames.battleship.playing import sights
from fleetgames.battleship.playing.actions import doing
from fleetgames.battleship.playing.causes import (
    CHANCE,
    LUCK,
    LUCK_MEASURES,
    Credit,
    Move,
    chief_credits,
    credits,
)
from fleetgames.battleship.playing.sights import Sight

LUCK_DECIDED = "Luck decided between the two."
MARKED_DOWN = "the latter is marked down: "


@dataclass(frozen=True)
class Cause:
    """One fact that counts for the chosen move, or against the other."""

    words: str
    weight: float  # how much of the gap it accounts for
    features: list[str]  # whose weights make that up


@dataclass(frozen=True)
class Why:
    sentences: str
    against: Message | None = None  # the move with which the choice is compared
    causes: list[Cause] = field(default_factory=list)  # none if luck decided
    cells: list[list[int]] = field(default_factory=list)  # those that the sentences point to


class Explainer(NamedTuple):
    """Reads the decision that an agent has just made. Candidates are indices in `scored`."""

    agent: Agent
    genome: Genome
    scored: Scored
    action_at: Callable[[int], Message]

    def why(self, other: int | None = None) -> Why:
        chosen, scores = self.scored.chosen, self.scored.scores
        move = _capital(doing(self.action_at(chosen)))
        if self._kind(chosen) in self.genome.engine.softmax_kinds:
            odds = 2.0 ** ((scores - scores.max()) / WEIGHT_UNIT)
            chance = f"a chance of {odds[chosen] / odds.sum():.1%} among {len(odds)} places"
            return Why(f"{move} had {chance}. Luck decided where it lies.")
        if (other := self._natural_rival() if other is None else other) is None:
            return Why(f"{move} was the only move on offer.")
        rival, seen = doing(self.action_at(other)), self._seen(chosen)
        opening, subject = (f"{move} {seen.words}. ", "It") if seen else ("", move)
        verdict, causes, cells = self._verdict(subject, rival, other)
        named = dict.fromkeys([*(seen.cells if seen else ()), *cells])
        return Why(opening + verdict, self.action_at(other), causes, list(map(list, named)))

    def _verdict(
        self, subject: str, rival: str, other: int
    ) -> tuple[str, list[Cause], list[sights.Cell]]:
        chosen = self.scored.chosen
        ours, theirs = self._move(chosen), self._move(other)
        ranked = credits(self.genome, ours, theirs)
        gap = int(self.scored.scores[chosen] - self.scored.scores[other])
        luck = sum(each.total for each in ranked if self._is_luck(each, ours, theirs))
        if not (gap or self.scored.sampled or ours.kind == theirs.kind):
            return f"{subject} ties with {rival}, and this kind of move comes first.", [], []
        if gap <= max(luck, 0):
            level = {
                -1: "scores less than",
                0: "scores the same as",
                1: "is otherwise no better than",
            }
            return f"{subject} {level[np.sign(gap)]} {rival}. {LUCK_DECIDED}", [], []
        plain = [each for each in ranked if not self._is_luck(each, ours, theirs)]
        chief = [
            (each, self._sight(each, ours, theirs))
            for each in chief_credits(plain, gap - max(luck, 0))
        ]
        causes = [
            Cause(sight.words, credit.total / WEIGHT_UNIT, [slot.name for slot in credit.gains])
            for credit, sight in chief
        ]
        is_whole = sum(credit.total for credit, _ in chief) >= gap
        verb = "is favoured over" if self.scored.sampled else "beats"
        because = ", and ".join(dict.fromkeys(each.words for each in causes))
        sentence = f"{subject} {verb} {rival} {'' if is_whole else 'chiefly '}because {because}."
        return sentence, causes, [cell for _, sight in chief for cell in sight.cells]

    def _natural_rival(self) -> int | None:
        """For a shot at a marked board, that is the likeliest other cell.

        Otherwise it is the best other cell for the same action, or else the best other action.
        """
        (kinds, options, candidates), chosen = self.scored.choices.T, self.scored.chosen
        is_like = (kinds == kinds[chosen]) & (options == options[chosen])
        has_cell = "cell" in self.action_at(chosen)
        allowed = (
            is_like & (candidates != candidates[chosen]) if has_cell else kinds != kinds[chosen]
        )
        if not allowed.any():
            allowed = np.arange(len(kinds)) != chosen
        chances = self.agent.chances().take(candidates, mode="clip").round(4)
        keys = (
            (self.scored.scores, chances) if self._seen(chosen) else (chances, self.scored.scores)
        )
        return int(np.lexsort((*keys, allowed))[-1]) if allowed.any() else None

    def _seen(self, index: int) -> Sight | None:
        marks, rules = self.agent.marks(), self.agent.rules
        if marks is None or self._kind(index) != "shoot":
            return None
        cell = divmod(int(self.scored.choices[index, 2]), rules.columns)
        return sights.of_shot(marks.reshape(rules.rows, -1), cell, max(rules.lengths))

    def _is_luck(self, credit: Credit, ours: Move, theirs: Move) -> bool:
        """`lucky_ratio` multiplies a chance by luck, so with no better chance only luck is left."""
        if _is_lucky_ratio(credit):
            return self._is_luckier(ours, theirs) and not self._is_likelier(ours, theirs)
        return credit.fact == LUCK

    def _is_luckier(self, ours: Move, theirs: Move) -> bool:
        rows, measures = self.agent.state.candidates.rows, self.agent.measures
        draws = [rows[measures[name]] for name in LUCK_MEASURES[:3]]
        return any(row[ours.candidate] > row[theirs.candidate] for row in draws)

    def _is_likelier(self, ours: Move, theirs: Move) -> bool:
        return round(self._chance(ours) - self._chance(theirs), 4) > 0

    def _sight(self, credit: Credit, ours: Move, theirs: Move) -> Sight:
        """The fact is told of the chosen move if that has the feature, and else of the other."""
        slot, fact, game = (
            max(credit.gains, key=credit.gains.__getitem__),
            credit.fact,
            self.genome.feature_set.game,
        )
        is_ours = self.genome.by_slot()[slot] > 0
        holder, lacker = (ours, theirs) if is_ours else (theirs, ours)
        if fact == CHANCE:
            return Sight(_chances_words(self._chance(ours), self._chance(theirs)), [])
        if _is_lucky_ratio(credit) and is_ours and self._is_likelier(ours, theirs):
            luck = ", with this game's luck on its side" * self._is_luckier(ours, theirs)
            return Sight(_chances_words(self._chance(ours), self._chance(theirs)) + luck, [])
        if slot.feature.words and len(credit.gains) == 1:
            sight = Sight(slot.feature.words, [])
        elif isinstance(fact, Pattern):
            sight = self._pattern_sight(fact, holder, lacker)
        elif not fact or isinstance(fact, str):
            differs = "its surroundings score better" if ours.kind == theirs.kind else ""
            return Sight(differs or "the latter has too little in its favour", [])
        else:
            words = value_words({each: holder.values[each] for each in fact}, game)
            if ours.kind == theirs.kind and any(map(str.isdigit, words)):
                words += f" (against {amount_words(fact[0], lacker.values[fact[0]])})"
            sight = Sight(words, [])
        return sight if is_ours else sight._replace(words=MARKED_DOWN + sight.words)

    def _pattern_sight(self, pattern: Pattern, holder: Move, lacker: Move) -> Sight:
        board, rules = self.agent.state.candidates.board, self.agent.rules
        states, upwards = (
            board.states[: rules.cells].reshape(rules.rows, -1),
            int(np.sign(board.row_step)),
        )
        (sight, ways), (_, fewer) = (
            sights.of_pattern(states, pattern, divmod(move.candidate, rules.columns), upwards)
            for move in (holder, lacker)
        )
        is_shared = fewer and holder.kind == lacker.kind
        return sight._replace(
            words=sight.words
            + f" (a pattern that fits {ways} ways, against {fewer})" * bool(is_shared)
        )

    def _move(self, index: int) -> Move:
        _, option, candidate = self.scored.choices[index].tolist()
        features, candidates = self.genome.feature_set, self.agent.state.candidates

        def value(measure: AnyMeasure) -> float:
            is_own = isinstance(measure, OwnMeasure)
            row = FIRST_OWN_MEASURE + features.own_measures.index(measure) if is_own else measure
            if measure.scope is Scope.CANDIDATE:
                return float(candidates.rows[row, candidate])
            return option + 1 if measure.scope is Scope.OPTION else float(candidates.position[row])

        kind = self._kind(index)
        tested = {
            c.measure
            for slot in features.slots
            if slot.kind == kind
            for c in slot.feature.comparisons
        }
        return Move(
            kind, candidate, self.scored.true[index].tolist(), {m: value(m) for m in tested}
        )

    def _kind(self, index: int) -> str:
        return self.genome.engine.kinds[self.scored.choices[index, 0]]

    def _chance(self, move: Move) -> float:
        return float(self.agent.chances()[move.candidate])


def _is_lucky_ratio(credit: Credit) -> bool:
    return isinstance(credit.fact, tuple) and [each.name for each in credit.fact] == ["lucky_ratio"]


def _chances_words(ours: float, theirs: float) -> str:
    first, second = (f"{min(each, 1):.0%}" for each in (ours, theirs))
    shade, figures = (
        ("a shade ", f"both about {first}")
        if first == second
        else ("", f"{first} against {second}")
    )
    if ours >= theirs:
        return f"it looks {shade}likelier to hold a ship ({figures})"
    return f"its weights favour a cell that looks {shade}less likely to hold a ship ({figures})"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
