"""What Floe remembers between launches. A value of the wrong kind counts as unset."""

import os
from contextlib import suppress
from enum import Enum

from PySide6.QtCore import QByteArray, QObject, Signal

from desktop.storage.folders import documents_folder
from desktop.storage.settings_file import SettingsFile

_SWITCHES = {"answers": True, "owners": False, "animations": True, "tile-names": False, "welcomed": False}
_RECENT_FILES = 8
_SLIPPED = "slipped"  # the settings' group of the puzzles that were failed, and not solved since
_HEX = "hex:"  # no absolute path starts so


class Mark(Enum):
    """How a puzzle was solved."""

    CLEAN = "solved"
    HELPED = "helped"  # after a wrong try or a telling hint

    @property
    def sign(self) -> str:
        return "✓" if self is Mark.CLEAN else "(✓)"


class Preferences(QObject):
    changed = Signal()
    language_chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.file = SettingsFile()
        # Each window keeps its own switches; the last one flipped is what the next launch gets.
        self._switches = {name: self._read_switch(name) for name in _SWITCHES}

    def _read_switch(self, name: str) -> bool:
        return {"true": True, "false": False}.get(str(self.file.value(name)).lower(), _SWITCHES[name])

    def is_on(self, switch: str) -> bool:
        return self._switches[switch]

    def switch(self, name: str, on: bool) -> None:
        self._switches[name] = on
        self._set(name, on)
        self.changed.emit()

    @property
    def theme(self) -> str:
        theme = self.file.value("theme")
        return str(theme) if theme in ("light", "dark") else "system"

    def set_theme(self, theme: str) -> None:
        self._set("theme", theme)
        self.changed.emit()

    @property
    def language(self) -> str:
        """Its code. Anything that Floe has no catalogue for leaves it to the system."""
        return str(self.file.value("language"))

    def set_language(self, code: str) -> None:
        self._set("language", code)
        self.language_chosen.emit()

    def last_game(self, game_id: str) -> dict[str, str]:
        """What was chosen for the last new game. The first releases kept only the computer's level."""
        self.file.sync()  # it may have been in another window
        keys = [key for key in self.file.all_keys() if key.startswith(f"new/{game_id}/")]
        choices = {key.rpartition("/")[2]: str(self.file.value(key)) for key in keys}
        return {"player2": str(self.file.value(f"level/{game_id}")), **choices}

    def set_last_game(self, game_id: str, choices: dict[str, str]) -> None:
        self.file.set({f"new/{game_id}/{name}": value for name, value in choices.items()})

    @property
    def geometry(self) -> QByteArray:
        geometry = self.file.value("geometry")
        return geometry if isinstance(geometry, QByteArray) else QByteArray()

    def set_geometry(self, geometry: QByteArray) -> None:
        self._set("geometry", geometry)

    @property
    def recent_files(self) -> list[str]:
        return [_unescaped(path) for path in self._list("recent")]

    @property
    def folder(self) -> str:
        """Where file dialogs start."""
        return next(filter(os.path.isdir, map(os.path.dirname, self.recent_files)), None) or documents_folder()

    def add_recent_file(self, path: str) -> None:
        paths = [path, *(other for other in self.recent_files if other != path)][:_RECENT_FILES]
        self._set("recent", [_escaped(path) for path in paths])

    def marks(self, group: str) -> dict[str, Mark]:
        """By puzzle id. The group of a game's own puzzles is its id. A clean solve outweighs a helped one."""
        return {key: mark for mark in (Mark.HELPED, Mark.CLEAN) for key in self._list(f"{mark.value}/{group}")}

    def add_mark(self, group: str, puzzle_id: str, is_clean: bool) -> None:
        """Note a solve. It uses up any slip that was noted for the puzzle."""
        self._add_to_list(f"{(Mark.CLEAN if is_clean else Mark.HELPED).value}/{group}", puzzle_id)
        slips = self._list(f"{_SLIPPED}/{group}")
        if puzzle_id in slips:
            slips.remove(puzzle_id)
            self._set(f"{_SLIPPED}/{group}", slips or "")

    def add_slip(self, group: str, puzzle_id: str) -> None:
        """Note a wrong try or a telling hint, so that the next solve is a helped one, however much later it comes."""
        if self.marks(group).get(puzzle_id) is not Mark.CLEAN:
            self._add_to_list(f"{_SLIPPED}/{group}", puzzle_id)

    def has_slip(self, group: str, puzzle_id: str) -> bool:
        self.file.sync()  # it may have been in another window
        return puzzle_id in self._list(f"{_SLIPPED}/{group}")

    def ever_helped(self, group: str) -> set[str]:
        """Return the puzzles that were solved with help, even if they were solved cleanly later."""
        return set(self._list(f"{Mark.HELPED.value}/{group}"))

    def _add_to_list(self, key: str, item: str) -> None:
        self.file.sync()  # another window may have added some
        self._set(key, sorted({*self._list(key), item}))

    def _list(self, key: str) -> list[str]:
        value = self.file.value(key)
        return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str) and item]

    def _set(self, key: str, value: object) -> None:
        self.file.set({key: value})


def _escaped(path: str) -> str:
    """Qt's strings cannot hold a file name that is not UTF-8, so such a one is kept as its bytes in hexadecimal."""
    return path if path == path.encode(errors="replace").decode() else _HEX + os.fsencode(path).hex()


def _unescaped(text: str) -> str:
    with suppress(ValueError):
        return os.fsdecode(bytes.fromhex(text.removeprefix(_HEX))) if text.startswith(_HEX) else text
    return text
