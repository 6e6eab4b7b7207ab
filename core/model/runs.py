"""A row cut into the runs that fare alike in two endings. The work does not grow with a run's length."""

from collections.abc import Iterator, Sequence

from core.model.position import NOBODY, Board

_OWNERS = (0, 1, NOBODY)


def runs_that_fare_alike(board: Board, endings: Sequence[bytes]) -> Iterator[range]:
    """Yield from the left the longest runs of cells, without holes, that have one owner in each of the endings."""
    is_hole = board.holes.flags(len(board.deal))
    start = is_hole.find(0, board.span.start, board.span.stop)
    while start >= 0:
        stop = board.span.stop
        for marks in (is_hole, *endings):
            stop = _next_change(marks, start, stop)
        yield range(start, stop)
        start = is_hole.find(0, stop, board.span.stop)


def _next_change(marks: bytes, start: int, stop: int) -> int:
    """Return the first index before `stop` whose mark differs from the one at `start`, or else `stop`."""
    for other_mark in _OWNERS:
        if other_mark != marks[start] and (index := marks.find(other_mark, start, stop)) >= 0:
            stop = index
    return stop
