"""One game as the user owns it: the record, the match, and the file that it belongs to."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from core.model.editing import trimmed
from core.model.game import AnyGame
from core.model.match import Match
from core.model.record import Record
from core.model.revisions import Revisions
from core.model.trees import holds
from core.model.words import Words
from core.translation import printable, tr

LONGEST_TITLE, TITLE_SHOWN = 1000, 200  # characters: on paper, and in the window


class FileLink(NamedTuple):
    source: str | None = None  # the file that it came from, even if that was only imported
    path: str | None = None  # where Save writes
    stamp: tuple[int, int] | None = None  # that file's size and time of change, when it was last read or written

    @property
    def name(self) -> str:
        return printable(os.path.basename(self.source or ""))

    @property
    def is_kept(self) -> bool:
        """Whether it is Floe's file of a finished game, and not one that the user chose."""
        return self.path not in (None, self.source)


class Document:
    def __init__(self, game: AnyGame, record: Record, title: str | Callable[[], str] = "") -> None:
        self.game = game
        self.record = record
        self.match = Match(game, record)
        self.revisions = Revisions(self.match, record)
        self.sides = self.match.sides
        self.extras: dict[str, Any] = (
            {"title": title} if title and isinstance(title, str) else {}
        )  # the file's other keys, kept for a save
        self.word_title = title if callable(title) else None
        self.file = FileLink()
        self.unsaved = False

    @property
    def title(self) -> str:
        return self.full_title[:TITLE_SHOWN]

    @property
    def full_title(self) -> str:
        title = self.word_title() if self.word_title else self.extras.get("title")
        return " ".join(title[:LONGEST_TITLE].split()) if isinstance(title, str) else ""

    @property
    def words(self) -> Words[Any, Any]:
        """The game's, with the players' own names."""
        names = self.match.seating.shown_names
        return self.game.words.with_names(["" if self.match.is_computer(side) else names[side] for side in self.sides])

    def holds(self, other: "Document") -> bool:
        """Tell whether it has the other's deal and start, and each of its moves and comments."""
        return self.has_the_start_of(other) and holds(self.record, other.record)

    def has_the_start_of(self, other: "Document") -> bool:
        return self.game is other.game and _start_of(self) == _start_of(other)


def _start_of(document: Document) -> tuple[object, object]:
    """Return its deal and its start in a form that compares by value, as a deal itself does not."""
    board = trimmed(document.record.start.board())
    return document.game.notation.deal_fields(board.deal), board[1:]


def seed_title(seed: int | str) -> str:
    return tr("Seed {seed}", seed=seed)


def is_seed_title(title: str) -> bool:
    """In the window's language, or in English."""
    seed = "".join(char for char in title if char.isdecimal() or char == "-")
    return title in (seed_title(seed), f"Seed {seed}")
