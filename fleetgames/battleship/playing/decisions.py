"""Opening up a decision: each candidate's score, and the features that add up to it.

Nothing is worked out again here. The real scorer is run on the measures behind the decision, once
for each feature with a weight of one unit, so that each score says how often that feature counts.
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any

import numpy as np

from evaluator.interface.extras import Scored
from evaluator.players.genome import Genome
from evaluator.players.reasons import Candidate, reasons_for
from evaluator.scoring.records import LOWEST_LEGAL, WEIGHT_UNIT, Candidates, Policy
from evaluator.scoring.scorer import score_each
from fleetcore.compiler.jit import unchecked
from fleetcore.compiler.records import Floats, Longs
from fleetcore.messages import Message
from fleetgames.battleship.agent import Agent, Choice
from fleetgames.battleship.playing.actions import doing
from fleetgames.battleship.playing.why import Cause, Explainer


@dataclass(frozen=True)
class Decision:
    """An action, and what lay behind it."""

    action: Message
    chances: list[list[float]]  # the belief, by row and column
    candidates: list[Candidate]  # the one chosen, then the best others; none for a baseline
    table: int | None = None  # which of a mixture's tables is playing this game, from 1
    instead: Candidate | None = None  # another action that was asked about, if it is a candidate
    why: str = ""  # in a sentence or two
    against: Message | None = None  # the action with which `why` compares the choice
    causes: list[Cause] = field(default_factory=list)  # those that it names; none if luck decided
    cells: list[list[int]] = field(default_factory=list)  # those that it points to


def scored(agent: Agent, genome: Genome, request: Message) -> Scored:
    """Call straight after the agent has acted on `request`."""
    candidates, choice = agent.handle.candidates, agent.reopen(request)
    apart = genome.engine.kinds[choice.kind] in genome.engine.softmax_kinds
    sampled = apart or genome.feature_set.choice == "softmax"
    kinds = [choice.kind] if apart else np.flatnonzero(candidates.offers["open"]).tolist()
    choices = np.concatenate([_legal_choices(candidates, kind) for kind in kinds])
    true, scores = (np.empty((len(choices), n), np.int64) for n in (len(genome.weights), 1))
    _scorer()(genome.feature_set.probes, candidates.record, choices, true)
    _scorer()(genome.policies, candidates.record, choices, scores)
    chosen = int((choices == choice).all(axis=1).argmax())
    return Scored(choices, scores[:, 0], true, chosen, sampled)


def describe(
    agent: Agent,
    genome: Genome | None,
    request: Message,
    actions: tuple[Message, Message | None],
    most: int,
) -> Decision:
    """`actions` are the one chosen, and perhaps an event whose action is to be scored too."""
    action, other = actions
    chances = agent.chances()
    belief = chances.clip(0, 1).astype(float).round(4).reshape(agent.rules.rows, -1).tolist()
    if genome is None:
        rule = f"A baseline follows a fixed rule, which here means {doing(action)}."
        return Decision(action, belief, [], why=rule)
    all_ = scored(agent, genome, request)
    order = _best_first(all_, chances)
    odds = 2.0 ** ((all_.scores - all_.scores.max()) / WEIGHT_UNIT)

    def action_at(index: int) -> Message:
        chosen = index == all_.chosen
        return action if chosen else agent.action_of(Choice(*all_.choices[index].tolist()), request)

    def candidate(index: int) -> Candidate:
        true = [
            (slot.feature, round(weight * count, 3))
            for (slot, weight), count in zip(
                genome.by_slot().items(), all_.true[index].tolist(), strict=True
            )
            if weight and count
        ]
        return Candidate(
            action=action_at(index),
            kind=genome.engine.kinds[all_.choices[index, 0]],
            score=int(all_.scores[index]) / WEIGHT_UNIT,
            odds=float(odds[index] / odds.sum()) if all_.sampled else None,
            features={feature.name: weight for feature, weight in true},
            reasons=reasons_for(true, agent.rules.game),
        )

    matching = (at for at in order if other and action_at(at).items() <= other.items())
    played = next((at for at in islice(matching, 1) if at != all_.chosen), None)
    why = Explainer(agent, genome, all_, action_at).why(played)
    return Decision(
        action,
        belief,
        list(map(candidate, order[:most])),
        instead=None if played is None else candidate(played),
        why=why.sentences,
        against=why.against,
        causes=why.causes,
        cells=why.cells,
    )


def _best_first(all_: Scored, chances: Floats) -> list[int]:
    """Puts the chosen one first and the rest by score. Ties go to the likelier cell."""
    kinds, _, cells = all_.choices.T
    chance = np.where(cells < len(chances), chances.take(cells, mode="clip"), 0)
    others = np.arange(len(cells)) != all_.chosen
    return np.lexsort((-chance, kinds, -all_.scores, others)).tolist()


@cache
def _scorer() -> Any:
    table = np.zeros((1, 3), np.int64)
    return unchecked(score_each, Policy.blanks(1), Candidates.blank(), table, table)


def _legal_choices(candidates: Any, kind: int) -> Longs:
    offers = candidates.offers
    first, end, options = (int(offers[key][kind]) for key in ("first", "end", "options"))
    legal = first + np.flatnonzero(offers["legality"][kind, first:end] >= LOWEST_LEGAL)
    choices = np.full((options, len(legal), 3), kind)
    choices[..., 1] = np.arange(options)[:, None]
    choices[..., 2] = legal[np.argsort(candidates.precedence[legal])]
    return choices.reshape(-1, 3)
