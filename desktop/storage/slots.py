"""Autosaves on disk. Each window locks a folder of its own, a slot, with a file for each game.

A game's file is one line of JSON on where the game belongs, and then the game as a .floe file has it.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QDir, QLockFile, QStandardPaths

from core.errors import FileError, FloeError
from core.files import floe_format
from core.files.disk import read_file, stamp_of, write_file
from core.games.catalog import GAMES
from core.model.document import Document

VERSION = 1


def data_folder() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)


class Slot:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._lock = QLockFile(os.path.join(folder, "lock"))
        self._lock.setStaleLockTime(0)  # only a dead owner's lock is stale, however old

    def lock(self) -> bool:
        return self._lock.tryLock(0)

    def unlock(self) -> None:
        self._lock.unlock()

    def path(self, game_id: str) -> str:
        return os.path.join(self.folder, f"{game_id}.autosave")

    def unsaved_sources(self) -> list[object]:
        """Where each unsaved game came from. A file that cannot be understood counts as unsaved."""
        sources = []
        for game_id in GAMES:
            try:
                with open(self.path(game_id), "rb") as file:
                    header = json.loads(file.readline(1 << 16))
                sources += [header["source"]] * bool(header["unsaved"])
            except FileNotFoundError:
                continue
            except (OSError, ValueError, LookupError, TypeError, RecursionError):
                sources.append(None)
        return sources

    @property
    def game_in_view(self) -> str | None:
        with suppress(FileError):
            game_id = read_file(os.path.join(self.folder, "view")).decode(errors="replace")
            return game_id if game_id in GAMES else None
        return None

    def set_game_in_view(self, game_id: str) -> None:
        with suppress(OSError), open(os.path.join(self.folder, "view"), "w") as file:
            file.write(game_id)

    def load(self, game_id: str) -> Document:
        """A file that fails is moved to the data folder, so that it is neither tried again nor written over."""
        try:
            return _document_of(read_file(self.path(game_id)), game_id)
        except (FloeError, ValueError, LookupError, TypeError, RecursionError) as error:
            kept = os.path.join(data_folder(), f"damaged-{os.path.basename(self.folder)}-{game_id}.autosave")
            with suppress(OSError):
                os.replace(self.path(game_id), kept)
            raise FileError(str(error), hint=kept) from None

    def snapshot(self, document: Document) -> Iterator[bytes]:
        """The document as it is now, to be written later."""
        header = {key: getattr(document, key) for key in ("source", "path", "stamp", "unsaved")}
        fields = floe_format.fields_of(document)

        def chunks() -> Iterator[bytes]:
            yield json.dumps({"version": VERSION, **header}).encode() + b"\n"
            yield from floe_format.encode(fields)

        return chunks()

    def write(self, game_id: str, chunks: Iterator[bytes]) -> None:
        with suppress(OSError):
            os.makedirs(self.folder, exist_ok=True)
        write_file(self.path(game_id), chunks)

    def forget(self, game_id: str) -> None:
        with suppress(OSError):
            os.unlink(self.path(game_id))


def _document_of(data: bytes, game_id: str) -> Document:
    first_line, _, game = data.partition(b"\n")
    header = json.loads(first_line)
    source, path, stamp = header["source"], header["path"], header["stamp"] and tuple(header["stamp"])
    document = floe_format.load(game)
    if (
        header["version"] != VERSION
        or document.game.id != game_id
        or not all(isinstance(p, str | None) for p in (source, path))
    ):
        raise ValueError(first_line[:80])
    if path and not header["unsaved"] and stamp_of(path) not in (None, stamp):
        with suppress(FloeError):  # nothing is unsaved, so the file's newer state is the one to show
            newer = floe_format.load(read_file(path))
            if newer.game is document.game:
                document, stamp = newer, stamp_of(path)
    document.source, document.path, document.stamp, document.unsaved = source, path, stamp, bool(header["unsaved"])
    return document


def claim_slot(opening: str | None) -> Slot:
    """Lock the slot to carry on from: the latest, with unsaved work first. Slots with none are cleared away.

    A launch to open a file leaves other unsaved work for a later launch, and so has nothing to ask.
    """
    root = os.path.join(data_folder(), "autosave")
    folders = []
    with suppress(OSError):
        folders = sorted(
            (entry for entry in os.scandir(root) if entry.is_dir()), key=lambda entry: -entry.stat().st_mtime_ns
        )
    free = {slot: slot.unsaved_sources() for folder in folders if (slot := Slot(folder.path)).lock()}
    fitting = [slot for slot, sources in free.items() if opening is None or not sources or opening in sources]
    claimed = min(fitting, key=lambda slot: not free[slot], default=None)
    for slot, sources in free.items():
        if slot is not claimed:
            slot.unlock()
            if not sources:
                QDir(slot.folder).removeRecursively()
    if claimed is None:
        claimed = Slot(os.path.join(root, os.urandom(6).hex()))
        with suppress(OSError):
            os.makedirs(claimed.folder)
        claimed.lock()
    return claimed
