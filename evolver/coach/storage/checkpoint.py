"""All that a campaign needs to go on, and its stored form: JSON under a checksum."""

import base64
import hashlib
import json
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.players.feature_set import FeatureSet, Slot
from evaluator.players.genome import Strategy, as_strategy
from evaluator.players.mixture import mixed
from evaluator.players.roster import find_entrant
from evaluator.scoring.features import parse_feature
from evolver.coach.hall import Member
from evolver.coach.methods.method import Generation
from evolver.coach.settings import Campaign
from fleetcore.errors import BadInputError
from fleetgames.battleship.agent import agent_type
from fleetgames.battleship.belief.settings import BeliefSettings

FORMAT = 1


class DamagedCheckpointError(Exception):
    pass


class Gain(NamedTuple):
    """The last generation that was clearly the best yet."""

    generation: int = 0
    rating: float = 0.0
    origin: float = 0.0  # the solo mean from which ratings count


@dataclass(frozen=True)
class Checkpoint:
    campaign: Campaign
    upcoming: Generation
    # Players from outside are copied in, so that changing their files cannot change the campaign.
    fixed_opponents: list[Contestant]
    reference: Contestant
    generation: int = 0  # the next one to be judged
    games: int = 0
    champion: Strategy | None = None
    champion_rating: float = 0.0  # that of the generation in which it took the title
    hall: list[Member] = field(default_factory=list)
    exploiters: Generation | None = None  # those of the round in hand
    gain: Gain = field(default_factory=Gain)
    provenance: dict[str, Any] = field(default_factory=dict)  # the present champion's
    finished: bool = False
    bots: list[str] = field(default_factory=list)  # only to remind the user; never run


def encode(checkpoint: Checkpoint) -> str:
    shared: dict[tuple[int, int], tuple[int, Strategy]] = {}  # one of each features and belief

    def player(who: Contestant) -> Any:
        if not (strategy := as_strategy(who)):
            return str(who)
        if len(strategy.tables) > 1:
            return {"shares": strategy.shares, "tables": list(map(player, strategy.tables))}
        key = id(strategy.feature_set), id(strategy.belief)
        return [shared.setdefault(key, (len(shared), strategy))[0], strategy.weights]

    def generation(stored: Generation) -> dict[str, Any]:
        memory = {
            name: [array.shape, base64.b64encode(array.astype("<f8").tobytes()).decode()]
            for name, array in stored.memory.items()
        }
        return {"population": list(map(player, stored.population)), "memory": memory}

    document = {
        "format": FORMAT,
        "campaign": checkpoint.campaign.document(),
        "generation": checkpoint.generation,
        "games": checkpoint.games,
        "finished": checkpoint.finished,
        "provenance": checkpoint.provenance,
        "guests": checkpoint.bots,
        **generation(checkpoint.upcoming),
        "exploiters": checkpoint.exploiters and generation(checkpoint.exploiters),
        "champion": checkpoint.champion and player(checkpoint.champion),
        "champion_rating": checkpoint.champion_rating,
        "hall": [player(each.strategy) for each in checkpoint.hall],
        "hall_notes": [[m.generation, m.rating, m.hardness, m.scores] for m in checkpoint.hall],
        "gain": checkpoint.gain,
        "fixed_opponents": [player(each) for each in checkpoint.fixed_opponents],
        "reference": player(checkpoint.reference),
    }
    beliefs = list(dict.fromkeys(each.belief for _, each in shared.values()))
    document["beliefs"] = [each.stored() for each in beliefs]
    document["feature_sets"] = [
        [
            each.feature_set.candidates,
            [
                (kind, f.name, f.expression, *filter(None, [f.words]))
                for kind, f in each.feature_set.slots
            ],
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
        slots = tuple(
            Slot(kind, replace(parse_feature(name, text, measures), words="".join(words)))
            for kind, name, text, *words in rows
        )
        shared.append((FeatureSet(game, slots, candidates), beliefs[belief[0] if belief else 0]))

    def player(stored: Any) -> Any:
        if isinstance(stored, str):
            return find_entrant(stored).under(campaign.game_rules(), campaign.mode)
        if isinstance(stored, dict):
            return mixed(stored["shares"], list(map(player, stored["tables"])))
        feature_set, belief = shared[stored[0]]
        return Strategy.of(feature_set, stored[1], belief)

    def generation(stored: dict[str, Any]) -> Generation:
        memory = {
            name: np.frombuffer(base64.b64decode(data), "<f8").reshape(shape).copy()
            for name, (shape, data) in stored["memory"].items()
        }
        return Generation(list(map(player, stored["population"])), memory)

    # The first release kept its champions in the hall, unrated, with the present one last.
    hall, last = document["hall"], document["provenance"].get("generation", 0)
    notes = document.get("hall_notes", [[last, None, 0.5, []]] * len(hall))
    champion = document.get("champion", hall[-1] if hall else None)
    return Checkpoint(
        campaign,
        generation(document),
        list(map(player, document["fixed_opponents"])),
        player(document["reference"]),
        generation=document["generation"],
        games=document["games"],
        champion=champion and player(champion),
        champion_rating=document.get("champion_rating", 0.0),
        hall=[
            Member(player(each), born, elo, hard, tuple(scores))
            for each, (born, elo, hard, scores) in zip(hall, notes, strict=True)
        ],
        exploiters=generation(document["exploiters"]) if document.get("exploiters") else None,
        gain=Gain(*document.get("gain", [document["generation"]])),
        provenance=document["provenance"],
        finished=document["finished"],
        bots=document.get("guests", []),
    )


def _digest(body: str) -> str:
    return hashlib.sha256(body.encode()).hexdigest()
