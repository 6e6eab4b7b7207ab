"""The tree of played moves, with a cursor.

The tree is kept as lines and not as nodes, so a game of a million moves is one list. A ply is a number of moves from
the start; move number `ply` is the one that leads to that ply.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from core.errors import FloeError
from core.model.evaluation import Assessment, Outcome
from core.model.position import Position
from core.translation import tr

MOST_SIDE_LINES = 50_000
_CHECKPOINT_EVERY = 64
_MOVES_A_STEP = 2048
T = TypeVar("T")


def check_side_lines(count: int) -> None:
    """Raise FloeError if a game may not have that many."""
    if count > MOST_SIDE_LINES:
        raise FloeError(tr("A game can have at most {most:,} side lines.", most=MOST_SIDE_LINES))


class Route(NamedTuple):
    """The way to a position from a checkpoint. It is cheap to take, and another thread may follow it."""

    start: Position
    moves: list[str]

    def follow(self) -> Position:
        position = self.start
        for move in self.moves:
            position = position.play(move)
        return position


class Line:
    """Shares its parent's moves up to ply `fork`, and goes on with its own. Notes are by ply, on its own plies."""

    def __init__(self, parent: "Line | None" = None, fork: int = 0) -> None:
        self.link(parent)
        self.fork = fork
        self.moves: list[str] = []
        self.movers = bytearray()
        self.comments: dict[int, str] = {}
        self.assessments: dict[int, Assessment] = {}  # those that a review has found so far
        self.checkpoints: dict[int, Position] = {}
        self.branches: dict[int, list[Line]] = {}

    def link(self, parent: "Line | None") -> None:
        """`_jump` is a skew-binary jump pointer: it finds any ancestor in steps logarithmic in the depth."""
        self.parent = parent
        self._depth: int = parent._depth + 1 if parent else 0
        self._jump: Line = parent or self
        if parent and parent._depth - parent._jump._depth == parent._jump._depth - parent._jump._jump._depth:
            self._jump = parent._jump._jump

    @property
    def end(self) -> int:
        return self.fork + len(self.moves)

    def owner(self, ply: int) -> "Line":
        """This line or the ancestor whose own move leads to `ply`."""
        line = self
        while line.parent and ply <= line.fork:
            line = line._jump if ply <= line._jump.fork else line.parent
        return line

    def move(self, ply: int) -> str:
        owner = self.owner(ply)
        return owner.moves[ply - owner.fork - 1]

    def mover(self, ply: int) -> int:
        owner = self.owner(ply)
        return owner.movers[ply - owner.fork - 1]

    def comment(self, ply: int) -> str:
        return self.owner(ply).comments.get(ply, "")

    def set_comment(self, ply: int, text: str) -> None:
        comments = self.owner(ply).comments
        if text:
            comments[ply] = text
        else:
            comments.pop(ply, None)

    def assessment(self, ply: int) -> Assessment | None:
        return self.owner(ply).assessments.get(ply)

    def outcome(self, ply: int) -> Outcome | None:
        assessment = self.assessment(ply)
        return assessment.outcome if assessment else None

    def route(self, ply: int) -> Route:
        line, moves = self.owner(ply), []
        while ply not in line.checkpoints:
            ply -= 1
            moves.append(line.moves[ply - line.fork])
            line = line.owner(ply) if ply == line.fork else line
        return Route(line.checkpoints[ply], moves[::-1])

    def position(self, ply: int) -> Position:
        return self.route(ply).follow()

    def checkpoint(self, ply: int) -> Position:
        """As `position`, and it is kept."""
        position = self.owner(ply).checkpoints[ply] = self.position(ply)
        return position

    def continuations(self, ply: int) -> list["Line"]:
        """The lines that each play a different move after `ply`, the most important first."""
        owner = self.owner(ply)
        return ([owner] if ply < owner.end else []) + owner.branches.get(ply, [])

    def extend(self, position: Position, moves: Sequence[str]) -> Position:
        """Add moves at the end, where `position` stands. Returns the new last position."""
        start = self.end
        while (done := self.end - start) < len(moves):
            run = list(moves[done : done + _CHECKPOINT_EVERY - self.end % _CHECKPOINT_EVERY])
            if len(run) > 1 and (skipped := position.skip_ahead(run)):
                position, movers = skipped
                self.moves += run
                self.movers += movers
            else:
                for text in run:
                    position = self._add(position, text)
            if self.end % _CHECKPOINT_EVERY == 0:
                self.checkpoints[self.end] = position
        return position

    def _add(self, position: Position, text: str) -> Position:
        try:
            move = position.read(text)
        except FloeError as error:
            message = tr("Move {ply} ({move}): {error}", ply=self.end + 1, move=text[:24], error=error)
            raise type(error)(message) from None
        self.moves.append(move)
        self.movers.append(position.turn or 0)
        return position.play(move)

    def extend_in_steps(self, position: Position, moves: Sequence[str]) -> Iterator[None]:
        """As `extend`, for a thread that has other work to turn to."""
        for first in range(0, len(moves), _MOVES_A_STEP):
            position = self.extend(position, moves[first : first + _MOVES_A_STEP])
            yield None

    def branch(self, ply: int) -> "Line":
        """The line that a new move after `ply` goes on: an existing one that ends there, or a new side line."""
        owner = self.owner(ply)
        if ply == owner.end:
            return owner
        line = Line(owner, ply)
        owner.branches.setdefault(ply, []).append(line)
        return line

    def cut(self, ply: int) -> "Line":
        """Remove all that follows `ply`, except the side lines that fork there, and return it as a loose line."""
        tail = Line(self, ply)
        kept = ply - self.fork
        tail.moves, tail.movers = self.moves[kept:], self.movers[kept:]
        del self.moves[kept:], self.movers[kept:]
        tail.comments, tail.assessments = _take_after(self.comments, ply), _take_after(self.assessments, ply)
        tail.checkpoints = _take_after(self.checkpoints, ply)
        tail._adopt(_take_after(self.branches, ply))
        return tail

    def join(self, tail: "Line") -> None:
        """Take over a line that forks at this one's end."""
        self.moves += tail.moves
        self.movers += tail.movers
        self.comments |= tail.comments
        self.assessments |= tail.assessments
        self.checkpoints |= tail.checkpoints
        self._adopt(tail.branches)

    def _adopt(self, branches: dict[int, list["Line"]]) -> None:
        self.branches |= branches
        for lines in branches.values():
            for line in lines:
                line.parent = self


def _take_after(notes: dict[int, T], ply: int) -> dict[int, T]:
    return {later: notes.pop(later) for later in list(notes) if later > ply}


class Record:
    """The cursor is at `ply` on `line`. Stepping back keeps the line, so stepping forward returns the same way."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.main = Line()
        self.main.checkpoints[0] = start
        self.line = self.main
        self.ply = 0
        self.position = start

    @classmethod
    def of_moves(cls, start: Position, moves: Sequence[str]) -> "Record":
        """With the cursor at the start."""
        record = cls(start)
        record.main.extend(start, moves)
        return record

    @property
    def is_blank(self) -> bool:
        return not (self.main.moves or self.main.comments)

    @property
    def side_lines(self) -> int:
        return sum(1 for _ in self.lines()) - 1

    @property
    def last_move(self) -> tuple[Position, str] | None:
        """The move that leads to the cursor, with the position before it."""
        return (self.line.position(self.ply - 1), self.line.move(self.ply)) if self.ply else None

    def moves_to(self, ply: int) -> list[str]:
        return [self.line.move(each) for each in range(1, ply + 1)]

    def go(self, ply: int, line: Line | None = None) -> None:
        """Move the cursor, no further than the line's ends."""
        self.line = line or self.line
        self.ply = max(0, min(ply, self.line.end))
        self.position = self.line.position(self.ply)

    def play(self, text: str) -> bool:
        """Follow the move if the tree has it, or else add it. True if it is new."""
        move = self.position.read(text)
        known = [self.line] if self.ply < self.line.end else []
        for line in known + self.line.continuations(self.ply):
            if line.move(self.ply + 1) == move:
                self.go(self.ply + 1, line)
                return False
        if self.line.continuations(self.ply):
            check_side_lines(self.side_lines + 1)
        self.line = self.line.branch(self.ply)
        self.position = self.line.extend(self.position, [move])
        self.ply += 1
        return True

    def append(self, tail: Line) -> None:
        """Play on with a loose line that forks at the cursor, where no move has been tried yet."""
        self.line = self.line.branch(self.ply)
        self.line.join(tail)
        self.go(self.line.end)

    def take_over(self, other: "Record") -> None:
        """Take the lines and the cursor of a record with the same start, which must not be used again."""
        self.main = other.main
        self.go(other.ply, other.line)

    def promote(self) -> None:
        """Make the line in view the main line."""
        parts = []
        while parent := self.line.parent:
            siblings = parent.branches[self.line.fork]
            siblings.remove(self.line)
            siblings.insert(0, parent.cut(self.line.fork))
            parts.append(self.line)
            self.line = parent
        for part in reversed(parts):  # from the top, so that each move is copied once
            self.main.join(part)
        self._relink()

    def delete(self) -> None:
        """Delete the move at the cursor and all that follows it. The next side line there takes its place."""
        if self.ply == 0:
            return
        line, fork = self.line.owner(self.ply), self.ply - 1
        holder = line.owner(fork)
        siblings = holder.branches.get(fork, [])
        if holder is line:
            line.cut(fork)
            if siblings:
                line.join(siblings.pop(0))
        else:
            siblings.remove(line)
        if not siblings:
            holder.branches.pop(fork, None)
        self._relink()
        self.go(fork, holder)

    def _relink(self) -> None:
        for line in self.lines():
            line.link(line.parent)

    def lines(self) -> Iterator[Line]:
        """Every line, each after its parent."""
        lines = [self.main]
        for line in lines:
            yield line
            lines.extend(branch for ply in sorted(line.branches) for branch in line.branches[ply])
