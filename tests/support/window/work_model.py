"""A simple model of the user's work, for the random walk: every move, comment and draft.

An item of work is a tuple that starts with its kind, "move" or "comment".
"""

import json
import os

from core.files import floe_format

AUTOSAVE_SEPARATOR = "\x1e"


def origin_of(document):
    """Return a key for the position that a game starts from."""
    start = document.record.start.board()
    deal = tuple(start.deal.values)
    pieces = tuple(sorted(start.pieces.items()))
    return (document.game.id, deal, pieces, start.banked, start.turn, start.holes, start.tiles_taken)


def items_of(document):
    """Return a game's work: each move with the moves that lead to it, and each comment with the move that it is on."""
    origin = origin_of(document)
    items = set()
    for line in document.record.lines():
        moves = tuple(line.move(ply) for ply in range(1, line.end + 1))
        items |= {("move", origin, moves[:ply]) for ply in range(line.fork + 1, line.end + 1)}
        items |= {("comment", origin, moves[:ply], text) for ply, text in line.comments.items()}
    return items


def _items_of_all(documents):
    return set().union(*map(items_of, documents))


def _items_in_window(bench):
    return _items_of_all(
        version for controller in bench.controllers.values() for version in controller.history.versions
    )


def _read_documents(path):
    """Return the games in a .floe file or an autosave, each with the path of any other file that it is saved in."""
    text = path.read_text("utf-8")
    if path.suffix == ".floe":
        return [(floe_format.load(text), None)]
    header, _, rest = text.partition("\n")  # After the header come the games, and perhaps a draft.
    games = zip(json.loads(header)["games"], rest.split(AUTOSAVE_SEPARATOR), strict=False)
    return [(floe_format.load(game), None if file["unsaved"] else file["path"]) for file, game in games]


class WorkModel:
    def __init__(self, folder):
        self.may_lose = set()  # These are the kinds of work that the user has just chosen to discard or change.
        self._discarding = set()  # The user has just chosen "Don't save" in these windows.
        self._is_overwriting = False
        self._folder = folder
        self._owed = set()  # These items must still be somewhere.
        self._last_by_window = {}
        self._last_on_disk = set()
        self._last_drafts = {}
        self._read_files = {}

    def note_discard(self, bench):
        """Note that the user chose not to save. A game that arrives late can make a window behind ask that too."""
        self._discarding.add(bench)
        self.may_lose.add("draft")

    def note_overwrite(self):
        """Note that the user chose to overwrite a file, which gives up its work even if another window shows that."""
        self._is_overwriting = True

    def check(self, benches, active_bench):
        """Check that all work is still in some window, in a file, or in the autosave of a window that has closed."""
        by_window = {bench: _items_in_window(bench) for bench in benches}
        in_windows = set().union(*by_window.values())
        stored = self._stored_documents(benches)
        on_disk = _items_of_all(stored)

        def gone_from(bench):
            return self._last_by_window.get(bench, set()) - by_window.get(bench, set())

        self._owed -= {item for item in gone_from(active_bench) if item[0] in self.may_lose}
        for bench in self._discarding:
            self._owed -= gone_from(bench)
        if self._is_overwriting:
            self._owed -= self._last_on_disk - on_disk
        if "file" in self.may_lose:
            self._owed -= self._last_on_disk - on_disk - in_windows
        lost = self._owed - in_windows - on_disk
        assert not lost, lost

        # Only new work is added, since an old copy of a comment that the user has changed may go.
        self._owed |= in_windows.difference(self._last_on_disk, *self._last_by_window.values())
        self._last_by_window = by_window
        self._last_on_disk = on_disk
        for bench in benches:
            self._check_drafts(bench, stored)
        self.may_lose = set()
        self._discarding = set()
        self._is_overwriting = False

    def _stored_documents(self, benches):
        """Return the games in all files, and in the autosaves that belong to none of those windows."""
        slots_in_use = [bench.autosaver.slot.folder for bench in benches]
        paths = list(self._folder.rglob("*.floe"))
        paths += [path for path in self._folder.rglob("*.autosave") if str(path.parent) not in slots_in_use]
        return [document for path in paths for document in self._documents_in(path)]

    def _documents_in(self, path):
        """Return the games in a file. An autosave's copy of a saved game counts only if that game's file is gone."""
        status = path.stat()
        key = (path, status.st_mtime_ns, status.st_size)
        if key not in self._read_files:
            self._read_files[key] = _read_documents(path)
        return [document for document, saved_in in self._read_files[key] if not (saved_in and os.path.exists(saved_in))]

    def _check_drafts(self, bench, stored):
        """Check that a draft that has left the editor is the start of some game."""
        for controller in bench.controllers.values():
            draft = self._last_drafts.get(controller)
            if draft and not controller.is_editing and "draft" not in self.may_lose:
                deals = [document.record.start.deal.values for document in controller.history.versions + stored]
                assert draft.deal.values in deals
            self._last_drafts[controller] = controller.draft
