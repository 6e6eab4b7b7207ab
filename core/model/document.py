"""One game as the user owns it: the record, who plays, and the file that it belongs to."""

import os
from typing import Any, NamedTuple

from core.model.game import AnyGame
from core.model.record import Record
from core.translation import printable, tr

HUMAN = "human"
MIXED = "mixed"  # who played a side for which both a person and the computer have moved
MATCH_IDS = range(1, 1 << 32)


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
    def __init__(self, game: AnyGame, record: Record, title: str = "") -> None:
        self.game = game
        self.record = record
        self.players = [HUMAN for _ in record.start.banked]  # or the ids of the computer's levels
        self.extras: dict[str, Any] = {"title": title} if title else {}  # the file's other keys, kept for a save
        self.file = FileLink()
        self.unsaved = False
        self.hides_answers = False  # as a game against the computer does, whatever the preference
        # Who has moved for each side, if anyone. Moves that were made elsewhere count as a person's, as does a set-up.
        movers = b"".join(line.movers for line in record.lines())
        is_set_up = not game.rules.is_ordinary_start(record.start)
        self.played_by = [HUMAN if is_set_up or side in movers else "" for side in range(len(self.players))]
        self.match_id = int.from_bytes(os.urandom(4)) or 1  # shared by the copies of a game that was saved midway
        self.archived_as: str | None = None  # its name in the list of finished games, which holds its first result

    @property
    def title(self) -> str:
        title = self.extras.get("title")
        return " ".join(title[:200].split()) if isinstance(title, str) else ""

    def note_move(self, side: int, player: str) -> None:
        """Of several levels the weakest counts, so that it cannot be raised at the last moment."""
        players = set(map(self.game.current_id, (self.played_by[side] or player, player)))
        levels = [level for level in self.game.opponents if level in players]
        self.played_by[side] = player if len(players) == 1 else levels[0] if len(levels) == 2 else MIXED

    def is_computer(self, side: int | None) -> bool:
        return side is not None and self.players[side] != HUMAN


def seed_title(seed: int | str) -> str:
    return tr("Seed {seed}", seed=seed)
