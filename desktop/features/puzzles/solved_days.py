"""The days whose puzzle the user has solved, and the runs that they form.

Each day is a file of its own, named by its date and written once. So two windows cannot undo each other's days, and no
setting of the clock removes one. The file holds the time of the solve, which matters only after a change of time zone.
"""

import os
from contextlib import suppress
from datetime import date, datetime, timedelta

from desktop.storage.folders import data_folder
from desktop.storage.small_files import names_in, read_fields, write_fields

_VERSION = 1
_SUFFIX = ".json"
_ONE_DAY = timedelta(days=1)
_WIDEST_JUMP = timedelta(days=3)  # The next day can be this many dates later in another time zone.


class SolvedDays:
    """The solved days of one game, as they were on disk when this was made."""

    def __init__(self, game_id: str) -> None:
        self._folder = os.path.join(data_folder(), "days", game_id)
        self._days: set[date] = set()
        for name in names_in(self._folder):
            with suppress(ValueError):  # A file with any other name is not Floe's.
                self._days.add(date.fromisoformat(name.removesuffix(_SUFFIX)))

    def __contains__(self, day: date) -> bool:
        return day in self._days

    def add(self, day: date, solved_at: datetime) -> None:
        """Store that a day's puzzle is solved, unless it was before. Raise FileError if that fails."""
        if day not in self._days:
            write_fields(self._path(day), _VERSION, {"solved_at": solved_at.isoformat(timespec="seconds")})
            self._days.add(day)

    def current_run(self, now: datetime) -> int:
        """Return the length of the run that is still unbroken. If the clock was set back, a later run counts too."""
        unbroken = [run for run in self._runs() if self._continues_run(run[-1], now.date(), now)]
        return max(map(len, unbroken), default=0)

    def longest_run(self) -> int:
        return max(map(len, self._runs()), default=0)

    def _runs(self) -> list[list[date]]:
        """Return the solved days in order, split wherever a day was missed."""
        runs: list[list[date]] = []
        for day in sorted(self._days):
            if runs and self._continues_run(runs[-1][-1], day):
                runs[-1].append(day)
            else:
                runs.append([day])
        return runs

    def _continues_run(self, solved_day: date, day: date, moment: datetime | None = None) -> bool:
        """Tell whether `day` continues a run that ends on `solved_day`, at `moment` or by default when it was solved.

        Travelling east can skip a date. So a date is missed only if it is over in the time zone of `solved_day` too.
        """
        if day - solved_day <= _ONE_DAY:
            return True
        if day - solved_day > _WIDEST_JUMP:
            return False
        earlier = self._time_of_solve(solved_day)
        later = moment or self._time_of_solve(day)
        if earlier is None or later is None:
            return False
        return later.astimezone(earlier.tzinfo).date() - solved_day <= _ONE_DAY

    def _time_of_solve(self, day: date) -> datetime | None:
        """Return when a day's puzzle was solved, in the time zone of that moment, or None if its file is damaged."""
        try:
            return datetime.fromisoformat(read_fields(self._path(day), _VERSION)["solved_at"])
        except (KeyError, TypeError, ValueError):
            return None

    def _path(self, day: date) -> str:
        return os.path.join(self._folder, f"{day.isoformat()}{_SUFFIX}")
