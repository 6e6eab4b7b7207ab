"""The computer's levels, the editor's changes, and a search that is cancelled midway."""

from random import Random

import pytest

from core.cancelling import CancelledError, Monitor
from core.games.catalog import ROW_GAMES
from core.model import editing
from core.model.deal import Row
from core.model.evaluation import last
from core.model.holes import Holes
from core.model.position import Board
from core.study.analysis import analyse
from core.study.opponent import choose_move


@pytest.mark.parametrize("game", ROW_GAMES.values(), ids=ROW_GAMES)
def test_each_level_errs_less_than_the_one_below_and_only_the_last_never(game):
    positions = [game.rules.start(game.dealer.random_deal(seed)) for seed in range(150)]
    best = [analyse(game, position, Monitor()).best_moves(Monitor()) for position in positions]
    errors, random = [], Random(1)
    for level in game.levels.values():
        moves = [last(choose_move(game, position, level, random, Monitor())) for position in positions]
        errors.append(sum(move not in good for move, good in zip(moves, best, strict=True)))
    assert errors == sorted(set(errors), reverse=True)
    assert errors[-1] == 0


class CancelledOnceStarted(Monitor):
    """A search reports its size after its first look at the flag, and before its kernel runs."""

    def __init__(self, reports):
        super().__init__()
        self.reports = reports

    def report(self, done, total):
        self.reports -= 1
        if self.reports == 0:
            self.cancel()


@pytest.mark.parametrize(("method", "reports"), [("outcome", 1), ("solve", 1), ("solve", 2), ("best_line", 3)])
def test_a_search_cancelled_midway_gives_no_answer(method, reports):
    game = ROW_GAMES["fish"]
    start = game.rules.start(next(game.dealer.random_rows(300, 1, 1000, seed=1)))
    with pytest.raises(CancelledError):
        getattr(game.solver, method)(start, CancelledOnceStarted(reports))


BOARD = Board(Row([10, 11, 12, 13]), range(4), pieces={0: 0, 2: 1}, holes=Holes.of([3]))


@pytest.mark.parametrize(
    ("change", "values"),
    [
        (lambda: editing.inserted(BOARD, 2, 99), [10, 11, 99, 12, 13]),
        (lambda: editing.inserted(BOARD, 0, 99), [99, 10, 11, 12, 13]),
        (lambda: editing.removed(BOARD, 1), [10, 12, 13]),
        (lambda: editing.moved(BOARD, 0, 3), [11, 12, 13, 10]),
    ],
)
def test_what_stands_on_a_tile_stays_on_it_as_the_row_changes(change, values):
    board = change()
    assert list(board.deal.values) == values
    marks = {value: mark for tile, value in enumerate(values) if (mark := board.mark_at(tile))}
    assert marks == {10: "first", 12: "second", 13: "holes"}
