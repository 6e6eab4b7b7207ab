"""What an autosave holds: every version of one game, and the editor's draft (docs/files.md).

Version 3 is a line of JSON on where each version belongs, and then parts that are split by ASCII's record separator,
which JSON never holds: the versions' .floe texts, their moves as they were before each revision, and the draft.
Version 2 had no revisions. Version 1 had one game, with its place at the top of that first line.
"""

import json
import os
from collections import deque
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from core.errors import FloeError
from core.files import floe_format
from core.files.disk import stamp_of
from core.model.document import Document, FileLink
from core.model.fields import whole, within
from core.model.game import AnyGame
from core.model.history import History
from core.model.match import AnswerRule
from core.model.position import Board
from core.model.revisions import Revision, Snapshot
from desktop.storage import finished_games
from desktop.storage.only_copy import game_in_file, has_changed, is_only_copy

VERSION = 3
DAMAGE = (FloeError, ValueError, LookupError, TypeError, RecursionError)  # what reading a bad one can raise
_SEPARATOR = "\x1e"


class Work(NamedTuple):
    history: History
    draft: Board | None = None


def encode(work: Work) -> Iterator[bytes]:
    """The work as it is now. Another thread may go through the chunks later."""
    history, draft = work
    game = history.document.game
    places = [
        {
            **version.file._asdict(),
            "unsaved": version.unsaved,
            "edited": version in history.edited,
            "is_match": version.match.answers is not AnswerRule.BY_PREFERENCE,
            "hides_answers": version.match.answers is AnswerRule.HIDDEN,
            "has_ended_here": version.match.has_ended_here,
            "archived_as": version.match.listed_as,
            "revisions": [_revision_fields(revision) for revision in version.revisions.done],
        }
        for version in history.versions
    ]
    in_view = history.versions.index(history.document)
    unsaved = [version.file.source for version in history.unsaved_versions()]
    if draft:
        unsaved.append(history.document.file.source)
    header = {"version": VERSION, "games": places, "in_view": in_view, "unsaved": unsaved}
    games = [floe_format.fields_of(version) for version in history.versions]
    earlier = [revision.before.record for version in history.versions for revision in version.revisions.done]
    drafts = []
    if draft:
        drafts.append({**game.notation.deal_fields(draft.deal), "setup": floe_format.board_fields(game, draft)})

    def chunks() -> Iterator[bytes]:
        yield json.dumps(header).encode() + b"\n"
        for number, fields in enumerate(chain(games, map(floe_format.record_fields, earlier), drafts)):
            if number:
                yield _SEPARATOR.encode()
            yield from floe_format.encode(fields)

    return chunks()


def _revision_fields(revision: Revision) -> dict[str, object]:
    return {
        "is_deletion": revision.is_deletion,
        "is_saved": revision.is_saved,
        "played_from": revision.played_from,
        "resigned": revision.before.resigned,
    }


def _header(first_line: bytes) -> dict[str, Any]:
    header: dict[str, Any] = json.loads(first_line)
    if header["version"] == 1:
        return {"games": [header], "in_view": 0, "unsaved": [header["source"]] if header["unsaved"] else []}
    if header["version"] not in (2, VERSION):
        raise ValueError(header["version"])
    return header


def unsaved_sources(first_line: bytes) -> list[object]:
    """The file that each piece of unsaved work came from, or None."""
    return list(_header(first_line)["unsaved"])


def has_changed_files(first_line: bytes) -> bool:
    """Tell whether the file of one of its games has changed or gone, so that it may hold the only copy."""
    return any(has_changed(_link_of(place)) for place in _header(first_line)["games"])


def decode(data: bytes, game: AnyGame) -> Work:
    first_line, _, rest = data.partition(b"\n")
    header = _header(first_line)
    places = header["games"]
    parts = deque(rest.decode().split(_SEPARATOR))
    texts = [parts.popleft() for _ in places]
    versions = []
    for place, text in zip(places, texts, strict=True):
        document = floe_format.document_of(floe_format.parse(text, is_bounded=False))
        if document.game is not game:
            raise ValueError(place)
        document.revisions.done += [_revision(each, parts.popleft(), document) for each in place.get("revisions", [])]
        versions.append(_in_its_place(document, place))
    edited = [version for version, place in zip(versions, places, strict=True) if place.get("edited")]
    draft = None
    if parts:
        fields = floe_format.parse(parts[-1])
        draft = floe_format.board_of(game, game.notation.read_deal(fields), fields["setup"])
    return Work(History(versions, header["in_view"], edited), draft)


def _revision(fields: dict[str, Any], text: str, document: Document) -> Revision:
    record = floe_format.record_of(document.record.start, floe_format.parse(text, is_bounded=False))
    resigned = tuple(within(side, document.sides, "resigned") for side in fields["resigned"])
    played_from = None if fields["played_from"] is None else whole(fields["played_from"], "played_from")
    return Revision(Snapshot(record, resigned), bool(fields["is_deletion"]), bool(fields["is_saved"]), played_from)


def _link_of(place: dict[str, Any]) -> FileLink:
    link = FileLink(place["source"], place["path"], place["stamp"] and tuple(place["stamp"]))
    if not all(isinstance(path, str | None) for path in (link.source, link.path)):
        raise ValueError(place)
    return link


def _in_its_place(document: Document, place: dict[str, Any]) -> Document:
    """Return the game tied to its file and its match again."""
    document.file = _link_of(place)
    document.unsaved = bool(place["unsaved"])
    listed_as = os.path.basename(place.get("archived_as") or "")
    if listed_as and finished_games.is_unfinished(listed_as):
        _take_off_the_list(document)
        listed_as = ""
    if listed_as and not document.file.path:  # 41d8783 did not tie a finished game to its file
        document.file = document.file._replace(path=finished_games.path_of(listed_as))
    document = _in_step_with_its_file(document)
    if listed_as:
        document.match.note_listed(listed_as)
    _restore_match(document, place)
    document.unsaved |= is_only_copy(document)
    return document


def _take_off_the_list(document: Document) -> None:
    """Let a game that was listed before its end go on as any other."""
    if document.file.is_kept:
        document.file = FileLink(document.file.source)
        document.unsaved = True


def _in_step_with_its_file(document: Document) -> Document:
    """Return the game to go on with: this one, or else the file's, if that is a newer state of it."""
    link = document.file
    on_disk = game_in_file(link.path) if link.path and has_changed(link) else None
    if link.path is None or on_disk is None:
        return document
    on_disk.file = link._replace(stamp=stamp_of(link.path))
    has_nothing_new = document.holds(on_disk)
    is_written_already = has_nothing_new and on_disk.holds(document)
    if is_written_already or (has_nothing_new and link.stamp is None):  # 41d8783 kept no stamp of a finished game
        document.file = on_disk.file
    elif not document.unsaved and on_disk.has_the_start_of(document):
        return on_disk
    return document


def _restore_match(document: Document, place: dict[str, Any]) -> None:
    match = document.match
    hides_answers = bool(place.get("hides_answers"))
    if place.get("is_match", hides_answers):
        match.show_answers(not hides_answers)
    if place.get("has_ended_here"):
        match.restore_own_ending()
    # 41d8783 did not store who had moved. There a look at the answers ended the hiding, and a take-back left a line.
    is_unaided = hides_answers and not document.record.main.branches
    if "is_match" not in place and is_unaided and document.game.rules.is_ordinary_start(document.record.start):
        seats = zip(match.played_by, match.seating.players, strict=True)
        match.restore_credits([has_moved and player for has_moved, player in seats])
