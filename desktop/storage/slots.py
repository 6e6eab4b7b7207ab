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

_LOCK_FILE = "lock"
_VIEW_FILE = "view"  # It holds the id of the game that was in view.
_HOST_LINE = 2  # In Qt's lock file, the owner's process id and name come first.
_LONGEST_HEADER = 1 << 24  # bytes


class Owner(Enum):
    """Who holds a slot's lock."""

    NOBODY = auto()
    ANOTHER_WINDOW = auto()
    UNKNOWN = auto()  # It is locked, but not by a window of this user on this machine.


def _this_host() -> str:
    """Return this machine's name as QLockFile writes it, which on Windows is not its name on the network."""
    if os.name == "nt":
        return os.environ.get("COMPUTERNAME", "")
    return QSysInfo.machineHostName()


class Slot:
    """A folder of autosaves, with a file for each game and a lock that one window at a time can hold."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._unreadable: set[str] = set()  # These games' files could be neither read nor moved away.
        self._lock = QLockFile(os.path.join(folder, _LOCK_FILE))
        self._lock.setStaleLockTime(0)  # A live owner's lock is never stale, however old it is.

    def lock(self) -> Owner:
        """Try to lock the slot, and return who had it. If that is NOBODY, this window may use it."""
        if self._lock.tryLock(0):
            return Owner.NOBODY
        # Qt would leave an empty lock, or another machine's, for ever. This removes one only if no process holds it.
        if self._lock.removeStaleLockFile() and self._lock.tryLock(0):
            return Owner.NOBODY
        if self._lock.error() != QLockFile.LockError.LockFailedError:
            return Owner.NOBODY  # No lock can be written, as on a full disk, so the slot is used without one.
        if self._is_locked_from_this_host() and os.access(self.folder, os.W_OK):
            return Owner.ANOTHER_WINDOW
        return Owner.UNKNOWN

    def _is_locked_from_this_host(self) -> bool:
        """Tell whether the lock file names this machine. Return False if it cannot be read."""
        try:
            lines = read_file(self._lock.fileName()).splitlines()
        except FileError:
            return False
        return len(lines) > _HOST_LINE and lines[_HOST_LINE] == _this_host().encode()

    def unlock(self) -> None:
        self._lock.unlock()

    def path(self, game_id: str) -> str:
        """Return the path of a game's autosave in this slot."""
        return os.path.join(self.folder, f"{game_id}.autosave")

    def unsaved_sources(self, game_ids: Iterable[str] = GAMES) -> list[object]:
        """Return, for each piece of unsaved work in those games, the path of the file that it came from, or None.

        An autosave that cannot be understood counts as one piece of unsaved work.
        """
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
        """Return the sources of one game's unsaved work, reading past the header only if a saved file has changed."""
        with open(self.path(game_id), "rb") as file:
            first_line = file.readline(_LONGEST_HEADER)
            sources = autosave_format.unsaved_sources(first_line)
            if sources or not autosave_format.has_changed_files(first_line):
                return sources
            # All was saved, but a file has changed since. Only the games themselves show whether it still holds them.
            history = autosave_format.decode(first_line + file.read(), GAMES[game_id]).history
        return [version.file.source for version in history.unsaved_versions()]

    @property
    def game_in_view(self) -> str | None:
        """The id of the game that the slot's window last had in view, or None if that is not known."""
        try:
            game_id = read_file(os.path.join(self.folder, _VIEW_FILE)).decode(errors="replace")
        except FileError:
            return None
        return game_id if game_id in GAMES else None

    def set_game_in_view(self, game_id: str) -> None:
        """Write down which game is in view, for the next launch. A failure is ignored."""
        with suppress(OSError), open(os.path.join(self.folder, _VIEW_FILE), "w") as file:
            file.write(game_id)

    def load(self, game: AnyGame) -> Work:
        """Return a game's autosaved work. If that fails, raise a FileError whose hint is where the file now lies.

        A file that fails is moved to the data folder, so that it is neither tried again nor written over.
        """
        path = self.path(game.id)
        try:
            return autosave_format.decode(read_file(path, None), game)
        except DAMAGE as error:
            kept_as = path_for_damaged(f"{game.id}.autosave")
            try:
                os.replace(path, kept_as)
            except OSError:
                kept_as = path
                self._unreadable.add(game.id)
            raise FileError(str(error), hint=kept_as) from None

    def write(self, game_id: str, chunks: Iterator[bytes]) -> None:
        """Replace a game's autosave. Raise FileError if that fails, or if the old one could not be read or moved."""
        if game_id in self._unreadable:
            raise FileError(tr("An autosave that could not be read is in the way."))
        make_folder(self.folder)
        write_file(self.path(game_id), chunks)

    def delete_autosave(self, game_id: str) -> None:
        """Delete a game's autosave, unless it could not be read."""
        if game_id not in self._unreadable:
            with suppress(OSError):
                os.unlink(self.path(game_id))


def _slots_folder() -> str:
    return os.path.join(data_folder(), "autosave")


def _all_slots() -> list[Slot]:
    """Return every slot, the one that was written last first."""
    try:
        folders = [entry for entry in os.scandir(_slots_folder()) if entry.is_dir()]
        folders.sort(key=lambda entry: entry.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []
    return [Slot(folder.path) for folder in folders]


def closed_slots() -> list[Slot]:
    """Return the slots that no window has locked, the latest first."""
    return [slot for slot in _all_slots() if not os.path.exists(os.path.join(slot.folder, _LOCK_FILE))]


class Claim(NamedTuple):
    """The slot that a new window has taken, and the unsaved work that it has left in others."""

    slot: Slot
    waiting: int  # This many free slots hold unsaved work, which File > Open recent lists.
    out_of_reach: list[str]  # These folders hold unsaved work, and their owner is unknown.


def claim_slot(opening: str | None) -> Claim:
    """Lock a slot for a new window, which is `opening` that file if any, and delete free slots with no unsaved work."""
    owners = {slot: slot.lock() for slot in _all_slots()}
    unsaved_by_free_slot = {slot: slot.unsaved_sources() for slot, owner in owners.items() if owner is Owner.NOBODY}
    claimed = _slot_to_resume(unsaved_by_free_slot, opening)
    waiting = 0
    for slot, unsaved_sources in unsaved_by_free_slot.items():
        remove_stale_drafts(slot.folder)
        if slot is claimed:
            continue
        slot.unlock()
        if unsaved_sources:
            waiting += 1
        else:
            QDir(slot.folder).removeRecursively()
    out_of_reach = [slot.folder for slot, owner in owners.items() if owner is Owner.UNKNOWN and slot.unsaved_sources()]
    return Claim(claimed or _new_slot(), waiting, out_of_reach)


def _slot_to_resume(unsaved_by_slot: dict[Slot, list[object]], opening: str | None) -> Slot | None:
    """Return the first slot with unsaved work, or else the first with none, or None if no slot will do.

    A launch to open a file passes over unsaved work that came from elsewhere, so that it has nothing to ask.
    """
    for slot, sources in unsaved_by_slot.items():
        if sources and (opening is None or opening in sources):
            return slot
    return next((slot for slot, sources in unsaved_by_slot.items() if not sources), None)


def _new_slot() -> Slot:
    """Make and lock a slot with a random name. It is returned even if its folder cannot be made."""
    slot = Slot(os.path.join(_slots_folder(), os.urandom(6).hex()))
    with suppress(FileError):  # The first write reports the failure.
        make_folder(slot.folder)
        slot.lock()
    return slot
