"""The list of finished games: a .floe file each, whose name holds who played it and how it first ended."""

import os
import time
from contextlib import suppress
from typing import NamedTuple

from core.files.disk import make_folder
from core.model.document import HELPED, MIXED, Document
from core.model.position import SIDE_IDS
from core.model.seating import HUMAN
from desktop.state.folders import data_folder

RESIGNED = "resigned"  # in place of that side's total
_DRAW = "none"
_DELETED = "deleted"  # a folder in the list's own


class Entry(NamedTuple):
    when: str  # such as 2026-12-25-1403-59.0a1b2c3d, which ends in the match's id
    game: str
    players: list[str]
    winner: str  # a side's id, several joined by "+", or "none"
    totals: list[str]

    @classmethod
    def named(cls, name: str) -> "Entry | None":
        """None for a file that is no part of the list."""
        parts = name.removesuffix(".floe").split("_")
        sides = (len(parts) - 3) // 2
        if not 2 <= sides <= len(SIDE_IDS) or len(parts) % 2 == 0:
            return None
        entry = cls(parts[0], parts[1], parts[2 : 2 + sides], parts[2 + sides], parts[3 + sides :])
        has_winner = entry.winner == _DRAW or set(entry.winner.split("+")) <= set(SIDE_IDS[:sides])
        return entry if has_winner and entry.name == name else None

    @classmethod
    def of_ending(cls, document: Document) -> "Entry":
        """Of the ending at its cursor."""
        record, when = document.record, f"{time.strftime('%Y-%m-%d-%H%M-%S')}.{document.match_id:08x}"
        resigner = document.resigner_at(record.line, record.ply)
        players = [credit or document.player(side) for side, credit in enumerate(document.credits)]
        totals = [RESIGNED if side == resigner else str(total) for side, total in enumerate(record.position.banked)]
        winner = "+".join(SIDE_IDS[side] for side in document.winners)
        return cls(when, document.game.id, players, winner or _DRAW, totals)

    @property
    def name(self) -> str:
        return "_".join([self.when, self.game, *self.players, self.winner, *self.totals]) + ".floe"

    @property
    def match_id(self) -> str:
        return self.when.partition(".")[2]

    @property
    def winners(self) -> list[int]:
        return [] if self.winner == _DRAW else list(map(SIDE_IDS.index, self.winner.split("+")))

    @property
    def people(self) -> list[int]:
        return [side for side, player in enumerate(self.players) if player in (HUMAN, HELPED)]

    @property
    def levels(self) -> list[str]:
        return [player for player in self.players if player not in (HUMAN, HELPED, MIXED)]

    @property
    def level(self) -> str | None:
        """The one that it counts against, if a person played one side unaided, and that level the other."""
        return self.levels[0] if len(self.players) == 2 and HUMAN in self.players and self.levels else None

    @property
    def is_helped(self) -> bool:
        """With more sides than two, a seat that changed hands is only a resignation."""
        return HELPED in self.players or (len(self.players) == 2 and MIXED in self.players)

    @property
    def result(self) -> str:
        """For its one person: won, drawn or lost. Empty if it has several, or none."""
        if len(self.people) != 1:
            return ""
        return "drawn" if not self.winners else "won" if self.people[0] in self.winners else "lost"


def path_of(name: str) -> str:
    return os.path.join(data_folder(), "games", name)


def entries(game_id: str) -> list[Entry]:
    """The latest first."""
    names = []
    with suppress(OSError):
        names = sorted(os.listdir(path_of("")), reverse=True)
    return [entry for entry in map(Entry.named, names) if entry and entry.game == game_id]


def name_for(document: Document) -> str:
    """For its ending at the cursor. If a copy of the game has ended before, this one was helped by that."""
    entry = Entry.of_ending(document)
    if any(other.match_id == entry.match_id for other in entries(entry.game)):
        entry = entry._replace(players=[HELPED if player == HUMAN else player for player in entry.players])
    return entry.name


def _deleted_path(name: str) -> str:
    return path_of(os.path.join(_DELETED, name))


def delete(name: str) -> None:
    """Its file is only put aside. Raises OSError or FileError."""
    make_folder(path_of(_DELETED))
    with suppress(FileNotFoundError):  # it was deleted before, and another window then saved its own copy
        os.rename(_deleted_path(name), _deleted_path(f"earlier-{os.urandom(4).hex()}-{name}"))
    os.replace(path_of(name), _deleted_path(name))


def restore(name: str) -> None:
    """Raises OSError. One that has been saved again since stays as it is."""
    if not os.path.exists(path_of(name)):
        os.replace(_deleted_path(name), path_of(name))


def is_deleted(name: str) -> bool:
    return os.path.exists(_deleted_path(name)) and not os.path.exists(path_of(name))
