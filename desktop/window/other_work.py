"""Unsaved games that other windows left behind, which a launch does not bring back unless they are the latest."""

import time
from functools import partial

from core.errors import FileError
from core.files.disk import stamp_of
from core.games.catalog import GAMES
from core.translation import tr
from desktop.files.autosaver import Autosaver
from desktop.files.gate import UnsavedWorkGate
from desktop.page.pages import Pages
from desktop.storage.slots import Owner, Slot, closed_slots
from desktop.ui.choice import Choice

_NANOSECONDS_PER_SECOND = 1e9


class OtherWork:
    """The menu entries that bring a closed window's unsaved games into this window."""

    def __init__(self, pages: Pages, gate: UnsavedWorkGate, autosaver: Autosaver) -> None:
        self._pages = pages
        self._gate = gate
        self._autosaver = autosaver

    def choices(self) -> list[Choice]:
        """Return an entry for each unsaved game that a closed window has left, the latest window's first."""
        choices = []
        for slot in closed_slots():
            if slot.folder == self._autosaver.slot.folder:
                continue
            for game_id in GAMES:
                if slot.unsaved_sources([game_id]):
                    choices.append(Choice(_entry_label(slot, game_id), partial(self._take_over, slot, game_id)))
        return choices

    def _take_over(self, slot: Slot, game_id: str) -> None:
        """Move a game's work from another slot into this window. It leaves that slot only once it is in this one."""
        previous_owner = slot.lock()
        if previous_owner is not Owner.NOBODY:  # A new window has just taken the slot.
            return
        controller = self._pages.controllers[game_id]
        try:
            work = slot.load(controller.game)
            self._pages.show_game(game_id)
            if not self._gate.confirm_dropping_work(controller):
                return
            controller.load(*work)
            if self._autosaver.flush(controller):
                slot.delete_autosave(game_id)
        except FileError as error:
            self._autosaver.report_damage(error)
        finally:
            slot.unlock()


def _entry_label(slot: Slot, game_id: str) -> str:
    """Return a label that names the game, and the time at which it was last autosaved."""
    when = time.strftime("%Y-%m-%d %H:%M", _time_of_last_change(slot.path(game_id)))
    return tr("Unsaved: {game}, {when}", game=tr(GAMES[game_id].title), when=when)


def _time_of_last_change(path: str) -> time.struct_time:
    """Return the local time at which a file was last written, or the present time if the file is gone."""
    stamp = stamp_of(path)
    if stamp is None:
        return time.localtime()
    _, nanoseconds = stamp
    return time.localtime(nanoseconds / _NANOSECONDS_PER_SECOND)
