"""A simple model of the user's work, for the random walk: every move and comment that was ever in a game."""

from core.files import floe_format


def items_of(document):
    """Each move by the way to it, and each comment with the move that it is on."""
    start = document.record.start.board()
    origin = (document.game.id, tuple(start.deal.values), str(sorted(start.pieces.items())), *start[2:4], *start[5:])
    items = set()
    for line in document.record.lines():
        path = tuple(line.move(ply) for ply in range(1, line.end + 1))
        items |= {("move", origin, path[:ply]) for ply in range(line.fork + 1, line.end + 1)}
        items |= {("comment", origin, path[:ply], text) for ply, text in line.comments.items()}
    return items


class WorkModel:
    def __init__(self, folder):
        self._folder = folder
        self._owed = set()
        self._in_window = set()
        self._drafts = {}
        self.may_lose = set()  # the kinds of work that the user has just chosen to discard or change

    def check(self, bench):
        in_window = {item for c in bench.controllers.values() for each in c.history.versions for item in items_of(each)}
        self._owed -= {item for item in self._in_window - in_window if item[0] in self.may_lose}
        if missing := self._owed - in_window:
            on_disk = [items_of(floe_format.load(path.read_text("utf-8"))) for path in self._folder.rglob("*.floe")]
            assert missing.difference(*on_disk) == set()
        self._owed |= in_window
        self._in_window = in_window
        for game, controller in bench.controllers.items():
            if self._drafts.get(game) and not controller.editing and "draft" not in self.may_lose:
                starts = [version.record.start.deal.values for version in controller.history.versions]
                starts += [
                    floe_format.load(p.read_text("utf-8")).record.start.deal.values for p in self._folder.glob("*.floe")
                ]
                assert self._drafts[game].deal.values in starts
            self._drafts[game] = controller.draft
        self.may_lose = set()
