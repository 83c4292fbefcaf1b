"""The report's own sentences: on the baselines, on an attack and on single features."""

from evaluator.scoring.parameters import PARAMETERS
from evolver.analysis.explaining import WeightInUse
from evolver.arena.arena import Arena
from evolver.arena.cross_table import Margin
from evolver.coach.conclusions import Conclusion, fares
from evolver.exploit.exploiting import Exploit

MOVES = {
    "shoot": "a shot",
    "peek": "a peek",
    "block": "a block",
    "pass": "passing",
    "place": "a place for a ship",
    "rotate": "turning a ship",
}


def on_baselines(margins: dict[str, Margin], arena: Arena) -> Conclusion:
    name, worst = min(margins.items(), key=lambda each: each[1].mean)
    if all(each.ahead for each in margins.values()):
        claim = "It beats every baseline."
    elif worst.behind:
        claim = f"It is behind the baseline {name}."
    else:
        claim = "It is not clearly ahead of the best baseline, nor behind it."
    hardest = f"the hardest of the {len(margins)}, {name}"
    return Conclusion(
        claim, f"A baseline is a hand-written player. The champion {fares(worst, hardest, arena)}."
    )


def on_attack(attack: Exploit) -> Conclusion:
    claim = "A counter beats it." if attack.score_low > 0.5 else "No counter was found."
    return Conclusion(
        claim,
        f"A short search of {attack.games:,} games bred attacks on this one player, and the best "
        f"scores {attack.score:.0%} ({attack.score_low:.0%} to {attack.score_high:.0%}) against "
        "it. `exploit` searches much harder.",
    )


def on_weight(use: WeightInUse) -> Conclusion:
    """Says what one weight makes the player do."""
    if use.kind == PARAMETERS:
        meaning = use.words[:1].upper() + use.words[1:]
        return Conclusion(f"It has set {use.feature} to {use.expression}.", f"{meaning}.")
    if use.kind == "expect":
        claim = f"It expects {'more' if use.weight > 0 else 'fewer'} ships in a place"
    else:
        claim = f"It {'favours' if use.weight > 0 else 'avoids'} {MOVES.get(use.kind, 'a move')}"
    return Conclusion(
        claim, "at all times." if use.expression == "always" else f"when {use.words}."
    )
