"""Holds the names in the list of finished games against their files.

Floe 1 could list a game that was not over, or as won by a person who had resigned. Each name is checked once, and the
finding is kept, since a check replays the game. A lost file of findings is only made anew.
"""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from core.errors import FloeError
from core.files import floe_format
from core.files.disk import Stamp, make_folder, read_file, stamp_of, write_file
from core.model.position import Position
from core.model.record import Record
from desktop.storage.folders import data_folder

_VERSION = 1


class Finding(NamedTuple):
    is_unfinished: bool = False
    resigned: tuple[int, ...] = ()  # of three or four sides


def findings_for(totals_by_path: Mapping[str, list[str]]) -> dict[str, Finding]:
    """Return the finding for each file, given the totals in its name. One that cannot be read is believed."""
    known = _kept_findings()
    new = {}
    for path, totals in totals_by_path.items():
        name = os.path.basename(path)
        if name not in known and (finding := _check(path, stamp_of(path), tuple(totals))) is not None:
            new[name] = finding
    known |= new
    if new:
        _keep(known)
    return {path: known.get(os.path.basename(path), Finding()) for path in totals_by_path}


def note_true(name: str) -> None:
    """Note a name that was made from an Ending, and so needs no check."""
    _keep(_kept_findings() | {name: Finding()})


@lru_cache(maxsize=10_000)
def _check(path: str, stamp: Stamp | None, totals: tuple[str, ...]) -> Finding | None:
    """The stamp is only there so that a file that has changed is read again."""
    try:
        document = floe_format.load(read_file(path, None).decode())
    except (FloeError, UnicodeError):
        return None

    def has_the_totals(position: Position) -> bool:
        return tuple(map(str, position.banked)) == totals

    record = document.record
    ends = (line.position(line.end) for line in record.lines())
    if any(end.turn is None and has_the_totals(end) for end in ends):
        return Finding(resigned=document.match.resigned if len(totals) > 2 else ())
    # The user may have deleted a true ending, so it takes a position with those totals to prove the name false.
    return Finding(is_unfinished=any(map(has_the_totals, _positions(record))))


def _positions(record: Record) -> Iterator[Position]:
    for line in record.lines():
        position = line.position(line.fork)
        yield position
        for move in line.moves:
            position = position.play(move)
            yield position


def _path() -> str:
    return os.path.join(data_folder(), "checked-games.json")


def _kept_findings() -> dict[str, Finding]:
    with suppress(FloeError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        kept = json.loads(read_file(_path()))
        if kept["version"] == _VERSION:
            return {name: _finding(*fields) for name, fields in kept["games"].items()}
    return {}


def _finding(is_unfinished: object, resigned: list[int]) -> Finding:
    return Finding(is_unfinished is True, tuple(map(int, resigned)))


def _keep(findings: dict[str, Finding]) -> None:
    with suppress(FloeError):
        make_folder(data_folder())
        write_file(_path(), [json.dumps({"version": _VERSION, "games": findings}).encode()])
