"""All that a campaign needs to go on, and its stored form: JSON under a checksum."""

import base64
import hashlib
import json
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from evaluator.agent import agent_type
from evaluator.belief.settings import BeliefSettings
from evaluator.players.contestant import Contestant
from evaluator.players.feature_set import FeatureSet, Slot
from evaluator.players.roster import find_entrant
from evaluator.players.strategy import Strategy, as_strategy
from evaluator.scoring.features import parse_feature
from evolver.coach.methods.method import Generation
from evolver.coach.settings import Campaign
from fleetcore.errors import BadInputError

FORMAT = 1


class DamagedCheckpointError(Exception):
    pass


@dataclass(frozen=True)
class Checkpoint:
    campaign: Campaign
    upcoming: Generation
    # Players from outside are copied in, so that changing their files cannot change the campaign.
    fixed_opponents: list[Contestant]
    reference: Contestant
    generation: int = 0  # the next one to be judged
    games: int = 0
    hall: list[Strategy] = field(default_factory=list)  # past champions, the present one last
    provenance: dict[str, Any] = field(default_factory=dict)  # the present champion's
    finished: bool = False
    bots: list[str] = field(default_factory=list)  # only to remind the user; never run


def encode(checkpoint: Checkpoint) -> str:
    shared: dict[tuple[int, int], tuple[int, Strategy]] = {}  # one of each features and belief

    def player(who: Contestant) -> Any:
        if not (strategy := as_strategy(who)):
            return str(who)
        key = id(strategy.feature_set), id(strategy.belief)
        return [shared.setdefault(key, (len(shared), strategy))[0], strategy.weights]

    document = {
        "format": FORMAT,
        "campaign": checkpoint.campaign.document(),
        "generation": checkpoint.generation,
        "games": checkpoint.games,
        "finished": checkpoint.finished,
        "provenance": checkpoint.provenance,
        "guests": checkpoint.bots,
        "population": [player(each) for each in checkpoint.upcoming.population],
        "hall": [player(each) for each in checkpoint.hall],
        "fixed_opponents": [player(each) for each in checkpoint.fixed_opponents],
        "reference": player(checkpoint.reference),
        "memory": {
            name: [array.shape, base64.b64encode(array.astype("<f8").tobytes()).decode()]
            for name, array in checkpoint.upcoming.memory.items()
        },
    }
    beliefs = list(dict.fromkeys(each.belief for _, each in shared.values()))
    document["beliefs"] = [each.stored() for each in beliefs]
    document["feature_sets"] = [
        [
            each.feature_set.candidates,
            [(kind, f.name, f.expression) for kind, f in each.feature_set.slots],
            beliefs.index(each.belief),
        ]
        for _, each in shared.values()
    ]
    body = json.dumps(document, allow_nan=False)
    return f'{{"sha256": "{_digest(body)}", "checkpoint":\n{body}\n}}\n'


def decode(text: str) -> Checkpoint:
    try:
        whole = json.loads(text)
        document = whole["checkpoint"]
        if _digest(json.dumps(document)) != whole["sha256"]:
            raise DamagedCheckpointError
        if document["format"] != FORMAT:
            raise BadInputError(f"a newer fleetcoach wrote this, in format {document['format']}.")
        return _rebuild(document)
    except BadInputError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        raise DamagedCheckpointError from None


def _rebuild(document: dict[str, Any]) -> Checkpoint:
    campaign = Campaign.checked(document["campaign"]).resolved()
    game = campaign.rules["game"]
    measures = agent_type(game).measures
    beliefs = [BeliefSettings.checked(each) for each in document.get("beliefs", [{}])]
    shared = []
    for candidates, rows, *belief in document["feature_sets"]:
        slots = tuple(Slot(kind, parse_feature(name, text, measures)) for kind, name, text in rows)
        shared.append((FeatureSet(game, slots, candidates), beliefs[belief[0] if belief else 0]))

    def player(stored: Any) -> Any:
        if isinstance(stored, str):
            return find_entrant(stored).under(campaign.game_rules(), campaign.mode)
        feature_set, belief = shared[stored[0]]
        return Strategy.of(feature_set, stored[1], belief)

    memory = {
        name: np.frombuffer(base64.b64decode(data), "<f8").reshape(shape).copy()
        for name, (shape, data) in document["memory"].items()
    }
    return Checkpoint(
        campaign,
        Generation([player(each) for each in document["population"]], memory),
        [player(each) for each in document["fixed_opponents"]],
        player(document["reference"]),
        document["generation"],
        document["games"],
        [player(each) for each in document["hall"]],
        document["provenance"],
        document["finished"],
        document.get("guests", []),
    )


def _digest(body: str) -> str:
    return hashlib.sha256(body.encode()).hexdigest()
