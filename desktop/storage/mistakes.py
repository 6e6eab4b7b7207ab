"""The mistakes of each finished game, kept so that it need not be reviewed again. A lost file is only made anew."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from core.cancelling import Monitor
from core.errors import FloeError
from core.files import floe_format, position_line
from core.files.disk import make_folder, read_file, write_file
from core.model.document import Document
from core.model.evaluation import Assessment, Outcome
from core.study import practice, review
from core.study.practice import Mistake
from desktop.state import archive
from desktop.state.folders import data_folder


def _path(entry: archive.Entry) -> str:
    return os.path.join(data_folder(), "mistakes", f"{entry.when}.json")


def keep(document: Document) -> None:
    """Of a finished game whose review is complete."""
    if (entry := archive.entry_of(document.match)) and practice.can_be_practised(document.record.start):
        _write(entry, document, practice.mistakes_of(document, entry.people))


def _write(entry: archive.Entry, document: Document, mistakes: list[Mistake]) -> None:
    rows = [
        (
            ply,
            position_line.of_position(document.game, position),
            move,
            _fields(found.outcome),
            _fields(found.best),
            found.best_move,
        )
        for ply, position, move, found in mistakes
    ]
    with suppress(FloeError):
        make_folder(os.path.dirname(_path(entry)))
        write_file(_path(entry), [json.dumps(rows).encode()])


def _fields(outcome: Outcome | None) -> list[Any] | None:
    return None if outcome is None else [outcome.margin, outcome.exact, outcome.tie_break, outcome.bounds]


def kept(entry: archive.Entry) -> list[Mistake] | None:
    try:
        return [_mistake(*row) for row in json.loads(read_file(_path(entry)))]
    except (FloeError, ValueError, TypeError, AttributeError):
        return None


def _mistake(ply: int, line: str, move: str, outcome: list[Any], best: list[Any], best_move: str | None) -> Mistake:
    position = position_line.load(line).record.position
    found = Assessment(_outcome(*outcome), _outcome(*best), best_move and position.read(best_move))
    return Mistake(ply, position, position.read(move), found)


def _outcome(margin: float, exact: bool, tie_break: int, bounds: list[int] | None) -> Outcome:
    least, most = bounds or (0, 0)
    return Outcome.of_margin(margin, exact, tie_break, (least, most) if bounds else None)


def find(entry: archive.Entry, monitor: Monitor) -> Iterator[list[Mistake] | None]:
    """By reviewing the game, a step at a time. One that cannot be opened has none."""
    try:
        document = floe_format.load(read_file(archive.path_of(entry.name)).decode())
    except (FloeError, UnicodeError):
        yield []
        return
    mistakes = []
    if practice.can_be_practised(document.record.start):
        yield from review.complete(document.game, document.record.main, monitor)
        mistakes = practice.mistakes_of(document, entry.people)
    _write(entry, document, mistakes)
    yield mistakes
