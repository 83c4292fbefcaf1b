"""A series in which the first player learns from each finished deal."""

from collections.abc import Iterator

from evolver.arena.table import Bout, Played
from evolver.arena.workers import Arena
from fleetgames.boards import read_board


class Adapter:
    """Plays the parts of one series in order.

    The two games of a pair may share a board, so neither is studied until both are over.
    """

    def __init__(self, arena: Arena, player: object, name: str) -> None:
        from evaluator.learning.prior import REFIT_GROWTH, Student, learner  # slow, for SciPy

        self._arena, self._student = arena, Student(learner(player, name), arena.rules)
        self._growth = REFIT_GROWTH - 1

    def play(self, bout: Bout) -> Played:
        played = Played.joined(list(self._parts(bout)))
        return played if bout.names else Played(played.results, [])

    def _parts(self, bout: Bout) -> Iterator[Played]:
        arena, student, done = self._arena, self._student, 0
        while done < bout.series.count:
            players = (student.strategy, *bout.players[1:])
            if not student.still_learning:
                yield arena.play(
                    [Bout(players, bout.series.part(done, bout.series.count), bout.names)]
                )[0]
                return
            part = bout.series.part(done, max(int((bout.series.first + done) * self._growth), 1))
            (played,) = arena.play([Bout(players, part, bout.names or ("",) * arena.seats)])
            boards = [
                arena.referee.searched_board(number % arena.seats, game["boards"])
                for number, game in enumerate(played.logs)
                # A shared board counts once, and a fleet left half placed not at all.
                if (number % arena.seats == 0 or len(game["boards"]) > 1) and "forfeit" not in game
            ]
            student.study([read_board(board, arena.rules) for board in boards])
            done += part.count
            yield played
