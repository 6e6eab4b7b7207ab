"""The settings' file. Qt would drop whatever it cannot read in it, so a damaged one is first put aside."""

import os
import re
import shutil

from PySide6.QtCore import QObject, QSettings, Signal

from core.errors import FileError
from core.files.disk import make_folder, read_file
from desktop.storage.folders import data_folder, path_for_damaged

_SOUND_LINE = r"\[[^\]]+\]|[;#].*|[^=\[]+=.*|"  # a group, a comment, a key with its value, or nothing
_GROUPS_OF_MARKS = ("[solved]", "[helped]", "[slipped]")
_LINE_OF_MARKS = r'[^=]+= *(?:"?[0-9a-f]{8}"?(?:, *|$))*|[;#].*|'
_CONTROL_CODE = r"[\0-\x08\x0e-\x1f]"


class SettingsFile(QObject):
    damaged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._store = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "floe", "floe")
        self.kept_as: str | None = None  # where a damaged one lies now
        self.sync()

    def value(self, key: str) -> object:
        return self._store.value(key)

    def all_keys(self) -> list[str]:
        return self._store.allKeys()

    def set(self, values: dict[str, object]) -> None:
        self.sync()
        for key, value in values.items():
            self._store.setValue(key, value)
        self._store.sync()

    def sync(self) -> None:
        """Take in what other windows have stored."""
        path = self._store.fileName()
        if self.kept_as != path and os.path.exists(path) and _is_damaged(path):
            self.kept_as = self._put_aside(path)
            self.damaged.emit()
        self._store.sync()

    def _put_aside(self, path: str) -> str:
        """Copy the file to the data folder, write anew whatever was read of it, and return where it is kept."""
        kept = path_for_damaged("floe.ini")
        try:
            make_folder(data_folder())
            shutil.copy(path, kept)
        except (OSError, FileError):
            return path
        readable = {key: _readable(key, self._store.value(key)) for key in self.all_keys() if _is_own_key(key)}
        self._store.sync()
        self._store.clear()
        self._store.setValue("welcomed", True)  # so that the new file is never empty
        for key, value in readable.items():
            if value is not None:
                self._store.setValue(key, value)
        return kept


def _is_damaged(path: str) -> bool:
    try:
        text = read_file(path).decode("utf-8-sig")
    except (FileError, UnicodeError):
        return True
    if not text or re.search(_CONTROL_CODE, text):  # Floe never writes an empty one
        return True
    group = ""
    for line in map(str.strip, text.split("\n")):
        is_group = line.startswith("[")
        if is_group:
            group = line
        sound = _LINE_OF_MARKS if group in _GROUPS_OF_MARKS and not is_group else _SOUND_LINE
        if not re.fullmatch(sound, line):
            return True
    return False


def _is_own_key(key: str) -> bool:
    return bool(re.fullmatch(r"[a-z0-9/-]+", key))


def _readable(key: str, value: object) -> object:
    """Return the value, or of a list of marks those that are whole. None means that nothing is left."""
    if f"[{key.partition('/')[0]}]" not in _GROUPS_OF_MARKS:
        return value
    return re.findall(r"\b[0-9a-f]{8}\b", str(value)) or None
