"""Compares, copies and merges trees of moves that start from the same position."""

from itertools import compress, count
from operator import ne

from core.model.record import Line, Record


def holds(record: Record, other: Record) -> bool:
    """Tell whether `record` has each move of `other`, and each of its comments, perhaps with more added to it."""
    finder = _Finder()
    twins: dict[Line | None, Line] = {None: record.main}
    for line in other.lines():
        twin, reached = finder.follow(line, twins[line.parent])
        if reached < line.end:
            return False
        if not all(comment in twin.comment(ply) for ply, comment in line.comments.items()):
            return False
        twins[line] = twin
    return True


def copy_of(record: Record) -> Record:
    """Return a record with the same lines, notes and cursor, which later changes to the original do not touch."""
    copies: dict[Line | None, Line] = {}
    for line in record.lines():
        parent = copies.get(line.parent)
        copy = copies[line] = Line(parent, line.fork)
        copy.moves = line.moves.copy()
        copy.movers = line.movers.copy()
        copy.comments = line.comments.copy()
        copy.assessments = line.assessments.copy()
        copy.checkpoints = line.checkpoints.copy()
        if parent:
            parent.branches.setdefault(line.fork, []).append(copy)
    copied = Record(record.start)
    copied.main = copies[record.main]
    copied.go(record.ply, copies[record.line])
    return copied


def merge(record: Record, newer: Record) -> None:
    """Add the moves of `newer` that `record` lacks. Where both have a comment on a move, the newer one stands."""
    finder = _Finder()
    twins: dict[Line | None, Line] = {None: record.main}
    for line in newer.lines():
        twin, reached = finder.follow(line, twins[line.parent])
        if reached < line.end:
            position = twin.position(reached)
            twin = twin.branch(reached)
            twin.extend(position, line.moves[reached - line.fork :])
        for ply, comment in line.comments.items():
            twin.set_comment(ply, comment)
        twins[line] = twin


class _Finder:
    """Finds the moves of one tree's lines in another tree."""

    def __init__(self) -> None:
        self._by_first_move: dict[tuple[Line, int], dict[str, Line]] = {}  # a fork may have thousands of lines

    def follow(self, line: Line, twin: Line) -> tuple[Line, int]:
        """Return the line that shares most of `line`, and up to which ply. `twin` shares it up to its fork."""
        ply = line.fork
        while ply < line.end and (following := self._continuations(twin, ply).get(line.move(ply + 1))):
            twin = following
            end = min(line.end, twin.end)
            own = line.moves[ply - line.fork : end - line.fork]
            theirs = twin.moves[ply - twin.fork : end - twin.fork]
            differences = compress(count(ply), map(ne, own, theirs))
            ply = next(differences, end)
        return twin, ply

    def _continuations(self, line: Line, ply: int) -> dict[str, Line]:
        fork = line.owner(ply), ply
        if fork not in self._by_first_move:
            self._by_first_move[fork] = {each.move(ply + 1): each for each in reversed(line.continuations(ply))}
        return self._by_first_move[fork]
