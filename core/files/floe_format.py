"""The .floe format, in and out (docs/files.md). Loading builds a new document, so a bad file changes nothing."""

import json
from array import array
from collections.abc import Iterator
from typing import Any, TypeVar

from core.errors import FileError, FloeError
from core.games.catalog import GAMES, AnyGame
from core.model.document import Document
from core.model.editing import position_of
from core.model.game import FIRST, SIDE_IDS, Board, Position
from core.model.record import Line, Record
from core.model.row import Row
from core.study.opponent import HUMAN, LEVELS
from core.translation import quoted, tr

VERSION = 1

_KEYS = ("format", "version", "game", "row", "setup", "moves", "comments", "variations", "cursor", "players")
_MOST_COMMAS, _MOST_BRACKETS, _DEEPEST = 6_000_000, 1_000_000, 100  # these keep json's time and memory bounded
_CHUNK = 20_000

T = TypeVar("T")
Fields = dict[str, Any]


def load(utf8: bytes) -> Document:
    return document_of(parse(utf8))


def parse(utf8: bytes) -> Fields:
    if utf8.count(b",") > _MOST_COMMAS or utf8.count(b"[") + utf8.count(b"{") > _MOST_BRACKETS:
        raise FileError(tr("It holds far more than a game can: a row has at most 1,000,000 numbers."))
    try:
        # Python's own hook for numbers lets the window's thread in; json's would hold it up for the whole row.
        fields = json.loads(utf8.decode(), object_pairs_hook=_object, parse_int=lambda digits: int(digits))
        return _typed(fields, dict, "format")
    except json.JSONDecodeError as error:
        text = tr("It is damaged or cut off at line {line}, column {column}: {cause}.")
        raise FileError(text.format(line=error.lineno, column=error.colno, cause=error.msg)) from None
    except RecursionError:
        raise FileError(tr("Its lists are nested too deeply.")) from None
    except ValueError:
        raise FileError(tr("It holds a number with too many digits.")) from None


def _object(pairs: list[tuple[str, Any]]) -> Fields:
    fields: Fields = {}
    for key, value in pairs:
        if fields.setdefault(key, value) is not value:
            raise FileError(tr("The key {key} is given twice.", key=quoted(key)))
    return fields


def document_of(fields: Fields) -> Document:
    if fields.get("format") != "floe":
        raise FileError(tr('It is JSON, but no Floe file: it lacks "format": "floe".'))
    version = _whole(fields.get("version"), "version")
    if version > VERSION:
        text = tr("It has format version {version}, and this Floe reads up to {known}. Please update Floe.")
        raise FileError(text.format(version=str(version)[:24], known=VERSION))
    game = GAMES.get(_typed(fields.get("game"), str, "game"))
    if game is None or version < 1:
        raise _wrong("version" if game else "game", fields["version" if game else "game"])
    given = {key: value for key, value in fields.items() if value is not None}
    record = Record(_start(game, _row(game, fields.get("row")), given.get("setup")))
    lines = [_fill(record.main, record.start, given)]
    for number, variation in enumerate(_typed(given.get("variations", []), list, "variations"), 1):
        try:
            lines.append(_variation(lines, _typed(variation, dict, "variations")))
        except FloeError as error:
            raise FileError(tr("Variation {number}: {error}", number=number, error=error)) from None
    cursor = _typed(given.get("cursor", {}), dict, "cursor")
    line = lines[_within(cursor.get("line", 0), range(len(lines)), "line")]
    record.go(_within(cursor.get("ply", line.end), range(line.end + 1), "ply"), line)
    document = Document(game, record)
    document.players = _typed(given.get("players", document.players), list, "players")
    if len(document.players) != 2 or any(player not in (HUMAN, *LEVELS) for player in document.players):
        raise _wrong("players", document.players)
    document.extras = {key: value for key, value in fields.items() if key not in _KEYS}
    _check_depth(document.extras)
    return document


def _row(game: AnyGame, values: object) -> Row:
    numbers = _typed(values, list, "row")
    game.check_size(len(numbers))
    if set(map(type, numbers)) != {int}:
        numbers = [_whole(number, "row") for number in numbers]
    try:
        row = Row(numbers)
    except OverflowError:
        row = Row(max(-(10**17), min(number, 10**17)) for number in numbers)  # for check_row to name
    game.check_row(row)
    return row


def _start(game: AnyGame, row: Row, setup: object) -> Position:
    if setup is None:
        start: Position = game.start(row)
        return start
    fields = _typed(setup, dict, "setup")
    if unknown := fields.keys() - {*game.marks, "banked", "turn"}:
        raise _wrong("setup", min(unknown))
    marks: dict[int, str] = {}
    for mark in game.marks:
        for number in _typed(fields.get(mark, []), list, mark):
            if marks.setdefault(_within(number, range(1, len(row) + 1), mark) - 1, mark) != mark:
                raise _wrong(mark, number)
    banked = [_whole(score, "banked") for score in _typed(fields.get("banked", [0, 0]), list, "banked")]
    turn = fields.get("turn", SIDE_IDS[FIRST])
    if len(banked) != 2:
        raise _wrong("banked", banked)
    if turn not in (*SIDE_IDS, "none"):
        raise _wrong("turn", turn)
    side = SIDE_IDS.index(turn) if turn in SIDE_IDS else None
    return position_of(game, Board(row, range(len(row)), marks, (banked[0], banked[1]), side))


def _variation(lines: list[Line], fields: Fields) -> Line:
    parent = lines[_within(fields.get("parent", 0), range(len(lines)), "parent")]
    fork = _within(fields.get("fork"), range(parent.fork + bool(parent.parent), parent.end), "fork")
    position = parent.position(fork)
    line = _fill(parent.branch(fork), position, fields)
    if not line.moves:
        raise _wrong("moves", [])
    return line


def _fill(line: Line, position: Position, fields: Fields) -> Line:
    moves = _typed(fields.get("moves", []), list, "moves")
    line.extend(position, (_typed(move, str, "moves").strip() for move in moves))
    for ply, comment in _typed(fields.get("comments", {}), dict, "comments").items():
        number = int(ply) if ply.isascii() and ply.isdigit() and len(ply) < 10 else ply
        own_plies = range(line.fork + bool(line.parent), line.end + 1)
        line.comments[_within(number, own_plies, "comments")] = _typed(comment, str, "comments")
    return line


def _check_depth(fields: Fields) -> None:
    """What nests too deeply to be written back must not be let in."""
    level: list[Any] = [fields]
    for _ in range(_DEEPEST):
        inner = (item for box in level for item in (box.values() if isinstance(box, dict) else box))
        level = [item for item in inner if isinstance(item, list | dict)]
    if level:
        raise FileError(tr("Its lists are nested too deeply."))


def _typed(value: object, kind: type[T], key: str) -> T:
    if not isinstance(value, kind):
        raise _wrong(key, value)
    return value


def _whole(value: object, key: str) -> int:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise _wrong(key, value)


def _within(value: object, allowed: range, key: str) -> int:
    if (number := _whole(value, key)) not in allowed:
        raise _wrong(key, value)
    return number


def _wrong(key: str, value: object) -> FileError:
    if value is None:
        return FileError(tr('A value for "{key}" is missing.', key=key))
    shown = "[...]" if isinstance(value, list) else "{...}" if isinstance(value, dict) else quoted(str(value))
    return FileError(tr('"{key}" cannot hold {value}.', key=key, value=shown))


def setup_fields(game: AnyGame, start: Position) -> Fields:
    """Empty for the ordinary start."""
    if start == game.start(start.row):
        return {}
    board = start.board()
    marks = {mark: sorted(index + 1 for index in board.marks if board.marks[index] == mark) for mark in game.marks}
    return {**marks, "banked": list(board.banked), "turn": "none" if board.turn is None else SIDE_IDS[board.turn]}


def fields_of(document: Document) -> Fields:
    """A snapshot that later play does not change, so another thread may write it."""
    record = document.record
    numbers = {line: number for number, line in enumerate(record.lines())}

    def notes(line: Line) -> Fields:
        comments = {str(ply): line.comments[ply] for ply in sorted(line.comments)}
        return {"moves": line.moves.copy(), **({"comments": comments} if comments else {})}

    at_end = record.line is record.main and record.ply == record.main.end
    optional = {
        "setup": setup_fields(document.game, record.start),
        "variations": [
            {"parent": numbers[line.parent], "fork": line.fork, **notes(line)} for line in numbers if line.parent
        ],
        "cursor": None if at_end else {"line": numbers[record.line], "ply": record.ply},
        "players": None if document.players == [HUMAN, HUMAN] else document.players.copy(),
    }
    return {
        "format": "floe",
        "version": VERSION,
        "game": document.game.id,
        "row": record.start.row.values,
        **notes(record.main),
        **{key: value for key, value in optional.items() if value},
        **document.extras,
    }


def encode(fields: Fields) -> Iterator[bytes]:
    """A key to a line. Long lists come in pieces, since one long call would hold up the window's thread."""
    for number, (key, value) in enumerate(fields.items()):
        yield (b",\n  " if number else b"{\n  ") + _json(key) + b": "
        if isinstance(value, array | list) and len(value):
            for start in range(0, len(value), _CHUNK):
                yield (b", " if start else b"[") + _json(list(value[start : start + _CHUNK]))[1:-1]
            yield b"]"
        else:
            yield _json(value)
    yield b"\n}\n"


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")
