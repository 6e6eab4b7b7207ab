"""Finds out whether a game that was saved is still in its file, which may have been deleted or spoiled since."""

import os

from core.errors import FloeError
from core.files.disk import read_file, stamp_of
from core.games.catalog import DEFAULT_GAME
from core.model.document import Document, FileLink
from desktop.storage import finished_games


def has_changed(link: FileLink) -> bool:
    """Tell whether a game's file has changed or gone. Of a text that was only imported, tell whether it has gone."""
    if link.path:
        stamp = stamp_of(link.path)
        return stamp is None or stamp != link.stamp
    return link.source is not None and not os.path.exists(link.source)


def game_in_file(path: str) -> Document | None:
    """Return the saved game that a file holds, or None if it is gone or holds none."""
    from core.files.reader import SavedGame, read  # A late import keeps the launch quick.

    if not os.path.isfile(path):
        return None
    try:
        contents = read(read_file(path), DEFAULT_GAME, path)
    except FloeError:
        return None
    if isinstance(contents, SavedGame) and contents.is_rewritable:
        return contents.document
    return None


def is_only_copy(document: Document) -> bool:
    """Tell whether a game's file no longer holds it. A finished game that the user has deleted does not count."""
    link = document.file
    if not has_changed(link):
        return False
    if link.path is None:
        return True
    if link.is_in_finished_games and finished_games.is_deleted(os.path.basename(link.path)):
        return False
    on_disk = game_in_file(link.path)
    return on_disk is None or not on_disk.contains_all_of(document)
