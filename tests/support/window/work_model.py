"""A simple model of the user's work, for the random walk: every move, comment and draft."""

import json

from core.files import floe_format


def origin_of(document):
    start = document.record.start.board()
    return (document.game.id, tuple(start.deal.values), str(sorted(start.pieces.items())), *start[2:4], *start[5:])


def items_of(document):
    """Each move by the way to it, and each comment with the move that it is on."""
    origin, items = origin_of(document), set()
    for line in document.record.lines():
        path = tuple(line.move(ply) for ply in range(1, line.end + 1))
        items |= {("move", origin, path[:ply]) for ply in range(line.fork + 1, line.end + 1)}
        items |= {("comment", origin, path[:ply], text) for ply, text in line.comments.items()}
    return items


class WorkModel:
    def __init__(self, folder):
        self._folder = folder
        self._owed = set()
        self._held = {}  # what each window had at the last check
        self._on_disk = set()
        self._drafts = {}
        self._files = {}
        self.may_lose = set()  # the kinds of work that the user has just chosen to discard or change

    def _documents(self, path, stamp):
        if (path, stamp) not in self._files:
            if path.suffix == ".floe":
                texts = [path.read_text("utf-8")]
            else:  # an autosave: a header, its games, and perhaps a draft. A saved game gives way to its file
                header, _, rest = path.read_text("utf-8").partition("\n")
                games = zip(json.loads(header)["games"], rest.split("\x1e"), strict=False)
                texts = [text for place, text in games if place["unsaved"] or not place["path"]]
            self._files[path, stamp] = [floe_format.load(text) for text in texts]
        return self._files[path, stamp]

    def _stored(self, pattern, unless_in=()):
        paths = (path for path in self._folder.rglob(pattern) if str(path.parent) not in unless_in)
        return [
            each for path in paths for each in self._documents(path, (path.stat().st_mtime_ns, path.stat().st_size))
        ]

    def check(self, benches, active):
        """Work may be in any window, in a file, or in the autosave of a window that has closed."""
        held = {
            bench: {item for c in bench.controllers.values() for each in c.history.versions for item in items_of(each)}
            for bench in benches
        }
        slots = [bench.autosaver.slot.folder for bench in benches]
        stored = self._stored("*.floe") + self._stored("*.autosave", unless_in=slots)
        on_disk = set().union(*map(items_of, stored))
        self._owed -= {
            item for item in self._held.get(active, set()) - held.get(active, set()) if item[0] in self.may_lose
        }
        if "file" in self.may_lose:
            self._owed -= self._on_disk - on_disk - set().union(*held.values())
        in_windows = set().union(*held.values())
        assert not (lost := self._owed - in_windows - on_disk), lost
        # Only what is new: an old copy of a comment that the user has since changed may go.
        self._owed |= in_windows.difference(self._on_disk, *self._held.values())
        self._held, self._on_disk = held, on_disk
        for bench in benches:
            self._check_drafts(bench, stored)
        self.may_lose = set()

    def _check_drafts(self, bench, stored):
        for controller in bench.controllers.values():
            if self._drafts.get(controller) and not controller.is_editing and "draft" not in self.may_lose:
                starts = [each.record.start.deal.values for each in controller.history.versions + stored]
                assert self._drafts[controller].deal.values in starts
            self._drafts[controller] = controller.draft
