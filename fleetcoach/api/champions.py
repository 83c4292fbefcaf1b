"""Champions as objects to read, change, save and play."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from evaluator.interface.contestant import Entrant, PlayerSource
from evaluator.interface.loading import RulesSource
from evaluator.players import champion as files
from evaluator.players.roster import champion_of, entrant_for, find_entrant, rules_for
from fleetcoach.export.export import write_bot
from fleetcore.errors import blaming
from fleetcore.outputs import write_keeping_edits
from fleetcore.results import Record, Result
from fleetcore.schema import as_plain
from fleetgames.python.declaring import declared


@dataclass
class Table:
    """One table of weights. A mixture has several."""

    share: float
    weights: dict[str, dict[str, float]]
    constants: dict[str, float]


class Champion(Result):
    """A player's features and weights, to change in place. It can go wherever a player does.

    `features[name]` is an expression, `weights[kind][name]` a number, `constants[name]` a value.
    A mixture has several `tables`, each with a `share`, and these are its first table's. It also
    has `name`, `rules`, `mode`, `choice` and `provenance`. Changes are checked when it is saved or
    played.
    """

    shown = ("kind", "feature", "expression", "weight")

    def __init__(self, stored: files.StoredChampion, name: str) -> None:
        self._stored, self.name, player = stored, name, stored.player
        self.rules, self.mode = stored.rules.document(), stored.mode
        self.choice = player.tables[0].feature_set.choice
        self.provenance = as_plain(stored.provenance)
        self.features: dict[str, str] = stored.document()["features"]
        kinds = player.engine.kinds_in_play("duel", player.tables[0].feature_set.candidates)
        self.tables = [
            Table(
                share,
                {kind: table.by_kind().get(kind, {}) for kind in kinds},
                table.parameter_values(),
            )
            for share, table in zip(player.shares, player.tables, strict=True)
        ]

    @property
    def weights(self) -> dict[str, dict[str, float]]:
        return self.tables[0].weights

    @weights.setter
    def weights(self, weights: dict[str, dict[str, float]]) -> None:
        self.tables[0].weights = weights

    @property
    def constants(self) -> dict[str, float]:
        return self.tables[0].constants

    def save(self, path: str | Path) -> None:
        """Writes a champion file. One that was changed no longer claims the measured strength.

        If another file is there, a copy of it is kept beside it.
        """
        write_keeping_edits(Path(path).expanduser(), self._checked().text())

    def export(self, path: str | Path, protocol: Literal["jsonl", "hackerrank"] = "jsonl") -> None:
        """Writes a classic champion as one Python file that needs no packages."""
        write_bot(self.as_entrant(), Path(path), protocol, None, self.mode)

    def as_entrant(self) -> Entrant:
        return entrant_for(self.name, self._checked())

    def heading(self) -> str:
        return self.name

    def rows(self) -> list[Record]:
        return [
            {
                "table": number,
                "kind": kind,
                "feature": name,
                "expression": self.features.get(name),
                "weight": weight,
            }
            for number, table in enumerate(self.tables, 1)
            for kind, weights in table.weights.items()
            for name, weight in weights.items()
        ]

    def _checked(self) -> files.StoredChampion:
        document = {
            key: value
            for key, value in self._stored.document().items()
            if key not in ("weights", "constants", "measures")
        }
        changes: dict[str, Any] = {
            key: getattr(self, key) for key in ("rules", "mode", "choice", "features", "provenance")
        }
        tables = [vars(each) for each in self.tables]
        lone = {"mixture": None, "weights": self.weights, "constants": self.constants}
        with blaming(self.name):
            now = files.read_champion(
                as_plain(document | changes | (lone if len(tables) == 1 else {"mixture": tables}))
            )
        if _tables_of(now) == _tables_of(self._stored) and now.rules == self._stored.rules:
            return replace(now, player=self._stored.player)
        origin = {key: value for key, value in now.provenance.items() if key != "strength"}
        return replace(now, provenance=origin | {"changed": True})


def load_champion(
    player: PlayerSource, rules: RulesSource | None = None, *, mode: str | None = None
) -> Champion:
    """A copy of any player that has weights. `rules` and `mode` say which `champion` is meant."""
    rules = declared(rules)
    entrant = find_entrant(player)
    chosen = rules_for([entrant], rules)
    stored = champion_of(entrant, chosen, chosen.checked_mode(mode or entrant.mode or "duel"))
    return Champion(stored, entrant.name)


def _tables_of(champion: files.StoredChampion) -> list[Any]:
    player = champion.player
    return [
        player.shares,
        player.tables[0].feature_set.choice,
        *(table.by_gene() for table in player.tables),
    ]
