"""The names and words that the games with penguins share."""

from core.model.position import FIRST, HOLE, SECOND, SIDE_IDS, Board, Position
from core.translation import tr, tr_later

NAMES = (tr_later("Blue"), tr_later("Orange"))
PENGUIN_MARKS = {SIDE_IDS[FIRST]: tr_later("Blue penguin"), SIDE_IDS[SECOND]: tr_later("Orange penguin")}


def describe_tile(board: Board, cell: int, name: int | str) -> str:
    if board.marks.get(cell) == HOLE:
        return tr("Tile {tile}: a hole.", tile=name)
    if (side := board.side_at(cell)) is None:
        return tr("Tile {tile}: {fish:,} fish.", tile=name, fish=board.deal[cell])
    return tr("Tile {tile}: {fish:,} fish, {side}’s penguin.", tile=name, fish=board.deal[cell], side=tr(NAMES[side]))


def stuck_remark(board: Board) -> str:
    pieces = board.pieces
    if board.turn is None or len(pieces) == len(board.marks) or SIDE_IDS[1 - board.turn] in pieces.values():
        return ""
    stuck, other = tr(NAMES[1 - board.turn]), tr(NAMES[board.turn])
    return tr("{stuck} is stuck, so {other} plays on alone.", stuck=stuck, other=other)


def last_takings(before: Position, after: Position, origin: int | None, stuck: list[int]) -> dict[int, int]:
    """The fish under each stuck side's penguins: what it banked, less the tile that a slide left."""
    left = 0 if origin is None else before.deal[origin]
    return {side: after.banked[side] - before.banked[side] - left * (side == before.turn) for side in stuck}
