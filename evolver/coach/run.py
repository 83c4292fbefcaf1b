"""Running a campaign from its settings to its champion."""

import logging
import time
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from evaluator.players.contestant import MOVE_SECONDS
from evaluator.players.kinds.program import PREFIX, Program
from evolver.arena.arena import Arena, checked_workers
from evolver.arena.bot_pool import check_move_time
from evolver.arena.match import Match
from evolver.arena.streams import Purpose, Series, derive
from evolver.coach import settings
from evolver.coach.coach import Coach
from evolver.coach.founding import first_checkpoint
from evolver.coach.opponents import check_opponents
from evolver.coach.settings import DEFAULT_CAMPAIGN, Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.history import HistoryRow
from evolver.coach.storage.resuming import check_bots, check_changes
from fleetcore.errors import BadInputError, option
from fleetcore.schema import as_plain

CampaignSource = str | Path | dict[str, Any]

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

    def generation_done(self, row: HistoryRow) -> None:
        pass


def run_campaign(
    campaign: CampaignSource | None = None,
    out: str | Path | None = None,
    seed: int | None = None,
    workers: int | None = None,
    overrides: Mapping[str, Any] | None = None,
    resume: bool = False,
    cluster: str | None = None,
) -> CampaignResult:
    """Evolves a champion. `overrides` maps dotted keys to values, as `--set` does."""
    changes = as_plain({**(overrides or {}), **({} if seed is None else {"seed": seed})})
    run = Run(campaign, Path(out) if out else None, changes, resume, workers, cluster)
    return run.finish(Watcher())


@dataclass(frozen=True)
class Run:
    """One call of `evolve`: it opens or resumes a folder, and takes the campaign to its end."""

    source: CampaignSource | None
    out: Path | None
    overrides: Mapping[str, Any]
    resume: bool
    workers: int | None
    cluster: str | None
    opponents: Sequence[str] = ()  # outside bots
    move_time: float = MOVE_SECONDS

    def finish(self, watcher: Watcher) -> CampaignResult:
        checked_workers(self.workers)
        first = None if self._resumes() else first_checkpoint(*self._settings(), self.overrides)
        bots = self._bots()
        if first:
            first = replace(first, bots=list(map(str, bots)))
            check_opponents(first.campaign, bots)
            self._audition(bots, first)
        with self._connection() as cluster:
            folder = self._folder(first)
            with folder.locked():
                if first:
                    folder.refuse_if_used()  # again: another process may have begun meanwhile
                    folder.save(first)
                state, seconds = first or self._resumed(folder), 0.0
                campaign = state.campaign
                if state.finished and state.generation >= campaign.generations:
                    log.info("%s is finished. Raise `generations` to extend it.", folder.path)
                else:
                    check_bots(state.bots, list(map(str, bots)))
                    rules = campaign.game_rules()
                    arena = Arena(
                        rules,
                        campaign.mode,
                        self.workers,
                        cluster,
                        self.move_time,
                        campaign.generator,
                        match_games=campaign.games.match,
                    )
                    coach = Coach(state, arena, bots)
                    state, seconds = _evolve(folder, replace(state, finished=False), coach, watcher)
        paths = str(folder.path), str(folder.champion)
        return CampaignResult(*paths, state.generation, state.games, seconds)

    def _bots(self) -> list[Program]:
        if not all(name.lower().startswith(PREFIX) for name in self.opponents):
            raise BadInputError(
                f"--opponent takes {PREFIX}COMMAND. For other players, use "
                "--set opponents.fixed=PLAYER."
            )
        if self.opponents and self.cluster:
            raise BadInputError("an outside bot runs on this machine only. Leave out --cluster.")
        check_move_time(self.move_time)
        return [Program.of(name) for name in self.opponents]

    def _audition(self, bots: Sequence[Program], first: Checkpoint) -> None:
        """A bot that cannot answer is refused before a folder is made."""
        if bots:
            series = Series(derive(first.campaign.seed, Purpose.AUDITION), 1)
            with Arena(first.campaign.game_rules(), "duel", 1, move_time=self.move_time) as arena:
                arena.play([Match((bot, first.upcoming.population[0]), series) for bot in bots])

    def _connection(self) -> AbstractContextManager[Any]:
        if self.cluster is None:
            return nullcontext()
        from evolver.arena.cluster import Cluster

        return Cluster(self.cluster)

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
        if isinstance(self.source, dict):
            return settings.checked_campaign(as_plain(self.source), self.overrides), Path()
        path = settings.find_campaign(str(self.source or DEFAULT_CAMPAIGN))
        return settings.load_campaign(path, self.overrides), path.parent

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
        harmless = {
            key: getattr(wanted, key) for key in ("generations", "time_budget", "patience", "games")
        }
        return replace(state, campaign=state.campaign.model_copy(update=harmless))


def _evolve(
    folder: Folder, state: Checkpoint, coach: Coach, watcher: Watcher
) -> tuple[Checkpoint, float]:
    campaign = state.campaign
    watcher.opened(folder.path, state)
    folder.align_with(state, coach.champion(state))
    with coach.arena:
        began = time.perf_counter()
        while state.generation < campaign.generations:
            if campaign.patience and state.generation > state.gain[0] + campaign.patience:
                log.info(
                    "No gain was shown after generation %d, so patience is spent.", state.gain[0]
                )
                break
            state, best, row = coach.advance(state)
            folder.add_generation(best, row, coach.champion(state))
            folder.save(state)
            watcher.generation_done(row)
            if campaign.time_budget and time.perf_counter() - began >= campaign.time_budget:
                log.info(
                    "The time budget is spent. %s goes on from here.", option("resume", "True")
                )
                break
        coach.final_champion(state).save(folder.champion)
        state = replace(state, finished=True)
        folder.save(state)
        coach.warn_of_draws(state)
    return state, time.perf_counter() - began
