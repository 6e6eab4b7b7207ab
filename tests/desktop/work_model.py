"""A simple model of the user's work, for the random walk: every move and comment, and the record of wins."""

import json
import re
from pathlib import Path

from core.files import floe_format
from core.model.seating import HUMAN
from desktop.state import archive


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
        self._listed = set()
        self._replies = set()
        self.helped = set()  # the matches in which a move has been suggested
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

    def note_reply(self, document, move):
        record = document.record
        self._replies.add((origin_of(document), (*record.moves_to(record.ply), move)))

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
            self._owed -= self._on_disk - on_disk
        in_windows = set().union(*held.values())
        assert not (lost := self._owed - in_windows - on_disk), lost
        # Only what is new: an old copy of a comment that the user has since changed may go.
        self._owed |= in_windows.difference(self._on_disk, *self._held.values())
        self._held, self._on_disk = held, on_disk
        for bench in benches:
            self._check_drafts(bench, stored)
            self._check_record(bench)
        self.may_lose = set()

    def _check_drafts(self, bench, stored):
        for controller in bench.controllers.values():
            if self._drafts.get(controller) and not controller.editing and "draft" not in self.may_lose:
                starts = [each.record.start.deal.values for each in controller.history.versions + stored]
                assert self._drafts[controller].deal.values in starts
            self._drafts[controller] = controller.draft

    def _check_record(self, bench):
        """No entry changes or goes by itself. In one that counts, the computer made all its moves and gave no help."""
        for game_id, controller in bench.controllers.items():
            names = {entry.name for entry in archive.entries(game_id)}
            assert all(name in names or archive.is_deleted(name) for name in self._listed if f"_{game_id}_" in name)
            for entry in map(archive.Entry.named, names - self._listed):
                saved = floe_format.load(Path(archive.path_of(entry.name)).read_text("utf-8"))
                line, moves = saved.record.line, saved.record.moves_to(saved.record.ply)
                totals = zip(entry.totals, saved.record.position.banked, strict=True)
                assert all(listed in (str(total), archive.RESIGNED) for listed, total in totals)
                assert not (entry.level and int(entry.match_id, 16) in self.helped)
                replies = [ply for ply in range(1, len(moves) + 1) if entry.players[line.mover(ply)] == entry.level]
                for ply in replies:
                    may_be_collected = saved.game.rules.is_settled(line.position(ply - 1))
                    assert may_be_collected or (origin_of(saved), tuple(moves[:ply])) in self._replies
            self._listed |= names
            if verdict := re.match(r"You (beat|lost|drew)", controller.shown.report.advice):
                entry, winner = (
                    archive.Entry.named(controller.history.document.match.listed_as),
                    controller.shown.report.side,
                )
                assert verdict[1] == (
                    "drew" if winner is None else "beat" if entry.players[winner] == HUMAN else "lost"
                )
