"""What an autosave holds: every version of one game, and the editor's draft (docs/files.md).

Version 2 is a line of JSON on where each version belongs, then their .floe texts and the draft, split by ASCII's
record separator, which JSON never holds. Version 1 had one game, with its place at the top of that first line.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from core.errors import FloeError
from core.files import floe_format
from core.files.disk import read_file, stamp_of
from core.model.document import Document, FileLink
from core.model.game import AnyGame
from core.model.history import History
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
            "is_match": version.is_match,
            "hides_answers": version.hides_answers,
            "archived_as": version.archived_as,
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
    name, unsaved = os.path.basename(place.get("archived_as") or ""), bool(place["unsaved"])
    link = FileLink(place["source"], place["path"], place["stamp"] and tuple(place["stamp"]))
    document = floe_format.load(text)
    if document.game is not game or not all(isinstance(path, str | None) for path in link[:2]):
        raise ValueError(place)
    if name and not link.path:  # as 1.1.0 wrote a finished game
        link = link._replace(path=archive.path_of(name))
    if link.path and (stamp := stamp_of(link.path)) not in (None, link.stamp):
        with suppress(FloeError, UnicodeError):
            on_disk = read_file(link.path).decode()
            # If nothing is unsaved, the file's newer state is the one to show.
            newer = floe_format.load(on_disk) if on_disk == text or not unsaved else None
            if newer and newer.game is game:
                document, link, unsaved = newer, link._replace(stamp=stamp), False
    document.file, document.unsaved, document.archived_as = link, unsaved, name or None
    document.hides_answers = bool(place.get("hides_answers"))
    document.is_match = bool(place.get("is_match", document.hides_answers))
    return document
