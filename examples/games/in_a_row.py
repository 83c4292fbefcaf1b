"""Tic-tac-toe and Connect Four. They have no features, only planes, so their patterns evolve."""

from typing import NamedTuple

import numpy as np


class Position(NamedTuple):
    board: np.ndarray  # 1 for the stones of the seat to move, -1 for the other's and 0 for none
    seat: int
    lost: bool  # whether the other seat has just made a line
    free: tuple  # the cells that can be played


class TicTacToe:
    rows, columns, line = 3, 3, 3

    def start(self, rng):
        cells = tuple(np.ndindex(self.rows, self.columns))
        return Position(np.zeros((self.rows, self.columns), np.int8), 0, False, cells)

    def to_move(self, state):
        return state.seat if state.free and not state.lost else None

    def actions(self, view):
        return list(view.free)

    def play(self, state, action, rng):
        board = -state.board
        board[action] = -1
        lost = self.is_in_a_line(board.tolist(), *action)
        return Position(board, 1 - state.seat, lost, self.free_after(state.free, action))

    def scores(self, state):
        return [int(state.lost and seat != state.seat) for seat in (0, 1)]

    def planes(self, view):
        return {"mine": view.board > 0, "theirs": view.board < 0, "empty": view.board == 0}

    def cell(self, view, action):
        return action

    def free_after(self, free, played):
        return tuple(cell for cell in free if cell != played)

    def is_in_a_line(self, board, row, column):
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
            length = 1
            for way in (1, -1):
                r, c = row + way * down, column + way * right
                while 0 <= r < self.rows and 0 <= c < self.columns and board[r][c] == -1:
                    length, r, c = length + 1, r + way * down, c + way * right
            if length >= self.line:
                return True
        return False


class ConnectFour(TicTacToe):
    rows, columns, line = 6, 7, 4

    def start(self, rng):
        bottom = tuple((self.rows - 1, column) for column in range(self.columns))
        return super().start(rng)._replace(free=bottom)

    def free_after(self, free, played):
        raised = ((row - (column == played[1]), column) for row, column in free)
        return tuple(cell for cell in raised if cell[0] >= 0)
