"""A simple model of the user's work, for the random walk: every move, comment and draft.

An item of work is a tuple that starts with its kind, "move" or "comment".
"""

import json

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
    """Return the games in a .floe file, or those in an autosave that no file of their own stands for."""
    text = path.read_text("utf-8")
    if path.suffix == ".floe":
        return [floe_format.load(text)]
    header, _, rest = text.partition("\n")  # After the header come the games, and perhaps a draft.
    games = zip(json.loads(header)["games"], rest.split(AUTOSAVE_SEPARATOR), strict=False)
    return [floe_format.load(game) for file, game in games if file["unsaved"] or not file["path"]]


class WorkModel:
    def __init__(self, folder):
        self.may_lose = set()  # These are the kinds of work that the user has just chosen to discard or change.
        self._folder = folder
        self._owed = set()  # These items must still be somewhere.
        self._last_by_window = {}
        self._last_on_disk = set()
        self._last_drafts = {}
        self._read_files = {}

    def check(self, benches, active_bench):
        """Check that all work is still in some window, in a file, or in the autosave of a window that has closed."""
        by_window = {bench: _items_in_window(bench) for bench in benches}
        in_windows = set().union(*by_window.values())
        stored = self._stored_documents(benches)
        on_disk = _items_of_all(stored)

        gone_from_active = self._last_by_window.get(active_bench, set()) - by_window.get(active_bench, set())
        self._owed -= {item for item in gone_from_active if item[0] in self.may_lose}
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

    def _stored_documents(self, benches):
        """Return the games in all files, and in the autosaves that belong to none of those windows."""
        slots_in_use = [bench.autosaver.slot.folder for bench in benches]
        paths = list(self._folder.rglob("*.floe"))
        paths += [path for path in self._folder.rglob("*.autosave") if str(path.parent) not in slots_in_use]
        return [document for path in paths for document in self._documents_in(path)]

    def _documents_in(self, path):
        status = path.stat()
        key = (path, status.st_mtime_ns, status.st_size)
        if key not in self._read_files:
            self._read_files[key] = _read_documents(path)
        return self._read_files[key]

    def _check_drafts(self, bench, stored):
        """Check that a draft that has left the editor is the start of some game."""
        for controller in bench.controllers.values():
            draft = self._last_drafts.get(controller)
            if draft and not controller.is_editing and "draft" not in self.may_lose:
                deals = [document.record.start.deal.values for document in controller.history.versions + stored]
                assert draft.deal.values in deals
            self._last_drafts[controller] = controller.draft
