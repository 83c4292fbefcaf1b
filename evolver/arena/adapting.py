"""A series in which the first player learns from each finished deal."""

from collections.abc import Iterator

from evaluator.players.contestant import Contestant
from evolver.arena.arena import Arena
from evolver.arena.match import Match, Played
from fleetgames.boards.documents import read_board


class Adapter:
    """Plays the parts of one series in order. How it is cut into parts changes no game."""

    def __init__(self, arena: Arena, player: Contestant, name: str) -> None:
        from evaluator.players.learner import (  # slow, for SciPy
            REFIT_GROWTH,
            PriorLearner,
            able_to_learn,
        )

        self._arena, self._learner = arena, PriorLearner(able_to_learn(player, name), arena.rules)
        self._growth = REFIT_GROWTH
        self._next_lesson = 1  # the number of deals after which the unstudied boards are studied
        self._unstudied: list[list[int]] = []

    def play(self, match: Match) -> Played:
        # A solo series repeats no board as it is.
        parts = self._parts(match.sealed() if self._arena.mode == "duel" else match)
        played = Played.joined(list(parts))
        return played if match.names else Played(played.results, [])

    def _parts(self, match: Match) -> Iterator[Played]:
        arena, learner, series, done = self._arena, self._learner, match.series, 0
        while done < series.count:
            players = (learner.strategy, *match.players[1:])
            if not learner.still_learning:
                yield arena.play([Match(players, series.part(done, series.count), match.names)])[0]
                return
            part = series.part(done, self._next_lesson - series.first - done)
            (played,) = arena.play([Match(players, part, match.names or ("",) * arena.seats)])
            self._unstudied += self._searched_boards(played)
            done += part.count
            if series.first + done == self._next_lesson:
                learner.study(self._unstudied)
                self._unstudied = []
                self._next_lesson = max(
                    int(self._next_lesson * self._growth), self._next_lesson + 1
                )
            yield played

    def _searched_boards(self, played: Played) -> Iterator[list[int]]:
        arena = self._arena
        for number, game in enumerate(played.logs):
            if "forfeit" not in game:  # which may have left a fleet half placed
                board = arena.referee.searched_board(number % arena.seats, game["boards"])
                yield read_board(board, arena.rules)
