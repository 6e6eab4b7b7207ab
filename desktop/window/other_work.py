"""Unsaved games that other windows left behind, which a launch does not bring back unless they are the latest."""

import time
from functools import partial

from core.errors import FileError
from core.files.disk import stamp_of
from core.games.catalog import GAMES
from core.translation import tr
from desktop.files.autosaver import Autosaver
from desktop.files.gate import Gate
from desktop.page.pages import Pages
from desktop.storage.slots import Owner, Slot, closed_slots
from desktop.ui.choice import Choice


class OtherWork:
    def __init__(self, pages: Pages, gate: Gate, autosaver: Autosaver) -> None:
        self._pages, self._gate, self._autosaver = pages, gate, autosaver

    def choices(self) -> list[Choice]:
        """The latest first."""
        slots = (slot for slot in closed_slots() if slot.folder != self._autosaver.slot.folder)
        left = [(slot, game_id) for slot in slots for game_id in GAMES if slot.unsaved_sources([game_id])]
        return [Choice(_title(*each), partial(self._take, *each)) for each in left]

    def _take(self, slot: Slot, game_id: str) -> None:
        """It leaves its own slot only once it is in this window's."""
        if slot.lock() is not Owner.NOBODY:  # a new window has just taken it
            return
        controller = self._pages.controllers[game_id]
        try:
            work = slot.load(controller.game)
            self._pages.show_game(game_id)
            if self._gate.may_drop(controller):
                controller.load(*work)
                if self._autosaver.flush(controller):
                    slot.forget(game_id)
        except FileError as error:
            self._autosaver.report_damage(error)
        finally:
            slot.unlock()


def _title(slot: Slot, game_id: str) -> str:
    stamp = stamp_of(slot.path(game_id))
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(stamp and stamp[1] / 1e9))
    return tr("Unsaved: {game}, {when}", game=tr(GAMES[game_id].title), when=when)
