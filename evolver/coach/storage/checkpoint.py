"""All that a campaign needs to go on, and its stored form: JSON under a checksum."""

import base64
import hashlib
import json
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
from pydantic import BaseModel

from evaluator.players.feature_files import gene_from_row, gene_rows
from evaluator.players.feature_set import FeatureSet
from evaluator.players.genome import BuiltIn, Genome
from evaluator.players.mixture import mixed
from evaluator.players.roster import find_entrant
from evolver.coach.hall import HallMember
from evolver.coach.methods.method import Generation, Origin
from evolver.coach.retired import drop_retired
from evolver.coach.settings import Campaign
from fleetcore.compiler.records import Doubles
from fleetcore.errors import BadInputError

FORMAT = 1
PLAIN_FIELDS = ("generation", "games", "finished", "provenance", "champion_rating")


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
    template: BuiltIn  # the population plays inside the same wrappers as this
    upcoming: Generation
    # Players from outside are copied in, so that changing their files cannot change the campaign.
    fixed_opponents: list[BuiltIn]
    reference: BuiltIn
    generation: int = 0  # the next one to be evaluated
    games: int = 0
    latest: BuiltIn | None = None  # the best player of the last generation
    champion: BuiltIn | None = None
    champion_rating: float = 0.0  # that of the generation in which it was promoted
    hall: list[HallMember] = field(default_factory=list)
    exploiters: Generation | None = None  # those of the current round
    gain: Gain = field(default_factory=Gain)
    provenance: dict[str, Any] = field(default_factory=dict)  # the present champion's
    finished: bool = False
    bots: list[str] = field(default_factory=list)  # only to remind the user; never run

    @property
    def players(self) -> list[BuiltIn]:
        return list(map(self.template.with_core, self.upcoming.population))


class _StoredGeneration(BaseModel):
    population: list[Any]
    memory: dict[str, tuple[tuple[int, ...], str]]  # each array's shape, and its bytes in base64
    origins: list[Origin] = []
    grown: dict[str, str] = {}

    def arrays(self) -> dict[str, Doubles]:
        return {
            name: np.frombuffer(base64.b64decode(data), "<f8").reshape(shape).copy()
            for name, (shape, data) in self.memory.items()
        }


class _StoredCheckpoint(_StoredGeneration):
    """A stored player is a baseline's name, a mixture, or an index in `feature_sets` with genes.

    The fields that have defaults are missing from the oldest files.
    """

    campaign: dict[str, Any]
    generation: int
    games: int
    finished: bool
    provenance: dict[str, Any]
    guests: list[str] = []
    exploiters: _StoredGeneration | None = None
    latest: Any = None
    champion: Any = None
    champion_rating: float = 0.0
    hall: list[Any]
    hall_notes: list[list[Any]] = []  # generation, rating and hardness; older files have more
    gain: Gain | None = None
    fixed_opponents: list[Any]
    reference: Any
    beliefs: list[Any] = [{}]
    feature_sets: list[Any]  # each has its candidates, rows, index in `beliefs` and choice


def encode(state: Checkpoint) -> str:
    blank, knowledge = state.template.tables[0], dict[BuiltIn, int]()
    shared: dict[tuple[int, int], tuple[int, FeatureSet]] = {}

    def player(who: BuiltIn) -> Any:
        if not who.tables:
            return str(who)
        if len(who.tables) > 1:
            return {"shares": who.shares, "tables": [player(who.with_core(t)) for t in who.tables]}
        (genome,) = who.tables
        key = id(genome.feature_set), knowledge.setdefault(who.with_core(blank), len(knowledge))
        return [shared.setdefault(key, (len(shared), genome.feature_set))[0], genome.genes]

    def generation(stored: Generation) -> dict[str, Any]:
        memory = {
            name: [array.shape, base64.b64encode(array.astype("<f8").tobytes()).decode()]
            for name, array in stored.memory.items()
        }
        population = [player(state.template.with_core(each)) for each in stored.population]
        ancestry = {"origins": stored.origins, "grown": stored.grown}
        return {"population": population, "memory": memory, **ancestry}

    document = {
        "format": FORMAT,
        "campaign": state.campaign.document(),
        **{key: getattr(state, key) for key in PLAIN_FIELDS},
        "guests": state.bots,
        **generation(state.upcoming),
        "exploiters": state.exploiters and generation(state.exploiters),
        "latest": state.latest and player(state.latest),
        "champion": state.champion and player(state.champion),
        "hall": [player(each.player) for each in state.hall],
        "hall_notes": [[m.generation, m.rating, m.hardness] for m in state.hall],
        "gain": state.gain,
        "fixed_opponents": list(map(player, state.fixed_opponents)),
        "reference": player(state.reference),
        "beliefs": list(map(blank.engine.stored_knowledge, knowledge)),
        "feature_sets": [
            [s.candidates, gene_rows(s), key[1], s.choice] for key, (_, s) in shared.items()
        ],
    }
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
        return _rebuild(_StoredCheckpoint.model_validate(document))
    except BadInputError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        raise DamagedCheckpointError from None


def _rebuild(stored: _StoredCheckpoint) -> Checkpoint:
    drop_retired(stored.campaign)
    campaign = Campaign.checked(stored.campaign).resolved()
    blank = Genome.zeros(campaign.feature_set())
    templates = [blank.engine.with_knowledge(blank, each) for each in stored.beliefs]
    shared = []
    for entry in stored.feature_sets:  # older files lack the last one or two
        candidates, rows, knowledge, choice = entry + [0, "best"][len(entry) - 2 :]
        genes = [gene_from_row(blank.engine, *row) for row in rows]
        features = replace(blank.feature_set, candidates=candidates, choice=choice).with_genes(
            genes
        )
        shared.append((genes, features, templates[knowledge]))

    def player(who: Any) -> Any:
        if isinstance(who, str):
            return find_entrant(who).under(campaign.game_rules(), campaign.mode)
        if isinstance(who, dict):
            parts = list(map(player, who["tables"]))
            return parts[0].with_core(mixed(who["shares"], [each.tables[0] for each in parts]))
        genes, features, template = shared[who[0]]
        values = dict(zip(genes, who[1], strict=True))
        return template.with_core(Genome.of(features, map(values.__getitem__, features.genes)))

    def generation(each: _StoredGeneration) -> Generation:
        population = [player(who).tables[0] for who in each.population]
        return Generation(population, each.arrays(), each.origins, each.grown)

    # The first release kept its champions in the hall, unrated, with the present one last.
    hall, last = list(map(player, stored.hall)), stored.provenance.get("generation", 0)
    notes = stored.hall_notes or [[last, None, 0.5]] * len(hall)
    return Checkpoint(
        campaign,
        player(stored.population[0]).with_core(blank),
        generation(stored),
        list(map(player, stored.fixed_opponents)),
        player(stored.reference),
        latest=stored.latest and player(stored.latest),
        champion=player(stored.champion) if stored.champion else hall[-1] if hall else None,
        hall=[HallMember(each, *note[:3]) for each, note in zip(hall, notes, strict=True)],
        exploiters=generation(stored.exploiters) if stored.exploiters else None,
        gain=stored.gain or Gain(stored.generation),
        bots=stored.guests,
        **{key: getattr(stored, key) for key in PLAIN_FIELDS},
    )


def _digest(body: str) -> str:
    return hashlib.sha256(body.encode()).hexdigest()
