"""All that a campaign needs to go on, and its stored form: JSON under a checksum."""

import base64
import hashlib
import json
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from evaluator.agent import agent_type
from evaluator.belief.settings import BeliefSettings
from evaluator.players.roster import Baseline, Contestant, baseline
from evaluator.players.strategy import FeatureSet, Slot, Strategy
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
    feature_sets: dict[int, tuple[int, FeatureSet]] = {}

    def player(who: Contestant) -> Any:
        if isinstance(who, Baseline):
            return who.name
        assert isinstance(who, Strategy)
        entry = (len(feature_sets), who.feature_set)
        return [feature_sets.setdefault(id(who.feature_set), entry)[0], who.weights]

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
    beliefs = list(dict.fromkeys(each.belief for _, each in feature_sets.values()))
    document["beliefs"] = [each.stored() for each in beliefs]
    document["feature_sets"] = [
        [
            each.candidates,
            [(kind, f.name, f.expression) for kind, f in each.slots],
            beliefs.index(each.belief),
        ]
        for _, each in feature_sets.values()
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
    feature_sets = [
        FeatureSet(
            game,
            tuple(Slot(kind, parse_feature(name, text, measures)) for kind, name, text in slots),
            candidates,
            beliefs[belief[0] if belief else 0],
        )
        for candidates, slots, *belief in document["feature_sets"]
    ]

    def player(stored: Any) -> Any:
        if isinstance(stored, str):
            return baseline(campaign.game_rules(), stored)
        return Strategy.of(feature_sets[stored[0]], stored[1])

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
