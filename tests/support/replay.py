"""Random positions of the row games, and their lines replayed by the written rules alone."""

import re
from random import Random
from typing import NamedTuple

from core.model.deal import Row
from tests.support.oracles import ORACLES


class Case(NamedTuple):
    """One position, as the engine has it and as the oracle has it."""

    row: list
    moves: list
    position: object
    oracle: object
    state: tuple
    banked: tuple

    @property
    def side(self):
        return self.state[-1]

    @property
    def margin(self):
        return self.banked[0] - self.banked[1] + self.oracle.future(self.state)

    @property
    def legal_moves(self):
        return list(self.oracle.options(self.state))

    def after(self, *moves):
        """Return the case after these moves. A move that the written rules do not allow raises KeyError."""
        case = self
        for move in moves:
            state, taken = case.oracle.options(case.state)[move]
            banked = (case.banked[0] + taken[0], case.banked[1] + taken[1])
            case = Case(case.row, [*case.moves, move], case.position.play(move), case.oracle, state, banked)
        return case

    def lead_after(self, move):
        """Return the mover's final lead after a move, with best play."""
        margin = self.after(move).margin
        return -margin if self.side else margin

    def __repr__(self):
        return f"{self.row} after {' '.join(self.moves)}"


def random_cases(game, seed, rows, sizes, value_ranges):
    """Yield every position, short of the end, of one random game on each of so many random rows."""
    random = Random(seed)
    for _ in range(rows):
        least, most = random.choice(value_ranges)
        row = [random.randint(least, most) for _ in range(random.choice(sizes))]
        oracle = ORACLES[game.id](row)
        case = Case(row, [], game.rules.start(Row(row)), oracle, oracle.start, (0, 0))
        while case.side is not None:
            yield case
            case = case.after(random.choice(case.legal_moves))


def assert_is_best_play(case, moves):
    """Check that every move keeps the margin and that the moves end the game. Return the final case."""
    for move in moves:
        following = case.after(move)
        assert following.margin == case.margin, (case, move)
        case = following
    assert case.side is None, case
    return case


def numbers_in(text):
    """Return the whole numbers in an English text, each with any minus sign that stands directly before it."""
    return [int(number.replace("−", "-")) for number in re.findall(r"−?\d+", re.sub(r"(?<=\d),(?=\d)", "", text))]


def value_of(sum_text):
    """Work out a written sum, such as "13 − 10 + 3 − (−4)"."""
    terms = re.findall(r"(?:^|([+−]) )\(?(−?\d+)", sum_text)
    return sum((-1 if sign == "−" else 1) * int(number.replace("−", "-")) for sign, number in terms)
