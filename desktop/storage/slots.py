"""Where autosaves lie. Each window locks a folder of its own, a slot, with a file for each game."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QDir, QLockFile, QSysInfo

from core.errors import FileError
from core.files.disk import make_folder, read_file, remove_stale_drafts, write_file
from core.games.catalog import GAMES
from core.model.game import AnyGame
from core.translation import tr
from desktop.storage import autosave_format
from desktop.storage.autosave_format import DAMAGE, Work
from desktop.storage.folders import data_folder, path_for_damaged

_LOCK = "lock"


class Owner(Enum):
    NOBODY = auto()
    ANOTHER_WINDOW = auto()
    UNKNOWN = auto()  # it is locked, and not by a window on this machine


def _this_host() -> str:
    """As QLockFile writes it. On Windows that is the short name in capitals, and not the network's."""
    return os.environ.get("COMPUTERNAME", "") if os.name == "nt" else QSysInfo.machineHostName()


class Slot:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._unreadable: set[str] = set()  # games whose file could be neither read nor moved away
        self._lock = QLockFile(os.path.join(folder, _LOCK))
        self._lock.setStaleLockTime(0)  # a live owner's lock is never stale, however old

    def lock(self) -> Owner:
        """Who had it. Where no lock can be written, as on a full disk, the slot is used without one."""
        # Qt leaves an empty lock, or another machine's, for ever. It removes one only if no process holds it.
        if self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0)):
            return Owner.NOBODY
        if self._lock.error() != QLockFile.LockError.LockFailedError:
            return Owner.NOBODY
        with suppress(FileError):
            host = read_file(self._lock.fileName()).splitlines()[2:3]  # after the owner's process and name
            if host == [_this_host().encode()] and os.access(self.folder, os.W_OK):
                return Owner.ANOTHER_WINDOW
        return Owner.UNKNOWN

    def unlock(self) -> None:
        self._lock.unlock()

    def path(self, game_id: str) -> str:
        return os.path.join(self.folder, f"{game_id}.autosave")

    def unsaved_sources(self, game_ids: Iterable[str] = GAMES) -> list[object]:
        """Where each piece of unsaved work came from. A file that cannot be understood counts as unsaved."""
        sources = []
        for game_id in game_ids:
            try:
                sources += self._unsaved_sources_of(game_id)
            except FileNotFoundError:
                continue
            except (OSError, *DAMAGE):
                sources.append(None)
        return sources

    def _unsaved_sources_of(self, game_id: str) -> list[object]:
        with open(self.path(game_id), "rb") as file:
            first_line = file.readline(1 << 24)
            sources = autosave_format.unsaved_sources(first_line)
            if sources or not autosave_format.has_changed_files(first_line):
                return sources
            history = autosave_format.decode(first_line + file.read(), GAMES[game_id]).history
        return [version.file.source for version in history.unsaved_versions()]

    @property
    def game_in_view(self) -> str | None:
        with suppress(FileError):
            game_id = read_file(os.path.join(self.folder, "view")).decode(errors="replace")
            return game_id if game_id in GAMES else None
        return None

    def set_game_in_view(self, game_id: str) -> None:
        with suppress(OSError), open(os.path.join(self.folder, "view"), "w") as file:
            file.write(game_id)

    def load(self, game: AnyGame) -> Work:
        """A file that fails is moved to the data folder, so that it is neither tried again nor written over."""
        path = self.path(game.id)
        try:
            return autosave_format.decode(read_file(path, None), game)
        except DAMAGE as error:
            kept = path_for_damaged(f"{game.id}.autosave")
            try:
                os.replace(path, kept)
            except OSError:
                kept = path
                self._unreadable.add(game.id)
            raise FileError(str(error), hint=kept) from None

    def write(self, game_id: str, chunks: Iterator[bytes]) -> None:
        if game_id in self._unreadable:
            raise FileError(tr("An autosave that could not be read is in the way."))
        make_folder(self.folder)
        write_file(self.path(game_id), chunks)

    def forget(self, game_id: str) -> None:
        if game_id not in self._unreadable:
            with suppress(OSError):
                os.unlink(self.path(game_id))


def _root() -> str:
    return os.path.join(data_folder(), "autosave")


def _slots() -> list[Slot]:
    """The latest first."""
    with suppress(OSError):
        folders = (entry for entry in os.scandir(_root()) if entry.is_dir())
        return [Slot(folder.path) for folder in sorted(folders, key=lambda entry: -entry.stat().st_mtime_ns)]
    return []


def closed_slots() -> list[Slot]:
    """Those that no window has locked."""
    return [slot for slot in _slots() if not os.path.exists(os.path.join(slot.folder, _LOCK))]


class Claim(NamedTuple):
    slot: Slot
    waiting: int  # other slots with unsaved work, which File > Open recent lists
    out_of_reach: list[str]  # folders with unsaved work, whose owner is unknown


def claim_slot(opening: str | None) -> Claim:
    """Lock the slot to carry on from: the latest, with unsaved work first. Slots with none are cleared away.

    A launch to open a file leaves other unsaved work for a later launch, and so has nothing to ask.
    """
    owners = {slot: slot.lock() for slot in _slots()}
    free = {slot: slot.unsaved_sources() for slot, owner in owners.items() if owner is Owner.NOBODY}
    fitting = [slot for slot, sources in free.items() if opening is None or not sources or opening in sources]
    claimed = min(fitting, key=lambda slot: not free[slot], default=None)
    for slot, sources in free.items():
        remove_stale_drafts(slot.folder)
        if slot is not claimed:
            slot.unlock()
            if not sources:
                QDir(slot.folder).removeRecursively()
    if claimed is None:
        claimed = Slot(os.path.join(_root(), os.urandom(6).hex()))
        with suppress(FileError):  # the first write reports it
            make_folder(claimed.folder)
            claimed.lock()
    waiting = sum(1 for slot, sources in free.items() if sources and slot is not claimed)
    unknown = [slot.folder for slot, owner in owners.items() if owner is Owner.UNKNOWN and slot.unsaved_sources()]
    return Claim(claimed, waiting, unknown)
