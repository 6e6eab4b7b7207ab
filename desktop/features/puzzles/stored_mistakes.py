"""The mistakes of each finished game, stored so that it need not be reviewed again. A lost file is made anew.

A file is a JSON list with a row for each mistake: [ply, position, move, outcome, best outcome, best move]. The position
is a `floe:` line, and an outcome is [margin, exact, tie-break, bounds].
"""

import json
import os
from collections.abc import Generator
from contextlib import suppress
from typing import Any

from core.cancelling import Monitor
from core.errors import FloeError
from core.files import floe_format, position_line
from core.files.disk import make_folder, read_file, write_file
from core.model.document import Document
from core.model.evaluation import Assessment, Outcome
from core.model.game import AnyGame
from core.study import practice, review
from core.study.practice import Mistake
from desktop.storage import finished_games
from desktop.storage.finished_games import FinishedGame
from desktop.storage.folders import data_folder


def store(document: Document) -> None:
    """Store the mistakes of a finished game whose review is complete, if it is listed and can be practised."""
    entry = finished_games.entry_of(document.match)
    if entry and practice.can_be_practised(document.record.start):
        _write(entry, document.game, practice.mistakes_of(document, entry.people))


def load(entry: FinishedGame) -> list[Mistake] | None:
    """Return a finished game's stored mistakes, or None if their file is missing or damaged."""
    try:
        return [_decode_mistake(row) for row in _read_rows(entry)]
    except (FloeError, ValueError, TypeError, AttributeError, RecursionError):
        return None


def position_lines(entry: FinishedGame) -> list[str] | None:
    """Return only the `floe:` lines of what `load` would return, which is far quicker, but finds less damage."""
    try:
        return [str(line) for _, line, *_ in _read_rows(entry)]
    except (FloeError, ValueError, TypeError, RecursionError):
        return None


def review_and_store(entry: FinishedGame, monitor: Monitor) -> Generator[None, None, list[Mistake]]:
    """Review a finished game, yielding between steps, and then store and return its mistakes.

    A game that cannot be opened has none.
    """
    try:
        document = floe_format.load(read_file(finished_games.path_of(entry.name)).decode())
    except (FloeError, UnicodeError):
        return []
    mistakes = []
    if practice.can_be_practised(document.record.start):
        yield from review.finish_review(document.game, document.record.main, monitor)
        mistakes = practice.mistakes_of(document, entry.people)
    _write(entry, document.game, mistakes)
    return mistakes


def _path_for(entry: FinishedGame) -> str:
    """Return the path of the file that holds a finished game's mistakes."""
    return os.path.join(data_folder(), "mistakes", f"{entry.when}.json")


def _read_rows(entry: FinishedGame) -> Any:
    return json.loads(read_file(_path_for(entry), limit=None))  # A limit would make each read slower.


def _write(entry: FinishedGame, game: AnyGame, mistakes: list[Mistake]) -> None:
    """Write a finished game's file of mistakes. A failure is ignored, since the game can be reviewed again."""
    rows = [_encode_mistake(game, mistake) for mistake in mistakes]
    path = _path_for(entry)
    with suppress(FloeError):
        make_folder(os.path.dirname(path))
        write_file(path, [json.dumps(rows).encode()])


def _encode_mistake(game: AnyGame, mistake: Mistake) -> list[Any]:
    """Return a mistake as a row of the JSON file."""
    assessment = mistake.assessment
    return [
        mistake.ply,
        position_line.of_position(game, mistake.position),
        mistake.move,
        _encode_outcome(assessment.outcome),
        _encode_outcome(assessment.best),
        assessment.best_move,
    ]


def _decode_mistake(row: list[Any]) -> Mistake:
    """Return the mistake in a row of the JSON file, checking that its moves are legal."""
    ply, line, move, outcome, best_outcome, best_move = row
    position = position_line.load(line).record.position
    if best_move:
        best_move = position.read(best_move)
    assessment = Assessment(_decode_outcome(outcome), _decode_outcome(best_outcome), best_move)
    return Mistake(ply, position, position.read(move), assessment)


def _encode_outcome(outcome: Outcome | None) -> list[Any] | None:
    if outcome is None:
        return None
    return [outcome.margin, outcome.exact, outcome.tie_break, outcome.bounds]


def _decode_outcome(fields: list[Any]) -> Outcome:
    margin, exact, tie_break, bounds = fields
    if not bounds:
        return Outcome.of_margin(margin, exact, tie_break)
    least, most = bounds
    return Outcome.of_margin(margin, exact, tie_break, (least, most))
