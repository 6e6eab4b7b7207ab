"""Writes and reads an autosave: every version of one game, and the editor's draft (docs/files.md).

The first line is a JSON header with a "place" for each version, which ties it to its file and its match. Then come
parts, split by ASCII's record separator, which JSON never holds: each version's .floe text, its moves as they were
before each revision, and the draft.
"""

import json
import os
from collections import deque
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from core.errors import FloeError
from core.files import floe_format, migrations
from core.files.disk import stamp_of
from core.model.document import Document, FileLink
from core.model.fields import Fields, require_int, require_int_in
from core.model.game import AnyGame
from core.model.history import History
from core.model.match import AnswerRule
from core.model.position import Board
from core.model.revisions import Revision, Snapshot
from desktop.storage import finished_games
from desktop.storage.only_copy import game_in_file, has_changed, is_only_copy

DAMAGE = (FloeError, ValueError, LookupError, TypeError, RecursionError)  # Reading a bad autosave can raise these.
_SEPARATOR = "\x1e"


class Work(NamedTuple):
    """All that the user has done in one game."""

    history: History
    draft: Board | None = None


# Writing


def encode(work: Work) -> Iterator[bytes]:
    """Take a snapshot of the work at once, and return the autosave's bytes in chunks that another thread may read."""
    history = work.history
    header = _header_of(work)
    games = [floe_format.fields_of(version) for version in history.versions]
    earlier_records = [revision.before.record for version in history.versions for revision in version.revisions.done]
    drafts = [_draft_fields(history.document.game, work.draft)] if work.draft else []

    def chunks() -> Iterator[bytes]:
        yield json.dumps(header).encode() + b"\n"
        parts = chain(games, map(floe_format.record_fields, earlier_records), drafts)
        for number, fields in enumerate(parts):
            if number > 0:
                yield _SEPARATOR.encode()
            yield from floe_format.encode(fields)

    return chunks()


def _header_of(work: Work) -> Fields:
    """Return an autosave's first line: each version's place, which is in view, and the unsaved work's files."""
    history = work.history
    unsaved_sources = [version.file.source for version in history.unsaved_versions()]
    if work.draft:
        unsaved_sources.append(history.document.file.source)
    return {
        "version": migrations.AUTOSAVE_VERSION,
        "games": [_place_of(version, history) for version in history.versions],
        "in_view": history.versions.index(history.document),
        "unsaved": unsaved_sources,
    }


def _place_of(version: Document, history: History) -> Fields:
    """Return a version's entry in the header: its file, its state in the match, and its revisions."""
    return {
        **version.file._asdict(),
        "unsaved": version.unsaved,
        "edited": version in history.edited,
        "is_match": version.match.answer_rule is not AnswerRule.BY_PREFERENCE,
        "hides_answers": version.match.answer_rule is AnswerRule.HIDDEN,
        "has_ended_here": version.match.has_ended_here,
        "archived_as": version.match.listed_as,
        "revisions": [_revision_fields(revision) for revision in version.revisions.done],
    }


def _revision_fields(revision: Revision) -> Fields:
    """Return what the header holds of a revision, which is everything but its earlier moves."""
    return {
        "is_deletion": revision.is_deletion,
        "is_saved": revision.is_saved,
        "played_from": revision.played_from,
        "resigned": revision.before.resigned,
    }


def _draft_fields(game: AnyGame, draft: Board) -> Fields:
    """Return the editor's board as the fields of a .floe file: its deal and its setup."""
    return {**game.notation.deal_fields(draft.deal), "setup": floe_format.board_fields(game, draft)}


# Reading. Each of these may raise any of DAMAGE.


def unsaved_sources(first_line: bytes) -> list[object]:
    """Return, for each piece of unsaved work in an autosave, the path of the file that it came from, or None."""
    return list(_read_header(first_line)["unsaved"])


def has_changed_files(first_line: bytes) -> bool:
    """Tell whether any autosaved game's file has changed or gone, so that the autosave may be its only copy."""
    return any(has_changed(_read_file_link(place)) for place in _read_header(first_line)["games"])


def decode(data: bytes, game: AnyGame) -> Work:
    """Return the work in an autosave of that game, with each version tied to its file again."""
    first_line, _, rest = data.partition(b"\n")
    header = _read_header(first_line)
    parts = deque(rest.decode().split(_SEPARATOR))
    game_texts = [parts.popleft() for _ in header["games"]]
    versions = []
    edited = []
    for stored_place, text in zip(header["games"], game_texts, strict=True):
        document = floe_format.document_of(floe_format.parse(text, is_bounded=False))
        if document.game is not game:
            raise ValueError(stored_place)
        place = migrations.upgrade_autosaved_game(document, stored_place, finished_games.folder())
        for fields in place["revisions"]:
            document.revisions.done.append(_read_revision(fields, parts.popleft(), document))
        version = _put_in_place(document, place)
        versions.append(version)
        if place["edited"]:
            edited.append(version)
    draft = _read_draft(parts[-1], game) if parts else None
    return Work(History(versions, header["in_view"], edited), draft)


def _read_header(first_line: bytes) -> Fields:
    """Parse an autosave's first line, and bring its keys up to date."""
    return migrations.upgrade_autosave_header(json.loads(first_line))


def _read_revision(fields: Fields, record_text: str, document: Document) -> Revision:
    """Return a document's revision, from its fields in the header and the text of its earlier moves."""
    record = floe_format.record_of(document.record.start, floe_format.parse(record_text, is_bounded=False))
    resigned = tuple(require_int_in(side, document.sides, "resigned") for side in fields["resigned"])
    played_from = None if fields["played_from"] is None else require_int(fields["played_from"], "played_from")
    return Revision(Snapshot(record, resigned), bool(fields["is_deletion"]), bool(fields["is_saved"]), played_from)


def _read_draft(text: str, game: AnyGame) -> Board:
    """Return the editor's board that `_draft_fields` stored."""
    fields = floe_format.parse(text)
    return floe_format.board_of(game, game.notation.read_deal(fields), fields["setup"])


def _read_file_link(place: Fields) -> FileLink:
    """Return the link to a version's file from its place. Raise ValueError if a path is not text."""
    stamp = tuple(place["stamp"]) if place["stamp"] else None
    link = FileLink(place["source"], place["path"], stamp)
    if not (isinstance(link.source, str | None) and isinstance(link.path, str | None)):
        raise ValueError(place)
    return link


def _put_in_place(document: Document, place: Fields) -> Document:
    """Restore an autosaved game's file link, unsaved flag and match from its place in the header.

    Return the game, or the one in its file if that is a newer state of it.
    """
    document.file = _read_file_link(place)
    document.unsaved = bool(place["unsaved"])
    listed_as = os.path.basename(place["archived_as"] or "")
    if listed_as and finished_games.is_unfinished(listed_as):
        _untie_from_list(document)
        listed_as = ""
    document = _reconcile_with_file(document)
    if listed_as:
        document.match.note_listed(listed_as)
    if place["is_match"]:
        document.match.show_answers(not place["hides_answers"])
    if place["has_ended_here"]:
        document.match.restore_own_ending()
    if is_only_copy(document):
        document.unsaved = True
    return document


def _untie_from_list(document: Document) -> None:
    """Let a game that was listed as finished before its end go on as an unsaved one."""
    if document.file.is_in_finished_games:
        document.file = FileLink(document.file.source)
        document.unsaved = True


def _reconcile_with_file(document: Document) -> Document:
    """Return the game to go on with, which is `document` unless it was saved and its file has changed since.

    In that case it is the file's game, if that has the same start. If the file has a new stamp but no other
    contents, only the document's link is updated.
    """
    link = document.file
    if link.path is None or not has_changed(link):
        return document
    on_disk = game_in_file(link.path)
    if on_disk is None:
        return document
    on_disk.file = link._replace(stamp=stamp_of(link.path))
    file_adds_nothing = document.contains_all_of(on_disk)
    # With no stamp, nothing says that the file was changed after this game was written to it.
    if file_adds_nothing and (link.stamp is None or on_disk.contains_all_of(document)):
        document.file = on_disk.file
        return document
    if not document.unsaved and on_disk.has_same_start_as(document):
        return on_disk
    return document
