"""The editor's changes to a row."""

import pytest

from core.model import editing
from core.model.deal import Row
from core.model.holes import Holes
from core.model.position import Board

BOARD = Board(Row([10, 11, 12, 13]), range(4), pieces={0: 0, 2: 1}, holes=Holes.of([3]))


@pytest.mark.parametrize(
    ("change", "values"),
    [
        (lambda: editing.with_cell_inserted(BOARD, 2, 99), [10, 11, 99, 12, 13]),
        (lambda: editing.with_cell_inserted(BOARD, 0, 99), [99, 10, 11, 12, 13]),
        (lambda: editing.with_cell_removed(BOARD, 1), [10, 12, 13]),
        (lambda: editing.with_cell_moved(BOARD, 0, 3), [11, 12, 13, 10]),
    ],
)
def test_what_stands_on_a_tile_stays_on_it_as_the_row_changes(change, values):
    board = change()
    assert list(board.deal.values) == values
    marks_by_value = {value: board.mark_at(tile) for tile, value in enumerate(values) if board.mark_at(tile)}
    assert marks_by_value == {10: "first", 12: "second", 13: "holes"}
