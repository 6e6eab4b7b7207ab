"""One game as the user owns it: the record, the match, and the file that it belongs to."""

import os
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from core.model import trees
from core.model.editing import trimmed
from core.model.game import AnyGame, RowGame
from core.model.match import Match
from core.model.record import Record
from core.model.revisions import Revisions
from core.model.words import Words
from core.translation import make_printable, tr

LONGEST_TITLE = 1000  # characters, on paper
LONGEST_SHOWN_TITLE = 200  # characters, in the window


class FileLink(NamedTuple):
    """The file that a document came from, and the file that it is saved to."""

    source: str | None = None  # the file that the document came from, even if that was only imported
    path: str | None = None  # the file that Save writes
    stamp: tuple[int, int] | None = None  # the size and time of change of `path`, when it was last read or written

    @property
    def name(self) -> str:
        """The source file's name without its folder, made safe to show. Empty if there is no source."""
        return make_printable(os.path.basename(self.source or ""))

    @property
    def is_in_finished_games(self) -> bool:
        """Whether Save writes to Floe's own file of a finished game, and not to a file that the user chose."""
        return self.path is not None and self.path != self.source


class Document:
    """A record of moves with its match, its revisions and the link to its file."""

    def __init__(self, game: AnyGame, record: Record, title: str | Callable[[], str] = "") -> None:
        """Take `title` as text, or as a function if Floe gives the title, so that it follows the window's language."""
        self.game = game
        self.record = record
        self.match = Match(game, record)
        self.revisions = Revisions(self.match, record)
        self.sides = self.match.sides
        self.extras: dict[str, Any] = {}  # These are the file's other keys, which are kept for a save.
        self._make_title: Callable[[], str] | None = None
        if callable(title):
            self._make_title = title
        elif title:
            self.extras["title"] = title
        self.file = FileLink()
        self.unsaved = False

    @property
    def is_untouched(self) -> bool:
        """Whether the game has no file to be saved to, and has never had a move or a comment."""
        return self.record.is_blank and not self.revisions.done and self.file.path is None

    @property
    def is_only_a_deal(self) -> bool:
        """Whether the game is untouched, and nothing was set up on its board."""
        return self.is_untouched and self.game.rules.is_ordinary_start(self.record.start)

    @property
    def is_bare_row(self) -> bool:
        """Whether this is only a row of numbers. A Hex board that was copied in tile by tile is more work."""
        return isinstance(self.game, RowGame) and self.is_only_a_deal

    @property
    def has_work_to_save(self) -> bool:
        """Whether the game is unsaved, and is more than a bare row."""
        return self.unsaved and not self.is_bare_row

    @property
    def title(self) -> str:
        """The game's title, cut to the length that the window shows. Empty if the game has none."""
        return self.full_title[:LONGEST_SHOWN_TITLE]

    @property
    def full_title(self) -> str:
        """The game's title on one line, cut to the length that a worksheet shows. Empty if the game has none."""
        if self.seed is not None:
            return tr("Seed {seed}", seed=self.seed)
        title = self.extras_to_save().get("title")
        if not isinstance(title, str):
            return ""
        return " ".join(title[:LONGEST_TITLE].split())

    @property
    def seed(self) -> str | None:
        """The seed that the game was dealt from, as it was typed, or None unless the game is titled after one."""
        title = self.extras.get("title")
        titled = re.fullmatch(seed_title(r"(-?\d{1,30})"), title) if isinstance(title, str) else None
        return titled[1] if titled else None

    def extras_to_save(self) -> dict[str, Any]:
        """Return the file's other keys, including any title that Floe gave, worded in the window's language."""
        if self._make_title:
            return {**self.extras, "title": self._make_title()}
        return self.extras

    @property
    def words(self) -> Words[Any, Any]:
        """The game's words, in which each person's side goes by the name that was typed for it."""
        typed_names = self.match.seating.shown_names
        names = ["" if self.match.is_computer(side) else typed_names[side] for side in self.sides]
        return self.game.words.with_names(names)

    def contains_all_of(self, other: "Document") -> bool:
        """Return whether this document has the deal and the start of `other`, and each of its moves and comments."""
        return self.has_same_start_as(other) and trees.contains(self.record, other.record)

    def has_same_start_as(self, other: "Document") -> bool:
        """Return whether both documents are of the same game, and start from equal deals and positions."""
        return self.game is other.game and self._comparable_start() == other._comparable_start()

    def _comparable_start(self) -> dict[str, object]:
        """Return the starting board in a form that compares by value, which its deal does not."""
        board = trimmed(self.record.start.board())
        return board._asdict() | {"deal": self.game.notation.deal_fields(board.deal)}


def seed_title(seed: int | str) -> str:
    """Return the title that is stored for a game dealt from `seed`. It is translated only when it is shown."""
    return f"Seed {seed}"
