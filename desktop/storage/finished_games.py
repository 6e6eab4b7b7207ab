"""The list of finished games: a .floe file each, whose name holds who played it and how it first ended."""

import os
import time
from contextlib import suppress
from typing import NamedTuple

from core.files.disk import make_folder
from core.model.match import HELPED, MIXED, Ending, Match
from core.model.position import SIDE_IDS
from core.model.seating import HUMAN
from desktop.storage import checked_games
from desktop.storage.checked_games import Finding
from desktop.storage.folders import data_folder

RESIGNED = "resigned"  # in place of that side's total
_DRAW = "none"
_DELETED = "deleted"  # a folder in the list's own


class Entry(NamedTuple):
    when: str  # such as 2026-12-25-1403-59.0a1b2c3d, which ends in the match's id
    game: str
    players: list[str]
    winner: str  # a side's id, several joined by "+", or "none"
    totals: list[str]
    finding: Finding = Finding()  # where its file shows its name to be false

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

    def is_of(self, ending: Ending) -> bool:
        """Tell whether it records the same result as that ending."""
        return self.winner == _winner_of(ending) and self.totals == _totals_of(ending)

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
        is_duel = len(self.players) == 2 and HUMAN in self.players and self.levels
        return self.levels[0] if is_duel and not self.finding.is_unfinished else None

    @property
    def resigned(self) -> list[int]:
        in_name = [side for side, total in enumerate(self.totals) if total == RESIGNED]
        return in_name or [side for side in self.finding.resigned if side in self.people]

    @property
    def is_helped(self) -> bool:
        """With more sides than two, a seat that changed hands is only a resignation."""
        return HELPED in self.players or (len(self.players) == 2 and MIXED in self.players)

    @property
    def result(self) -> str:
        """For its one person: won, drawn or lost. Empty if it has several or none, or was never over."""
        if len(self.people) != 1 or self.finding.is_unfinished:
            return ""
        if not self.winners:
            return "drawn"
        person = self.people[0]
        return "won" if person in self.winners and person not in self.resigned else "lost"


def path_of(name: str) -> str:
    return os.path.join(data_folder(), "games", name)


def entries(game_id: str) -> list[Entry]:
    """The latest first."""
    names = []
    with suppress(OSError):
        names = sorted(os.listdir(path_of("")), reverse=True)
    listed = {path_of(entry.name): entry for entry in map(Entry.named, names) if entry and entry.game == game_id}
    findings = checked_games.findings_for({path: entry.totals for path, entry in listed.items()})
    return [entry._replace(finding=findings[path]) for path, entry in listed.items()]


def entry_of(match: Match) -> Entry | None:
    """Return its entry in the list, if it has one."""
    return Entry.named(match.listed_as or "")


def is_unfinished(name: str) -> bool:
    """Tell whether a game was listed under that name before it was over."""
    entry = Entry.named(name)
    path = path_of(name)
    return entry is not None and checked_games.findings_for({path: entry.totals})[path].is_unfinished


def name_for(game_id: str, match_id: int, ending: Ending) -> str:
    """Return a new name in the list. If a copy of the game has ended before, this one was helped by that."""
    when = f"{time.strftime('%Y-%m-%d-%H%M-%S')}.{match_id:08x}"
    entry = Entry(when, game_id, list(ending.players), _winner_of(ending), _totals_of(ending))
    copies = [other for other in entries(game_id) if other.match_id == entry.match_id]
    if not all(copy.finding.is_unfinished for copy in copies):
        entry = entry._replace(players=[HELPED if player == HUMAN else player for player in entry.players])
    checked_games.note_true(entry.name)
    return entry.name


def _winner_of(ending: Ending) -> str:
    return "+".join(SIDE_IDS[side] for side in ending.winners) or _DRAW


def _totals_of(ending: Ending) -> list[str]:
    return [RESIGNED if side in ending.resigned else str(total) for side, total in enumerate(ending.totals)]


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
