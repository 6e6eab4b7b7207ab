"""The list of finished games: a .floe file each, whose name holds who played it and how it first ended."""

import os
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from core.model.document import HUMAN, MIXED, Document
from core.model.game import AnyGame
from core.model.position import SIDE_IDS
from core.translation import tr
from desktop.state.folders import data_folder

_DRAW = "none"


class Entry(NamedTuple):
    when: str  # such as 2026-12-25-1403-59.0a1b2c3d, which ends in the match's id
    game: str
    players: list[str]
    winner: str  # a side's id, or "none"
    totals: list[str]

    @classmethod
    def named(cls, name: str) -> "Entry | None":
        """None for a file that is no part of the list."""
        parts = name.removesuffix(".floe").split("_")
        sides = (len(parts) - 3) // 2
        if sides < 2 or len(parts) % 2 == 0 or parts[2 + sides] not in (*SIDE_IDS[:sides], _DRAW):
            return None
        entry = cls(parts[0], parts[1], parts[2 : 2 + sides], parts[2 + sides], parts[3 + sides :])
        return entry if entry.name == name else None

    @classmethod
    def of_ending(cls, document: Document) -> "Entry":
        """Of the ending at its cursor."""
        position, when = document.record.position, f"{time.strftime('%Y-%m-%d-%H%M-%S')}.{document.match_id:08x}"
        winner, players = document.game.rules.final_outcome(position).winner, document.played_by
        winner_id, totals = _DRAW if winner is None else SIDE_IDS[winner], list(map(str, position.banked))
        return cls(when, document.game.id, [player or MIXED for player in players], winner_id, totals)

    @property
    def name(self) -> str:
        return "_".join([self.when, self.game, *self.players, self.winner, *self.totals]) + ".floe"

    @property
    def match_id(self) -> str:
        return self.when.partition(".")[2]

    @property
    def level(self) -> str | None:
        """The one that it counts against, if a person played one side alone and the computer the other."""
        others = [player for player in self.players if player != HUMAN]
        return others[0] if len(self.players) == 2 and len(others) == 1 and MIXED not in others else None

    @property
    def result(self) -> str:
        """For the person: won, drawn or lost."""
        if self.winner == _DRAW:
            return "drawn"
        return "won" if self.players[SIDE_IDS.index(self.winner)] == HUMAN else "lost"


def path_of(name: str) -> str:
    return os.path.join(data_folder(), "games", name)


def entries(game_id: str) -> list[Entry]:
    """The latest first."""
    names = []
    with suppress(OSError):
        names = sorted(os.listdir(path_of("")), reverse=True)
    return [entry for entry in map(Entry.named, names) if entry and entry.game == game_id]


def name_for(document: Document) -> str:
    """For its ending at the cursor. If a copy of the game has ended before, this one does not count."""
    entry = Entry.of_ending(document)
    if any(other.match_id == entry.match_id for other in entries(entry.game)):
        entry = entry._replace(players=[MIXED for _ in entry.players])
    return entry.name


def record_against(game: AnyGame, level: str) -> str:
    level = game.current_id(level)
    results = Counter(entry.result for entry in entries(game.id) if game.current_id(entry.level or "") == level)
    text = tr("{won} won, {drawn} drawn, {lost} lost") if results["drawn"] else tr("{won} won, {lost} lost")
    return text.format_map(results)
