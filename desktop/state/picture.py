"""What an activity wants on the board."""

from typing import NamedTuple

from core.model.deal import Deal
from core.model.position import Board, Position, Step
from core.study.analysis import Analysis


class Picture(NamedTuple):
    board: Board
    position: Position | None = None  # only if moves may be made
    analysis: Analysis | None = None  # only if its moves' outcomes are shown
    suggestion: Step | None = None
    owners: bytes | None = None  # the side whose colour each cell has
    unplaced: tuple[int, int] = (0, 0)  # the pieces that wait beside each player
    sure_owners: bytes | None = None  # where `owners` is partly a guess, the part that is certain
    last_move: Step | None = None
    made_from: Deal | None = None  # boards made from one deal keep the same scroll and zoom
