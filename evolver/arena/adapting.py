"""A series in which the first player learns from each finished deal."""

from collections.abc import Iterator

from evolver.arena.arena import Arena
from evolver.arena.batch_runner import Bout, Played
from fleetgames.boards.documents import read_board


class Adapter:
    """Plays the parts of one series in order. How it is cut into parts changes no game."""

    def __init__(self, arena: Arena, player: object, name: str) -> None:
        from evaluator.belief.learning.prior import (  # slow, for SciPy
            REFIT_GROWTH,
            Student,
            learner,
        )

        self._arena, self._student = arena, Student(learner(player, name), arena.rules)
        self._growth = REFIT_GROWTH
        self._next_lesson = 1  # the number of deals after which the unstudied boards are studied
        self._unstudied: list[list[int]] = []

    def play(self, bout: Bout) -> Played:
        # A solo series repeats no board as it is.
        parts = self._parts(bout.sealed() if self._arena.mode == "duel" else bout)
        played = Played.joined(list(parts))
        return played if bout.names else Played(played.results, [])

    def _parts(self, bout: Bout) -> Iterator[Played]:
        arena, student, series, done = self._arena, self._student, bout.series, 0
        while done < series.count:
            players = (student.strategy, *bout.players[1:])
            if not student.still_learning:
                yield arena.play([Bout(players, series.part(done, series.count), bout.names)])[0]
                return
            part = series.part(done, self._next_lesson - series.first - done)
            (played,) = arena.play([Bout(players, part, bout.names or ("",) * arena.seats)])
            self._unstudied += self._searched_boards(played)
            done += part.count
            if series.first + done == self._next_lesson:
                student.study(self._unstudied)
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
