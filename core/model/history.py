"""A game's versions, one for each accepted edit, and Undo and Redo through their moves and revisions.

Nothing here drops a version. Whoever replaces a whole history must first ask about each of `unsaved_versions`.
"""

from collections.abc import Iterable

from core.model.document import Document, FileLink, is_seed_title
from core.model.match import Reason
from core.model.position import Position, has_two_sides
from core.model.record import Line, Record


class History:
    def __init__(self, versions: Iterable[Document], in_view: int = 0, edited: Iterable[Document] = ()) -> None:
        self.versions = list(versions)
        self.document = self.versions[in_view]
        self.edited = set(edited)  # the versions that an edit was made from
        self._edited_at: dict[Document, tuple[Line, int]] = {}  # where Redo goes on to the next version
        self._stroke: tuple[Line | None, int, int] = None, 0, 0  # moves that were made at once, and are undone so
        self._resigned_at: dict[tuple[Document, int], int] = {}  # the ply at which one of three or four left

    def unsaved_versions(self) -> list[Document]:
        """The one in view comes first. A bare position that was edited lives on in its edit, so it is left out."""
        others = [version for version in self.versions if version is not self.document]
        kept = [version for version in others if not (version in self.edited and version.record.is_blank)]
        return [version for version in (self.document, *kept) if version.unsaved]

    def add_edit(self, start: Position, original: Document) -> None:
        """A file that holds moves or comments stays with its version, so that Save asks for another name."""
        version = Document(original.game, Record(start))
        version.match.seat_as_in(self.document.match)
        version.extras = original.extras.copy()
        if original is not self.document or is_seed_title(original.title):
            version.extras.pop("title", None)  # it names the puzzle or the seed, which this no longer is
        takes_file = original.record.is_blank and not original.file.is_kept
        version.file = original.file if takes_file else FileLink(original.file.source)
        version.unsaved = True
        if original is self.document:
            self.edited.add(original)
        self.versions.insert(self._index + 1, version)
        self.document = version

    def play(self, move: str, player: str) -> bool:
        """Make that player's move at the cursor, and return whether it is new."""
        from_ply = self.document.record.ply
        is_new = self.document.match.play(move, player)
        self.document.revisions.forget_undone()
        if is_new:
            self.document.revisions.note_new_move(from_ply)
        return is_new

    def collect(self, rest: Line) -> None:
        """Play the game out with those moves, which Undo then takes back at a stroke."""
        document = self.document
        document.match.collect(rest)
        document.revisions.forget_undone()
        document.revisions.note_new_move(rest.fork)
        self._stroke = document.record.line, rest.fork, document.record.ply

    def resign(self, side: int) -> None:
        self.document.revisions.forget_undone()
        self.document.match.resign(side)
        self._resigned_at[self.document, side] = self.document.record.ply

    def undo_resignation(self) -> bool:
        """Take a resignation back if it is the last thing that a person did, and return whether it was."""
        match = self.document.match
        record = self.document.record
        ply = self._ply_of_last_resignation()
        if ply is None or ply > record.ply:
            return False
        if not all(match.is_computer(record.line.mover(later)) for later in range(ply + 1, record.ply + 1)):
            return False
        match.withdraw_resignation()
        self.document.revisions.forget_undone()
        record.go(ply)
        return True

    def _ply_of_last_resignation(self) -> int | None:
        document = self.document
        if not document.match.resigned:
            return None
        if not has_two_sides(document.record.start):
            return self._resigned_at.get((document, document.match.resigned[-1]))
        if document.revisions.is_next_to_undo and document.revisions.done[-1].before.resigned:
            return None  # the revision came after it
        ending = document.match.ending
        return document.record.ply if ending and ending.reason is Reason.RESIGNED else None

    def note_save(self, saved: Document) -> None:
        """Whatever else that file held is no longer on disk."""
        for version in self.versions:
            if version is not saved and version.file.path == saved.file.path:
                version.unsaved = True
                if saved in self.versions:
                    version.file = saved.file

    def would_overwrite_another(self, version: Document) -> bool:
        """Whether its file is all that keeps another version."""
        others = (other for other in self.versions if other is not version and not other.unsaved)
        return any(other.file.path == version.file.path for other in others)

    @property
    def _index(self) -> int:
        return self.versions.index(self.document)

    @property
    def can_undo(self) -> bool:
        return self.document.record.ply > 0 or self._index > 0 or bool(self.document.revisions.done)

    @property
    def can_redo(self) -> bool:
        record = self.document.record
        has_undone_revision = self.document.revisions.redo_ply is not None
        return record.ply < record.line.end or has_undone_revision or self.document is not self.versions[-1]

    def undo(self) -> None:
        """Raise FloeError if bringing deleted moves back would make too many side lines."""
        document = self.document
        record = document.record
        if document.revisions.is_next_to_undo:
            document.revisions.undo()
            document.unsaved = True
        elif (record.line, record.ply) == self._stroke[::2]:
            record.go(self._stroke[1])
        elif record.ply:
            record.go(self._persons_turn(range(record.ply - 1, -1, -1), 0))
        elif self.can_undo:
            self.document = self.versions[self._index - 1]
            self._edited_at[self.document] = self.document.record.line, self.document.record.ply

    def redo(self) -> None:
        document = self.document
        record = document.record
        stop = self._end_of_redo()
        if (record.line, record.ply) == self._stroke[:2] and record.ply < stop:
            record.go(min(stop, self._stroke[2]))
        elif record.ply < stop:
            record.go(self._persons_turn(range(record.ply + 1, stop), stop))
        elif document.revisions.redo_ply is not None:
            document.revisions.redo()
            document.unsaved = True
        elif document is not self.versions[-1]:
            self.document = self.versions[self._index + 1]

    def _end_of_redo(self) -> int:
        """Return the ply up to which Redo steps through moves. There it makes a revision or an edit again."""
        record = self.document.record
        if (ply := self.document.revisions.redo_ply) is not None:
            return min(ply, record.line.end)
        line, ply = self._edited_at.get(self.document, (None, 0))
        return ply if line is record.line and record.ply <= ply <= record.line.end else record.line.end

    def _persons_turn(self, plies: range, otherwise: int) -> int:
        """The first of the plies at which a person was to move, so that the computer's reply goes with their move."""
        document = self.document
        anyone = not document.match.people
        line = document.record.line
        return next((ply for ply in plies if anyone or not document.match.is_computer(line.mover(ply + 1))), otherwise)
