"""One game as the user owns it: the record, who plays, and the file that it belongs to."""

import os
from typing import Any

from core.files.disk import Stamp
from core.games.catalog import AnyGame
from core.model.record import Record
from core.study.opponent import HUMAN


class Document:
    def __init__(self, game: AnyGame, record: Record) -> None:
        self.game = game
        self.record = record
        self.players = [HUMAN, HUMAN]  # or the ids of the computer's levels
        self.extras: dict[str, Any] = {}  # the file's other keys, kept for the next save
        self.source: str | None = None  # the file that it came from, even if that was only imported
        self.path: str | None = None  # where Save writes
        self.stamp: Stamp | None = None  # of that file, when it was last read or written
        self.unsaved = False

    @property
    def name(self) -> str:
        return os.path.basename(self.source or "")

    @property
    def title(self) -> str:
        title = self.extras.get("title")
        return " ".join(title[:200].split()) if isinstance(title, str) else ""
