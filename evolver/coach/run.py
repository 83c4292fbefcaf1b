"""Running a campaign from its settings to its champion."""

import logging
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import MOVE_SECONDS, Contestant, Entrant, PlayerSource
from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.roster import find_entrant
from evolver.arena.arena import Arena, checked_workers, connection
from evolver.arena.bot_pool import check_move_time
from evolver.coach import settings
from evolver.coach.arenas import new_arena
from evolver.coach.budget import is_spent
from evolver.coach.coach import Coach
from evolver.coach.founding import first_checkpoint
from evolver.coach.methods.own_operators import Operators, check_operators
from evolver.coach.opponents import check_opponents
from evolver.coach.settings import Campaign, CampaignSource
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.history import HistoryRow
from evolver.coach.storage.resuming import HARMLESS, check_bots, check_changes
from fleetcore.errors import BadInputError, option
from fleetcore.folders import locked

log = logging.getLogger("fleetcoach")


@dataclass(frozen=True)
class CampaignResult:
    out: str
    champion: str
    generations: int
    games: int
    seconds: float


class Watcher:
    """Is told how a campaign is going."""

    def opened(self, folder: Path, state: Checkpoint) -> None:
        pass

    def generation_done(self, row: HistoryRow) -> bool | None:
        """Returning true stops the run."""
        return None


@dataclass(frozen=True)
class Run:
    """One call of `evolve`: it opens or resumes a folder, and takes the campaign to its end."""

    source: CampaignSource | None
    out: Path | None
    overrides: Mapping[str, Any]
    resume: bool
    workers: int | None
    cluster: Any  # a scheduler's address, or a Dask client or cluster
    opponents: Sequence[PlayerSource] = ()  # outside bots and Python players
    move_time: float = MOVE_SECONDS
    given: Mapping[str, Entrant] = field(default_factory=dict)
    operators: Operators = field(default_factory=dict)

    def finish(self, watcher: Watcher) -> CampaignResult:
        checked_workers(self.workers)
        check_move_time(self.move_time)
        first, bots = None, []
        if not self._resumes():
            first = first_checkpoint(*self._settings(), self.overrides, self.given, self.operators)
            bots = self.bots(first.campaign)
            first = replace(first, bots=list(map(str, bots)))
            check_opponents(first.campaign, bots)
            self._check_bots_answer(bots, first)
        with connection(self.cluster) as cluster:
            folder = self._folder(first)
            with locked(folder.path):
                if first:
                    folder.refuse_if_used()  # again: another process may have begun meanwhile
                    folder.save(first)
                state, seconds = first or self._resumed(folder), 0.0
                campaign = state.campaign
                if state.finished and is_spent(campaign, state.generation, state.games):
                    log.info(
                        "%s is finished. Raise its budget or generations to extend it.", folder.path
                    )
                else:
                    bots = bots or self.bots(campaign)
                    check_operators(campaign, self.operators)
                    check_bots(state.bots, list(map(str, bots)))
                    options = {"cluster": cluster, "move_time": self.move_time}
                    coach = Coach(state, new_arena(campaign, self.workers, **options), bots)
                    coach.method.own_operators = self.operators
                    state, seconds = _evolve(folder, replace(state, finished=False), coach, watcher)
        paths = str(folder.path), str(folder.champion)
        return CampaignResult(*paths, state.generation, state.games, seconds)

    def bots(self, campaign: Campaign) -> list[Contestant]:
        entrants = [find_entrant(each, commands=True) for each in self.opponents]
        if not all(each.runs_code for each in entrants):
            raise BadInputError(
                "--opponent takes cmd:COMMAND or py:FILE:NAME. For other players, use "
                "--set opponents.fixed=PLAYER."
            )
        if entrants and self.cluster is not None:
            raise BadInputError("an outside bot runs on this machine only. Leave out --cluster.")
        return [each.under(campaign.game_rules(), "duel") for each in entrants]

    def _check_bots_answer(self, bots: Sequence[Contestant], first: Checkpoint) -> None:
        """A bot that cannot answer is refused before a folder is made."""
        if bots:
            series = Series(derive(first.campaign.seed, Purpose.BOT_CHECK), 1)
            with Arena(first.campaign.game_rules(), "duel", 1, move_time=self.move_time) as arena:
                arena.play([Match((bot, first.players[0]), series) for bot in bots])

    def _folder(self, first: Checkpoint | None) -> Folder:
        if self.out is None:
            return Folder.new_for(first.campaign.name if first else "")
        if first:
            Folder(self.out).refuse_if_used()
        return Folder(self.out)

    def _resumes(self) -> bool:
        """`--resume` with a campaign's name also begins one, so a script can always pass it."""
        if self.resume and not self.out:
            raise BadInputError(
                f"{option('resume', 'True')} needs {option('out')}, the campaign's folder."
            )
        if self.resume and self.out and Folder(self.out).holds_campaign:
            return True
        if self.resume and self.source is None:
            raise BadInputError(f"{self.out} holds no campaign to resume. Check the path.")
        return False

    def _settings(self) -> tuple[Campaign, Path]:
        return settings.campaign_from(self.source, self.overrides)

    def _resumed(self, folder: Folder) -> Checkpoint:
        state = folder.load()
        if self.source is not None:
            wanted, _ = self._settings()
        elif folder.config.exists():
            wanted = settings.load_campaign(folder.config, self.overrides)
        else:
            wanted = settings.checked_campaign(state.campaign.document(), self.overrides)
        for change in check_changes(state.campaign, wanted):
            log.info("Changing %s.", change)
        harmless = {key: getattr(wanted, key) for key in (each.split(".")[0] for each in HARMLESS)}
        return replace(state, campaign=state.campaign.model_copy(update=harmless))


def _evolve(
    folder: Folder, state: Checkpoint, coach: Coach, watcher: Watcher
) -> tuple[Checkpoint, float]:
    campaign = state.campaign
    watcher.opened(folder.path, state)
    folder.align_with(state, coach.champion(state))
    with coach.arena:
        began = time.perf_counter()
        while not is_spent(campaign, state.generation, state.games):
            if campaign.patience and state.generation > state.gain.generation + campaign.patience:
                log.info(
                    "No gain was shown after generation %d, so patience is spent.",
                    state.gain.generation,
                )
                break
            state, outcome = coach.advance(state)
            folder.add_generation(outcome, coach.champion(state))
            folder.save(state)
            if watcher.generation_done(outcome.row):
                break
            if campaign.time_budget and time.perf_counter() - began >= campaign.time_budget:
                log.info(
                    "The time budget is spent. %s goes on from here.", option("resume", "True")
                )
                break
        folder.save_champion(coach.final_champion(state))
        state = replace(state, finished=True)
        folder.save(state)
        coach.warn_of_draws(state)
    return state, time.perf_counter() - began
