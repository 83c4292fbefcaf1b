"""An entrant's own check of a bot: against the protocol, the clock and the baselines."""

from dataclasses import asdict, dataclass
from pathlib import Path

from evaluator.interface.registry import engine_type
from evaluator.players.roster import find_entrant, rules_for
from evolver.arena.forfeits import Forfeits
from evolver.league.entries import Entry, entry_in
from evolver.league.playing import Plan, play_league
from evolver.league.standings import pace_of
from fleetcore.results import Record, Result, Row
from fleetcore.shipped import exists

BOT = "your bot"


@dataclass(frozen=True)
class Trial(Row):
    against: str
    wins: int
    draws: int
    losses: int
    forfeits: int
    mean_score: float | None


@dataclass(frozen=True, repr=False)
class Check(Result):
    sound: bool  # whether it forfeited no game
    trials: list[Trial]
    errors: list[Forfeits]
    seconds_per_move: float | None
    score_name: str

    shown = ("against", "wins", "draws", "losses", "forfeits", "mean_score")

    def rows(self) -> list[Record]:
        return list(map(asdict, self.trials))


def check_bot(bot: str, plan: Plan) -> Check:
    """Plays a bot against the baselines under a tournament's limits, until it forfeits."""
    is_file = exists(Path(bot)) and Path(bot).is_file()
    entry = entry_in(Path(bot)) if is_file else Entry(find_entrant(bot, commands=True))
    engine = engine_type(rules_for([entry.entrant], plan.rules).game)
    trials, sides = [], []
    for name in (
        each for each in engine.baselines_in("duel") if each not in engine.costly_baselines
    ):
        outcome = play_league({BOT: entry, name: Entry(find_entrant(name))}, plan)
        (row,) = (each for each in outcome.league.table if each.player == BOT)
        trials.append(Trial(name, row.wins, row.draws, row.losses, row.forfeits, row.mean_score))
        sides += [
            side for _, pairing in outcome.played for side in pairing.sides if side.name == BOT
        ]
        if row.forfeits:
            break
    errors = [each for each in outcome.league.errors if each.player == BOT]
    return Check(not errors, trials, errors, pace_of(sides), outcome.league.score_name)
