"""The settings' file. Qt would drop whatever it cannot read in it, so a damaged one is first put aside."""

import os
import re
import shutil

from PySide6.QtCore import QObject, QSettings, Signal

from core.errors import FileError
from core.files.disk import make_folder, read_file
from desktop.storage.folders import data_folder, path_for_damaged

# These groups hold lists of puzzles' ids.
SOLVED_GROUP = "solved"
HELPED_GROUP = "helped"
SLIPPED_GROUP = "slipped"  # These puzzles were failed, and have not been solved since.
_GROUPS_OF_MARKS = (SOLVED_GROUP, HELPED_GROUP, SLIPPED_GROUP)

_PUZZLE_ID = r"[0-9a-f]{8}"
_SOUND_LINE = r"\[[^\]]+\]|[;#].*|[^=\[]+=.*|"  # It is a group, a comment, a key with its value, or empty.
_SOUND_LINE_OF_MARKS = rf'[^=]+= *(?:"?{_PUZZLE_ID}"?(?:, *|$))*|[;#].*|'
_CONTROL_CODE = r"[\0-\x08\x0e-\x1f]"


class SettingsFile(QObject):
    """The INI file of settings that all windows share, which is checked for damage before each write."""

    damaged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._store = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "floe", "floe")
        self.kept_as: str | None = None  # This is where a damaged file lies now, if one was found.
        self.sync()

    def value(self, key: str) -> object:
        """Return the value under a key, or None if there is none."""
        return self._store.value(key)

    def all_keys(self) -> list[str]:
        return self._store.allKeys()

    def set(self, values: dict[str, object]) -> None:
        """Store values by key, and write the file at once."""
        self.sync()
        for key, value in values.items():
            self._store.setValue(key, value)
        self._store.sync()

    def sync(self) -> None:
        """Take in what other windows have stored, after putting the file aside if it is damaged."""
        path = self._store.fileName()
        if self.kept_as != path and os.path.exists(path) and _is_damaged(path):
            self.kept_as = self._put_aside(path)
            self.damaged.emit()
        self._store.sync()

    def _put_aside(self, path: str) -> str:
        """Copy the damaged file to the data folder, and keep only what can be read of it in the settings.

        Return the copy's path, or `path` itself if no copy could be made.
        """
        copy_path = path_for_damaged("floe.ini")
        try:
            make_folder(data_folder())
            shutil.copy(path, copy_path)
        except (OSError, FileError):
            return path
        salvaged = {key: _salvage(key, self._store.value(key)) for key in self.all_keys() if _looks_like_own_key(key)}
        self._store.sync()
        self._store.clear()
        self._store.setValue("mended", True)  # This keeps the new file from being empty.
        for key, value in salvaged.items():
            if value is not None:
                self._store.setValue(key, value)
        return copy_path


def _is_damaged(path: str) -> bool:
    """Tell whether a settings file is empty, is not text, or has a line that Floe would not have written."""
    try:
        text = read_file(path).decode("utf-8-sig")
    except (FileError, UnicodeError):
        return True
    if not text or re.search(_CONTROL_CODE, text):
        return True
    is_among_marks = False
    for line in map(str.strip, text.split("\n")):
        pattern = _SOUND_LINE_OF_MARKS if is_among_marks else _SOUND_LINE
        if line.startswith("["):
            is_among_marks = line[1:-1] in _GROUPS_OF_MARKS
            pattern = _SOUND_LINE
        if not re.fullmatch(pattern, line):
            return True
    return False


def _looks_like_own_key(key: str) -> bool:
    """Tell whether a key has only lowercase letters, digits, slashes and hyphens, as Floe's keys do."""
    return bool(re.fullmatch(r"[a-z0-9/-]+", key))


def _salvage(key: str, value: object) -> object:
    """Return a value as it is, or of a list of puzzles' ids those that are whole, or None if none is."""
    group = key.partition("/")[0]
    if group not in _GROUPS_OF_MARKS:
        return value
    return re.findall(rf"\b{_PUZZLE_ID}\b", str(value)) or None
