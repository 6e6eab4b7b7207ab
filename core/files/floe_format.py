"""The .floe format, in and out (docs/files.md). Loading builds a new document, so a bad file changes nothing."""

import json
import re
from array import array
from collections.abc import Iterator
from typing import Any

from core.errors import FileError, FloeError
from core.files import match_keys
from core.files.disk import check_length
from core.games.catalog import GAMES
from core.model.deal import Deal
from core.model.document import Document
from core.model.editing import trimmed
from core.model.fields import Fields, typed, whole, within, wrong_value
from core.model.game import AnyGame
from core.model.holes import Holes
from core.model.position import FIRST, HOLE, SIDE_IDS, Board, BySide, Position
from core.model.record import Line, Record, check_side_lines
from core.model.seating import HUMAN, Seating
from core.translation import quoted, tr, tr_later

VERSION = 2
_KEYS_OF_VERSION_2 = ("sides",)  # a game without them is written as version 1, in which they are the user's own

_KEYS = ("format", "version", "game", "setup", "moves", "comments", "variations", "cursor", "players")
_MOST_COMMAS, _MOST_BRACKETS, _DEEPEST = 6_000_000, 3_000_000, 100  # these keep json's time and memory bounded
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_CHUNK = 20_000


def load(text: str) -> Document:
    return document_of(parse(text))


def parse(text: str, is_bounded: bool = True) -> Fields:
    """Return the JSON object in a text. Only what Floe has written for itself may be read without bounds."""
    if is_bounded:
        _check_marks(text)
    side_lines = 0

    def make_object(pairs: list[tuple[str, Any]]) -> Fields:
        """Count the side lines as they come, so that too many are refused before the rest is read."""
        nonlocal side_lines
        fields = _object(pairs)
        if "fork" in fields and "moves" in fields:
            side_lines += 1
            check_side_lines(side_lines)
        return fields

    try:
        # Python's own hook for numbers lets the window's thread in; json's would hold it up for the whole row.
        fields = json.loads(text, object_pairs_hook=make_object, parse_int=lambda digits: int(digits))
        return typed(fields, dict, "format")
    except json.JSONDecodeError as error:
        text = tr_later("It is damaged or cut off at line {line}, column {column}: {cause}.")
        raise FileError(tr(text, line=error.lineno, column=error.colno, cause=error.msg)) from None
    except RecursionError:
        raise FileError(tr("Its lists are nested too deeply.")) from None
    except ValueError:
        raise FileError(tr("It holds a number with too many digits.")) from None


def check_can_be_opened(data: bytes) -> None:
    """Raise FileError if a file with these contents would be refused for its size."""
    check_length(len(data))
    _check_marks(data.decode())


def _check_marks(text: str) -> None:
    if _is_oversized(text) and _is_oversized(re.sub(_STRING, "", text)):  # a comment may hold anything
        raise FileError(tr("It holds far more than a game can: a row has at most 1,000,000 numbers."))


def _is_oversized(text: str) -> bool:
    return text.count(",") > _MOST_COMMAS or text.count("[") + text.count("{") > _MOST_BRACKETS


def _object(pairs: list[tuple[str, Any]]) -> Fields:
    fields: Fields = {}
    for key, value in pairs:
        if fields.setdefault(key, value) is not value:
            raise FileError(tr("The key {key} is given twice.", key=quoted(key)))
    return fields


def new_fields(game: AnyGame) -> Fields:
    """What a file starts with, for a game that is read from some other text."""
    return {"format": "floe", "version": VERSION, "game": game.id}


def document_of(fields: Fields) -> Document:
    if fields.get("format") != "floe":
        raise FileError(tr('It is JSON, but no Floe file: it lacks "format": "floe".'))
    if (version := whole(fields.get("version"), "version")) > VERSION:
        text = tr_later("It has format version {version}, and this Floe reads up to {known}. Please update Floe.")
        raise FileError(tr(text, version=str(version)[:24], known=VERSION))
    game = GAMES.get(typed(fields.get("game"), str, "game"))
    if game is None or version < 1:
        raise wrong_value("version" if game else "game", fields["version" if game else "game"])
    own_keys = {*_KEYS, *game.notation.deal_keys}.difference(_KEYS_OF_VERSION_2 if version == 1 else ())
    given = {key: value for key, value in fields.items() if key in own_keys and value is not None}
    board = board_of(game, game.notation.read_deal(given), typed(given.get("setup", {}), dict, "setup"))
    if version > 1 and fields.get("sides") not in (None, len(board.sides)):
        raise FileError(tr("{game} is for two sides only.", game=tr(game.title)))
    document = Document(game, record_of(game.rules.set_up(board), given))
    players = typed(given.get("players", list(document.match.seating.players)), list, "players")
    if len(players) != len(board.sides) or any(player not in (HUMAN, *game.opponents) for player in players):
        raise wrong_value("players", players)
    document.match.seat(Seating.of(*players))
    document.extras = {key: value for key, value in fields.items() if key not in own_keys}
    _check_depth(document.extras)
    match_keys.take(document)
    return document


def record_of(start: Position, fields: Fields) -> Record:
    """Return the moves, comments, side lines and cursor that those keys hold."""
    record = Record(start)
    lines = [_fill(record.main, start, fields)]
    for number, variation in enumerate(typed(fields.get("variations", []), list, "variations"), 1):
        try:
            lines.append(_variation(lines, typed(variation, dict, "variations")))
        except FloeError as error:
            raise FileError(tr("Variation {number}: {error}", number=number, error=error)) from None
    cursor = typed(fields.get("cursor", {}), dict, "cursor")
    line = lines[within(cursor.get("line", 0), range(len(lines)), "line")]
    record.go(within(cursor.get("ply", line.end), range(line.end + 1), "ply"), line)
    return record


def board_of(game: AnyGame, deal: Deal, setup: Fields) -> Board:
    blank = game.rules.blank_board(deal)
    known = {*game.words.marks_on(blank), "banked", "turn"} | ({"tiles"} if blank.tiles_taken else set())
    if unknown := setup.keys() - known:
        raise wrong_value("setup", min(unknown))
    marks: dict[int, str] = {}
    for mark in game.words.marks:
        for name in typed(setup.get(mark, []), list, mark):
            if marks.setdefault(game.notation.cell_named(deal, name, mark), mark) != mark:
                raise wrong_value(mark, name)
    if (turn := setup.get("turn", SIDE_IDS[FIRST])) not in (*SIDE_IDS[: len(blank.sides)], "none"):
        raise wrong_value("turn", turn)
    return blank._replace(
        banked=_by_side(setup, "banked", blank.banked),
        turn=None if turn == "none" else SIDE_IDS.index(turn),
        pieces={cell: SIDE_IDS.index(mark) for cell, mark in marks.items() if mark != HOLE},
        holes=Holes.of([cell for cell, mark in marks.items() if mark == HOLE]),
        tiles_taken=_by_side(setup, "tiles", blank.tiles_taken),
    )


def _by_side(setup: Fields, key: str, zeros: BySide) -> BySide:
    numbers = [whole(number, key) for number in typed(setup.get(key, list(zeros)), list, key)]
    if len(numbers) != len(zeros):
        raise wrong_value(key, numbers)
    return tuple(numbers)


def _variation(lines: list[Line], fields: Fields) -> Line:
    parent = lines[within(fields.get("parent", 0), range(len(lines)), "parent")]
    fork = within(fields.get("fork"), range(parent.fork + bool(parent.parent), parent.end), "fork")
    position = parent.checkpoint(fork)  # thousands of lines may fork near each other
    line = _fill(parent.branch(fork), position, fields)
    if not line.moves:
        raise wrong_value("moves", [])
    return line


def _fill(line: Line, position: Position, fields: Fields) -> Line:
    line.extend(position, [typed(move, str, "moves").strip() for move in typed(fields.get("moves", []), list, "moves")])
    for ply, comment in typed(fields.get("comments", {}), dict, "comments").items():
        number = int(ply) if ply.isascii() and ply.isdigit() and len(ply) < 10 else ply
        own_plies = range(line.fork + bool(line.parent), line.end + 1)
        line.comments[within(number, own_plies, "comments")] = typed(comment, str, "comments")
    return line


def _check_depth(fields: Fields) -> None:
    """What nests too deeply to be written back must not be let in."""
    level: list[Any] = [fields]
    for _ in range(_DEEPEST):
        inner = (item for box in level for item in (box.values() if isinstance(box, dict) else box))
        level = [item for item in inner if isinstance(item, list | dict)]
    if level:
        raise FileError(tr("Its lists are nested too deeply."))


def setup_fields(game: AnyGame, start: Position) -> Fields:
    """Empty for the ordinary start."""
    return {} if game.rules.is_ordinary_start(start) else board_fields(game, trimmed(start.board()))


def board_fields(game: AnyGame, board: Board) -> Fields:
    marks = {mark: game.notation.cell_names(board.marked(mark)) for mark in game.words.marks_on(board)}
    tiles = {"tiles": list(board.tiles_taken)} if any(board.tiles_taken) else {}
    turn = "none" if board.turn is None else SIDE_IDS[board.turn]
    return {**marks, "banked": list(board.banked), **tiles, "turn": turn}


def fields_of(document: Document) -> Fields:
    """A snapshot that later play does not change, so another thread may write it."""
    record = document.record
    seating = document.match.seating
    optional = {
        "setup": setup_fields(document.game, record.start),
        "players": seating.levels and list(seating.players),
        **match_keys.fields_of(document),
    }
    deal = document.game.notation.deal_fields(trimmed(record.start.board()).deal)
    return {
        "format": "floe",
        "version": VERSION if deal.keys() & _KEYS_OF_VERSION_2 else 1,
        "game": document.game.id,
        **deal,
        **record_fields(record),
        **{key: value for key, value in optional.items() if value},
        **document.extras,
        **({"title": document.word_title()} if document.word_title else {}),
    }


def record_fields(record: Record) -> Fields:
    """Return the keys that `record_of` reads."""
    numbers = {line: number for number, line in enumerate(record.lines())}
    fields = _line_fields(record.main)
    if len(numbers) > 1:
        fields["variations"] = [
            {"parent": numbers[line.parent], "fork": line.fork, **_line_fields(line)} for line in numbers if line.parent
        ]
    if record.line is not record.main or record.ply < record.main.end:
        fields["cursor"] = {"line": numbers[record.line], "ply": record.ply}
    return fields


def _line_fields(line: Line) -> Fields:
    fields: Fields = {"moves": line.moves.copy()}
    if line.comments:
        fields["comments"] = {str(ply): line.comments[ply] for ply in sorted(line.comments)}
    return fields


def encode(fields: Fields) -> Iterator[bytes]:
    """A key to a line. Long lists come in pieces, since one long call would hold up the window's thread."""
    for number, (key, value) in enumerate(fields.items()):
        yield (b",\n  " if number else b"{\n  ") + _json(key) + b": "
        yield from _pieces(value)
    yield b"\n}\n"


def _pieces(value: object) -> Iterator[bytes]:
    if isinstance(value, array | list):
        yield b"["
        for start in range(0, len(value), _CHUNK):
            yield (b", " if start else b"") + _json(list(value[start : start + _CHUNK]))[1:-1]
        yield b"]"
    elif isinstance(value, dict) and any(isinstance(each, array) for each in value.values()):
        for number, (key, each) in enumerate(value.items()):
            yield (b", " if number else b"{") + _json(key) + b": "
            yield from _pieces(each)
        yield b"}"
    else:
        yield _json(value)


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")
