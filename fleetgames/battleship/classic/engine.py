"""Classic Battleship, as the coach sees it."""

from functools import cache
from typing import Any

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match, Play
from evaluator.interface.series import Series
from evaluator.players.champion import load_champion
from evaluator.players.genome import BuiltIn
from evaluator.players.kinds.baseline import Baseline
from evaluator.players.roster import shipped_champion
from evaluator.players.wrappers import with_memory
from fleetcore.shipped import DataFolder
from fleetgames.battleship.belief.settings import StoredFleets
from fleetgames.battleship.boards.documents import read_board
from fleetgames.battleship.classic import people
from fleetgames.battleship.classic.agent import ClassicAgent
from fleetgames.battleship.classic.baselines import DESCRIPTIONS
from fleetgames.battleship.classic.batch import play_batch
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.parameters import C
from fleetgames.battleship.classic.planes import ClassicPlane
from fleetgames.battleship.classic.protocol import ACTIONS, ClassicReferee
from fleetgames.battleship.classic.rules import ClassicRules
from fleetgames.battleship.classic.worst_boards import worst_boards
from fleetgames.battleship.playing.engine import FleetEngine
from fleetgames.battleship.playing.knowledge import with_prior

MOST_FLEETS_STUDIED = 4000


class ClassicEngine(FleetEngine):
    rules_type = ClassicRules
    referee_type = ClassicReferee
    agent_type = ClassicAgent
    play_batch = staticmethod(play_batch)
    encoder = "fleetgames.battleship.classic.encoder:ClassicEncoder"
    measures = M
    planes = ClassicPlane
    parameters = C
    baselines = DESCRIPTIONS
    kinds = (*ACTIONS, "expect")  # `expect` scores where the opponent is thought to hide
    usual_campaign = "classic-quick"
    softmax_kinds = ("place", "expect")
    explicit_kinds = ("expect",)
    duel_only = ("place",)
    costly_baselines = ("montecarlo", "neural")
    reference = "density"
    family_campaign = "classic-family"
    has_memory = has_fixed_starts = True

    @classmethod
    def suited(cls, player: Any, rules: Any, name: str) -> Any:
        if player == Baseline("classic", "neural"):
            player = _network_champion().with_core(player)
        elif player == Baseline("classic", "learner"):
            player = with_memory(player, True, None)
        return super().suited(player, rules, name)

    @classmethod
    def expecting_people(cls, player: Any, rules: Any) -> Any:
        return people.expecting_people(player, rules)

    def hardest_starts(self, play: Play, target: Any, games: int, key: int, most: int) -> Any:
        return StoredFleets.of(
            self.rules, worst_boards(play, self.rules, target, games, key)[:most]
        )

    def studious_attacker(self, play: Play, target: Contestant, games: int, key: int) -> BuiltIn:
        """Returns the solo champion, with a prior learned from the target's fleets."""
        from fleetgames.battleship.belief.learning.prior import fit_prior  # slow, for SciPy

        seeker = shipped_champion(self.rules, "solo").player.tables[0]
        series = Series(key, -(-min(games, MOST_FLEETS_STUDIED) // 2), sealed=True)
        (played,) = play([Match((target, seeker), series, ("target", "seeker"))])
        layouts = [
            read_board(game["boards"][game["players"].index("target")], self.rules)
            for game in played.logs
            if "forfeit" not in game
        ]
        return with_prior(seeker, fit_prior(self.rules, layouts)) if layouts else seeker


@cache
def _network_champion() -> BuiltIn:
    return load_champion(DataFolder.NETWORK.find("classic")).player
