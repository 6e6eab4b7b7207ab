"""Which of the user's mistakes are waiting. One that has been put right comes back once, some days later.

The marks in the preferences say what is solved, and the second time has a mark of its own. The day on which a mistake
was put right is a small file, which is written once. A mistake that an earlier Floe marked has none, and stays away.
"""

import os
from contextlib import suppress
from datetime import date, timedelta

from core.errors import FileError
from desktop.features.puzzles import clock
from desktop.features.puzzles.bundled import puzzle_id_of
from desktop.storage.folders import data_folder
from desktop.storage.preferences import Mark, Preferences
from desktop.storage.small_files import names_in, read_fields, write_fields

MARK_GROUP = "practice"
_TIME_AWAY = timedelta(days=3)
_VERSION = 1


class Schedule:
    """The state of every mistake when this was made. A mistake is known by the `floe:` line of its position."""

    def __init__(self, preferences: Preferences) -> None:
        self._marks = preferences.marks(MARK_GROUP)
        self._today = clock.now().date()
        self._file_names = set(names_in(_folder()))

    def mark_id_if_due(self, line: str) -> str | None:
        """Return the id under which a solve would be stored now, or None if the mistake is not due or is done with."""
        first_id = puzzle_id_of(line)
        if self._marks.get(first_id) is not Mark.CLEAN:
            return first_id
        if self.has_repeat_left(line) and _is_due(first_id, self._today):
            return _second_id(line)
        return None

    def has_repeat_left(self, line: str) -> bool:
        """Tell whether a mistake's one repeat is still to be solved, whether or not it is due."""
        was_put_right = _file_name(puzzle_id_of(line)) in self._file_names
        return was_put_right and self._marks.get(_second_id(line)) is not Mark.CLEAN


def note_put_right(line: str, today: date) -> None:
    """Store the day of a mistake's first clean solve. If that fails, the mistake only does not come back."""
    path = os.path.join(_folder(), _file_name(puzzle_id_of(line)))
    if not os.path.exists(path):
        with suppress(FileError):
            write_fields(path, _VERSION, {"put_right": today.isoformat()})


def _is_due(first_id: str, today: date) -> bool:
    """Tell whether a mistake has been away for long enough. If its file is damaged, it has."""
    fields = read_fields(os.path.join(_folder(), _file_name(first_id)), _VERSION)
    try:
        return today - date.fromisoformat(fields["put_right"]) >= _TIME_AWAY
    except (KeyError, TypeError, ValueError):
        return True


def _second_id(line: str) -> str:
    return puzzle_id_of(f"again {line}")


def _folder() -> str:
    return os.path.join(data_folder(), "put-right")


def _file_name(first_id: str) -> str:
    return f"{first_id}.json"
