"""A GameID is walk:ROW/ROW/..., with o the walker, f the flag and x a wall."""

import re
from dataclasses import dataclass

from puzzlecore.errors import InputError
from puzzlecore.games.boards import BoardReader
from puzzlecore.games.grid import KEYS, STEPS, cells_showing, read_keys, read_picture, size_of
from puzzlecore.games.puzzle import IllegalMoveError, refuse_if_over

SOLUTION_START = re.compile(r"(?<=\S)\s+(?=[udlr])", re.IGNORECASE)


@dataclass(frozen=True)
class Walk:
    game, move_name = "walk", "step"

    rows: tuple[str, ...]

    size = property(lambda self: size_of(self.rows))
    start = property(lambda self: min(cells_showing(self.rows, "o")))
    gameid = property(lambda self: f"walk:{'/'.join(self.rows)}")

    def legal_moves(self, state):
        return (key for key in KEYS if not self.over(state) and self._goal(state, key))

    def step(self, state, move):
        refuse_if_over(self, state)
        if not (goal := move in STEPS and self._goal(state, move)):
            raise IllegalMoveError("there is no floor that way")
        return goal

    def _goal(self, state, key):
        row, col = cell = state[0] + STEPS[key][0], state[1] + STEPS[key][1]
        return self.size.holds(cell) and self.rows[row][col] != "x" and cell

    def won(self, state):
        return self.rows[state[0]][state[1]] == "f"

    over = won

    def lost(self, state):
        return False

    def loss(self, state):
        return None

    score = loss

    def read_moves(self, text):
        return read_keys(text)

    def write_moves(self, moves):
        return "".join(moves)

    def board(self, state):
        return {"rows": list(self.rows)}

    def fixed_planes(self):
        return [cells_showing(self.rows, symbol) for symbol in "xf"]

    def planes(self, state):
        return [[state]]


def parse(body, warn):
    if body.lower().count("o") != 1:
        raise InputError("there must be one walker")
    return Walk(read_picture(body.lower(), ".xof", 20))


def spell_board(board):
    return "/".join(BoardReader(board, ["rows"]).words("rows"))
