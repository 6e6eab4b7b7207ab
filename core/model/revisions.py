"""Deleting moves and changing the main line, with Undo and Redo for both.

Each keeps a copy of the tree as it was. Undo goes back to that copy, and adds whatever has been played or noted since.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from core.errors import FloeError
from core.model import trees
from core.model.match import Match
from core.model.record import Record, check_side_lines

_MOST_KEPT = 200
_FEWEST_KEPT = 3
_BUDGET = 500_000  # moves, over all the copies kept


class Snapshot(NamedTuple):
    """A game as it was. Nothing changes its record, so another thread may write it."""

    record: Record
    resigned: tuple[int, ...]

    def with_additions(self, newer: Record) -> "Snapshot":
        """Return a copy that also has the moves and comments of `newer`. Raise FloeError for too many side lines."""
        merged = trees.copy_of(self.record)
        trees.merge(merged, newer)
        check_side_lines(merged.side_lines)
        is_end_unchanged = merged.main.end == self.record.main.end
        return Snapshot(merged, self.resigned if is_end_unchanged else ())


@dataclass
class Revision:
    before: Snapshot
    is_deletion: bool
    is_saved: bool = False
    played_from: int | None = None  # the earliest ply at which a new move has been made since


class _Undone(NamedTuple):
    revision: Revision
    after: Snapshot
    ply: int  # where Undo left the cursor


class Revisions:
    def __init__(self, match: Match, record: Record) -> None:
        self._match = match
        self._record = record
        self.done: list[Revision] = []
        self._undone: list[_Undone] = []

    def delete(self) -> None:
        """Delete the move at the cursor and all that follows it."""
        self._begin(is_deletion=True)
        self._match.delete()

    def promote(self) -> None:
        """Make the line in view the main line."""
        self._begin(is_deletion=False)
        self._match.promote()

    def _begin(self, is_deletion: bool) -> None:
        self._undone.clear()
        self.done.append(Revision(self._snapshot(), is_deletion))
        size = _size_of(self.done[0].before.record)
        while len(self.done) > max(_FEWEST_KEPT, min(_MOST_KEPT, _BUDGET // size)):
            self._join_the_oldest()

    def _join_the_oldest(self) -> None:
        """Let one Undo cover the first two, and bring back what both deleted."""
        first = self.done[0]
        second = self.done.pop(1)
        with suppress(FloeError):  # no game could hold the side lines of both
            first.before = first.before.with_additions(second.before.record)
        first.is_deletion |= second.is_deletion
        first.is_saved &= second.is_saved

    def _snapshot(self) -> Snapshot:
        return Snapshot(trees.copy_of(self._record), self._match.resigned)

    # What happens in between

    def note_new_move(self, from_ply: int) -> None:
        if self.done:
            latest = self.done[-1]
            latest.played_from = from_ply if latest.played_from is None else min(latest.played_from, from_ply)

    def forget_undone(self) -> None:
        """The user has gone on in another way, so Redo must not delete anything."""
        self._undone.clear()

    def note_save(self) -> None:
        for revision in self.done:
            revision.is_saved = True

    @property
    def has_unsaved_deletion(self) -> bool:
        return any(revision.is_deletion and not revision.is_saved for revision in self.done)

    # Undo and Redo

    @property
    def is_next_to_undo(self) -> bool:
        """Whether Undo is for the latest revision. Moves that were made after it are stepped back over first."""
        if not self.done:
            return False
        played_from = self.done[-1].played_from
        return played_from is None or self._record.ply <= played_from

    @property
    def redo_ply(self) -> int | None:
        """The ply at which Redo makes a revision again, if one has been undone."""
        return self._undone[-1].ply if self._undone else None

    def undo(self) -> None:
        """Raise FloeError, and change nothing, if that would make too many side lines."""
        restored = self.done[-1].before.with_additions(self._record)
        self._undone.append(_Undone(self.done.pop(), self._snapshot(), restored.record.ply))
        self._go_back_to(restored)

    def redo(self) -> None:
        revision, after, _ = self._undone.pop()
        revision.is_saved = False
        self.done.append(revision)
        self._go_back_to(after)

    def _go_back_to(self, snapshot: Snapshot) -> None:
        self._record.take_over(snapshot.record)
        self._match.bring_back_resignation(snapshot.resigned)


def _size_of(record: Record) -> int:
    """Return about how much a copy holds, counted in moves."""
    lines = list(record.lines())
    moves = sum(len(line.moves) for line in lines)
    characters = sum(len(comment) for line in lines for comment in line.comments.values())
    return moves + 10 * len(lines) + characters // 10
