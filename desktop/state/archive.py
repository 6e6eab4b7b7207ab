"""The list of finished games: a .floe file each, whose name holds what the list shows."""

import os
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from core.errors import FileError
from core.files import floe_format
from core.files.disk import make_folder, write_file
from core.model.document import HUMAN, Document
from core.model.game import GREEDY_ID
from core.model.history import History
from core.model.position import SIDE_IDS
from core.translation import tr
from desktop.state.folders import data_folder


class Entry(NamedTuple):
    """Its fields, joined by underscores, are the file's name."""

    when: str  # such as 2026-12-25-1403-59.a1b2
    game: str
    first: str  # who played each side
    second: str
    winner: str  # first, second or none
    first_total: str
    second_total: str

    @property
    def name(self) -> str:
        return "_".join(self) + ".floe"

    @property
    def level(self) -> str | None:
        """The computer's, if it played a person."""
        others = [player for player in (self.first, self.second) if player != HUMAN]
        return others[0] if len(others) == 1 else None

    @property
    def result(self) -> str:
        """For the person: won, drawn or lost."""
        return "drawn" if self.winner == "none" else "won" if getattr(self, self.winner) == HUMAN else "lost"


def path_of(name: str) -> str:
    return os.path.join(data_folder(), "games", name)


def entries(game_id: str) -> list[Entry]:
    """The latest first."""
    names = []
    with suppress(OSError):
        names = sorted(os.listdir(path_of("")), reverse=True)
    parts = (name.removesuffix(".floe").split("_") for name in names if name.endswith(".floe"))
    found = (Entry(*fields) for fields in parts if len(fields) == len(Entry._fields))
    return [entry for entry in found if entry.game == game_id and entry.winner in (*SIDE_IDS, "none")]


def level_of(document: Document) -> str | None:
    """The one that it counts against."""
    return next((entry.level for entry in entries(document.game.id) if entry.name == document.archived_as), None)


def record_against(game_id: str, level: str) -> str:
    results = Counter(entry.result for entry in entries(game_id) if entry.level == level)
    text = tr("{won} won, {drawn} drawn, {lost} lost") if results["drawn"] else tr("{won} won, {lost} lost")
    return text.format_map(results)


def keep(document: Document) -> None:
    """Write it, with all that has been added since it ended. It stays unsaved if that fails.

    The name is that of the first ending, so that taking moves back does not change the record.
    """
    name = document.archived_as or _entry(document).name
    with suppress(FileError):
        make_folder(path_of(""))
        write_file(path_of(name), floe_format.encode(floe_format.fields_of(document)))
        document.archived_as = name
        document.unsaved &= document.file.path is not None  # the user's own file is still behind


def update(history: History) -> None:
    """Write what has been added to those of its versions that are in the list."""
    for version in history.unsaved_versions():
        if version.archived_as:
            keep(version)


def _entry(document: Document) -> Entry:
    game, position = document.game, document.record.position
    winner = game.rules.final_outcome(position).winner
    when = f"{time.strftime('%Y-%m-%d-%H%M-%S')}.{os.urandom(2).hex()}"
    # The record credits the weakest level that moved, so that it cannot be raised at the last moment.
    weakest = next((key for key in (GREEDY_ID, *game.levels) if key in document.opponents), None)
    first, second = (player if player == HUMAN else weakest or player for player in document.players)
    one, other = position.banked
    return Entry(when, game.id, first, second, "none" if winner is None else SIDE_IDS[winner], str(one), str(other))
