"""Revisions of a game's tree of moves, which are deleting moves and changing the main line, with Undo and Redo.

Each revision keeps a copy of the tree as it was. Undo goes back to that copy, and adds whatever has been played or
commented since.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from core.errors import FloeError
from core.model import trees
from core.model.match import Match
from core.model.record import Record, check_side_line_count

_MOST_KEPT = 200
_FEWEST_KEPT = 3
_MOST_MOVES_KEPT = 500_000  # over all the copies of the tree
# A copy's memory is counted in moves.
_MOVES_PER_LINE = 10
_CHARACTERS_PER_MOVE = 10


class Snapshot(NamedTuple):
    """A copy of a game's moves and resignations. Nothing changes its record, so another thread may write it to disk."""

    record: Record
    resigned: tuple[int, ...]

    def with_additions(self, newer: Record) -> "Snapshot":
        """Return a copy that also has the moves and comments of `newer`. Raise FloeError for too many side lines.

        The resignation is dropped if the main line grows, because it belonged to the old end.
        """
        merged = trees.copy_of(self.record)
        trees.merge(merged, newer)
        check_side_line_count(merged.side_line_count)
        is_end_unchanged = merged.main.end == self.record.main.end
        return Snapshot(merged, self.resigned if is_end_unchanged else ())


@dataclass
class Revision:
    """One deletion or change of the main line, with the game as it was before."""

    before: Snapshot
    is_deletion: bool
    is_saved: bool = False  # whether the game has been saved since
    played_from: int | None = None  # the earliest ply at which a new move has been made since


class _UndoneRevision(NamedTuple):
    """A revision that Undo has taken back, with what Redo needs to make it again."""

    revision: Revision
    after: Snapshot  # the game that Redo goes back to
    ply: int  # where Undo left the cursor


class Revisions:
    """The revisions of one game. `done` lists those that Undo can take back, the oldest first."""

    def __init__(self, match: Match, record: Record) -> None:
        self._match = match
        self._record = record
        self.done: list[Revision] = []
        self._undone: list[_UndoneRevision] = []

    def delete(self) -> None:
        """Delete the move at the cursor and all that follows it, in a way that Undo can take back."""
        self._begin_revision(is_deletion=True)
        self._match.delete()

    def promote(self) -> None:
        """Make the line in view the main line, in a way that Undo can take back."""
        self._begin_revision(is_deletion=False)
        self._match.promote()

    def _begin_revision(self, is_deletion: bool) -> None:
        """Keep a copy of the game for Undo, and merge the oldest revisions if the copies take too much memory."""
        self._undone.clear()
        self.done.append(Revision(self._snapshot(), is_deletion))
        affordable_count = _MOST_MOVES_KEPT // _size_in_moves(self.done[0].before.record)
        kept_count = max(_FEWEST_KEPT, min(_MOST_KEPT, affordable_count))
        while len(self.done) > kept_count:
            self._merge_two_oldest()

    def _merge_two_oldest(self) -> None:
        """Make one revision of the two oldest, so that one Undo brings back what both deleted."""
        first = self.done[0]
        second = self.done.pop(1)
        with suppress(FloeError):  # Together they may have more side lines than a game can hold.
            first.before = first.before.with_additions(second.before.record)
        first.is_deletion |= second.is_deletion
        first.is_saved &= second.is_saved

    def _snapshot(self) -> Snapshot:
        """Return a copy of the game's current tree of moves and resignations."""
        return Snapshot(trees.copy_of(self._record), self._match.resigned)

    # What happens between revisions

    def note_new_move(self, from_ply: int) -> None:
        """Note a new move made at `from_ply`, which Undo steps back over before it undoes the latest revision."""
        if not self.done:
            return
        latest = self.done[-1]
        if latest.played_from is None or from_ply < latest.played_from:
            latest.played_from = from_ply

    def forget_undone(self) -> None:
        """Forget the undone revisions, so that Redo deletes nothing once the user has gone on in another way."""
        self._undone.clear()

    def note_save(self) -> None:
        """Mark every revision so far as saved."""
        for revision in self.done:
            revision.is_saved = True

    @property
    def has_unsaved_deletion(self) -> bool:
        return any(revision.is_deletion and not revision.is_saved for revision in self.done)

    # Undo and Redo

    @property
    def is_next_to_undo(self) -> bool:
        """Whether the next Undo takes back the latest revision. Moves made after it are stepped back over first."""
        if not self.done:
            return False
        played_from = self.done[-1].played_from
        return played_from is None or self._record.ply <= played_from

    @property
    def redo_ply(self) -> int | None:
        """The ply at which Redo makes a revision again, or None if no revision has been undone."""
        return self._undone[-1].ply if self._undone else None

    def undo(self) -> None:
        """Take back the latest revision, and keep the moves and comments that have been added since.

        Raise FloeError, and change nothing, if that would make too many side lines.
        """
        restored = self.done[-1].before.with_additions(self._record)
        revision = self.done.pop()
        self._undone.append(_UndoneRevision(revision, after=self._snapshot(), ply=restored.record.ply))
        self._restore(restored)

    def redo(self) -> None:
        """Make the revision that was last undone again."""
        undone = self._undone.pop()
        undone.revision.is_saved = False
        self.done.append(undone.revision)
        self._restore(undone.after)

    def _restore(self, snapshot: Snapshot) -> None:
        """Give the game the moves, the cursor and the resignation of `snapshot`, which must not be used again."""
        self._record.take_over(snapshot.record)
        self._match.bring_back_resignation(snapshot.resigned)


def _size_in_moves(record: Record) -> int:
    """Return about how much memory a copy of the record takes, with one move as the unit."""
    lines = list(record.lines())
    moves = sum(len(line.moves) for line in lines)
    characters = sum(len(comment) for line in lines for comment in line.comments.values())
    return moves + _MOVES_PER_LINE * len(lines) + characters // _CHARACTERS_PER_MOVE
