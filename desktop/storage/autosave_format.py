"""What an autosave holds: every version of one game, and the editor's draft (docs/files.md).

Version 2 is a line of JSON on where each version belongs, then their .floe texts and the draft, split by ASCII's
record separator, which JSON never holds. Version 1 had one game, with its place at the top of that first line.
"""

import json
import os
from collections.abc import Iterator
from typing import Any, NamedTuple

from core.errors import FloeError
from core.files import floe_format
from core.files.disk import read_file, stamp_of
from core.model.document import Document, FileLink
from core.model.game import AnyGame
from core.model.history import History
from core.model.match import AnswerRule
from core.model.position import Board
from desktop.state import archive

VERSION = 2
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
        }
        for version in history.versions
    ]
    in_view = history.versions.index(history.document)
    unsaved = [version.file.source for version in history.unsaved_versions()]
    if draft:
        unsaved.append(history.document.file.source)
    header = {"version": VERSION, "games": places, "in_view": in_view, "unsaved": unsaved}
    parts = [floe_format.fields_of(version) for version in history.versions]
    if draft:
        parts.append({**game.notation.deal_fields(draft.deal), "setup": floe_format.board_fields(game, draft)})

    def chunks() -> Iterator[bytes]:
        yield json.dumps(header).encode() + b"\n"
        for number, fields in enumerate(parts):
            if number:
                yield _SEPARATOR.encode()
            yield from floe_format.encode(fields)

    return chunks()


def _header(first_line: bytes) -> dict[str, Any]:
    header: dict[str, Any] = json.loads(first_line)
    if header["version"] == 1:
        return {"games": [header], "in_view": 0, "unsaved": [header["source"]] if header["unsaved"] else []}
    if header["version"] != VERSION:
        raise ValueError(header["version"])
    return header


def unsaved_sources(first_line: bytes) -> list[object]:
    """The file that each piece of unsaved work came from, or None."""
    return list(_header(first_line)["unsaved"])


def decode(data: bytes, game: AnyGame) -> Work:
    first_line, _, rest = data.partition(b"\n")
    header, parts = _header(first_line), rest.decode().split(_SEPARATOR)
    places = header["games"]
    versions = [_version(place, text, game) for place, text in zip(places, parts[: len(places)], strict=True)]
    edited = [version for version, place in zip(versions, places, strict=True) if place.get("edited")]
    draft = None
    if len(parts) > len(places):
        fields = floe_format.parse(parts[-1])
        draft = floe_format.board_of(game, game.notation.read_deal(fields), fields["setup"])
    return Work(History(versions, header["in_view"], edited), draft)


def _version(place: dict[str, Any], text: str, game: AnyGame) -> Document:
    document = floe_format.load(text)
    document.file = FileLink(place["source"], place["path"], place["stamp"] and tuple(place["stamp"]))
    document.unsaved = bool(place["unsaved"])
    if document.game is not game or not all(isinstance(path, str | None) for path in document.file[:2]):
        raise ValueError(place)
    listed_as = os.path.basename(place.get("archived_as") or "")
    if listed_as and archive.is_unfinished(listed_as):
        _take_off_the_list(document)
        listed_as = ""
    if listed_as and not document.file.path:  # 41d8783 did not tie a finished game to its file
        document.file = document.file._replace(path=archive.path_of(listed_as))
    document = _in_step_with_its_file(document, text)
    if listed_as:
        document.match.note_listed(listed_as)
    _restore_match(document, place)
    return document


def _take_off_the_list(document: Document) -> None:
    """Let a game that was listed before its end go on as any other."""
    if document.file.is_kept:
        document.file = FileLink(document.file.source)
        document.unsaved = True


def _in_step_with_its_file(document: Document, text: str) -> Document:
    """Return the game to go on with: this one, or the file's if that has changed and nothing is unsaved."""
    link = document.file
    stamp = stamp_of(link.path) if link.path else None
    if link.path is None or stamp in (None, link.stamp):
        return document
    try:
        text_on_disk = read_file(link.path).decode()
        on_disk = floe_format.load(text_on_disk)
    except (FloeError, UnicodeError):
        return document
    if on_disk.game is document.game and (text_on_disk == text or not document.unsaved):
        on_disk.file = link._replace(stamp=stamp)
        return on_disk
    if link.stamp is None and document.holds(on_disk):  # with no stamp to go by, writing it at least loses nothing
        document.file = link._replace(stamp=stamp)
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
