"""The one reader behind Open, drop, paste, the typed row and the command line."""

import re
from itertools import islice, pairwise
from typing import TYPE_CHECKING, NamedTuple

from core.errors import FileError, FloeError
from core.files.decoding import decode, repairs, tidy
from core.files.text.reading import NumberText, Reading
from core.games.catalog import GAMES
from core.model.fields import Fields
from core.model.game import AnyGame
from core.model.row_game import RowGame
from core.translation import quoted, tr

if TYPE_CHECKING:
    from core.files.puzzle_set import PuzzleSet
    from core.model.document import Document

_MOST_BOARD_BYTES = 200_000  # beyond this it is too large in any case
_MOST_FENCES = 1000
_FENCE = rb"(?:```|~~~)(?:(?<![^\r\n]...)|(?<=[ \t]...))[`~]*+[ \t]*+[\w+.-]*+[ \t]*+(?=[\r\n]|\Z)"


class SavedGame(NamedTuple):
    document: "Document"
    rewritable: bool  # a save may replace its file: that is .floe JSON, and every character was read as written
    notice: str = ""  # what the user must be told about how it was read


def read(
    data: bytes,
    game: AnyGame,
    name: str = "",
    layout: str | None = None,
    any_game: bool = False,
    options: Fields | None = None,
) -> "SavedGame | Reading | PuzzleSet":
    """A saved game or a puzzle set, or else the rows or the board in a text, for `game`.

    With `any_game`, a text is for another game if only that can read it. `options` are a board's further keys.
    """
    utf8, guessed = decode(data)
    name = name.lower()
    whole, utf8 = utf8, _fenced_game(utf8) or utf8
    # The saved-game modules load only when needed: for a judge's file, start-up is most of the time.
    if _is_a_set(utf8):
        from core.files import puzzle_set

        return puzzle_set.load(utf8)
    if re.match(rb"\s*floe:", utf8):
        from core.files import position_line

        return SavedGame(position_line.load(tidy(utf8).decode()), rewritable=False)
    if re.match(rb'\s*\{\s*"[A-Za-z_]', utf8) or (name.endswith(".floe") and utf8.lstrip().startswith(b"{")):
        from core.files import floe_format

        if guessed:
            return _repaired_game(_fenced_game(data) or data)
        return SavedGame(floe_format.load(utf8.decode()), rewritable=utf8 is whole)
    text = _Text(_without_markdown(utf8), name, layout, options or {})
    try:
        return text.read(game)
    except FloeError as error:
        for other in GAMES.values():
            if other is not game and (contents := text.read_instead(other, game)):
                if any_game:
                    return contents
                error.hint = f"{error.hint} It reads as {other.title}: for that game, add --game {other.id}.".strip()
                break
        raise


def _fenced_blocks(utf8: bytes) -> list[tuple[int, int]]:
    """Where Markdown's code blocks lie. The last may be left open, and a whole text may be in backticks."""
    if not 0 < utf8.count(b"`") + utf8.count(b"~~~") <= 100 * _MOST_FENCES:
        return []
    if inline := re.fullmatch(rb"\s*+`++([^`\r\n]++)`++", utf8):
        return [inline.span(1)]
    fences = [fence.span() for fence in islice(re.finditer(_FENCE, utf8), _MOST_FENCES)]
    ends = [start for start, _ in fences[1::2]] + [len(utf8.rstrip(b"`"))]
    return [(start, end) for (_, start), end in zip(fences[::2], ends, strict=False)]


def _on_its_lines(utf8: bytes, start: int, end: int) -> bytes:
    return b"\n" * utf8.count(b"\n", 0, start) + utf8[start:end]


def _fenced_game(utf8: bytes) -> bytes | None:
    """The first saved game in a code block, without the words around it. Blocks of `floe:` lines make a set."""
    if re.match(rb"\s*+(?:\{|floe:)", utf8):
        return None
    blocks = _fenced_blocks(utf8)
    lines = [span for span in blocks if re.compile(rb"\s*+(?:#[^\r\n]*+\s*+)*+floe:").match(utf8, *span)]
    games = lines or [span for span in blocks if re.compile(rb'\s*+\{\s*+"[A-Za-z_]').match(utf8, *span)][:1]
    if not games:
        return None
    return b"\n".join([_on_its_lines(utf8, *games[0]), *(utf8[start:end] for start, end in games[1:])]).rstrip()


def _without_markdown(utf8: bytes) -> bytes:
    """One code block is the whole text, unless numbers stand outside it. Between several, `#` starts a label."""
    blocks = _fenced_blocks(utf8)
    if not blocks:
        return utf8
    edges = [0, *(edge for span in blocks for edge in span), len(utf8)]
    parts = [utf8[start:end] for start, end in pairwise(edges)]
    if len(blocks) > 1:
        parts[::2] = [part.replace(b"#", b" ") for part in parts[::2]]
    elif not parts[1].strip() or any(
        re.search(rb"(?m)^[ \t]*+-?\d[-\d \t,;]*+\r?$|\[\d++,", part) for part in parts[::2]
    ):
        parts[::2] = [re.sub(_FENCE, b"", part, count=2) for part in parts[::2]]
    else:
        return _on_its_lines(utf8, *blocks[0]).rstrip()
    return b"".join(parts)


def _is_a_set(utf8: bytes) -> bool:
    """A `floe:` line under a title, or a second one."""
    first = re.match(rb"\s*+((?:#[^\r\n]*+\s*+)*+)floe:", utf8)
    return bool(first and (first[1] or re.compile(rb"[\r\n][ \t]*+floe:").search(utf8, first.end())))


class _Text:
    def __init__(self, utf8: bytes, name: str, layout: str | None, options: Fields) -> None:
        self._utf8, self._name, self._layout, self._options = utf8, name, layout, options
        self._numbers: NumberText | None = None

    def read(self, game: AnyGame) -> SavedGame | Reading:
        if isinstance(game, RowGame):
            self._numbers = self._numbers or NumberText(self._utf8, self._name.endswith((".csv", ".tsv")), self._layout)
            return self._numbers.read(game)
        from core.files import floe_format

        board = {game.deal_keys[0]: tidy(self._utf8[:_MOST_BOARD_BYTES]).decode(errors="replace"), **self._options}
        return SavedGame(floe_format.document_of({"format": "floe", "version": 1, "game": game.id, **board}), False)

    def read_instead(self, game: AnyGame, asked_for: AnyGame) -> SavedGame | Reading | None:
        """Bare numbers are not taken for a board, and the lines of a faulty board are not taken for one row."""
        if not isinstance(game, RowGame) and not game.is_own_notation(self._utf8[:1000].decode(errors="replace")):
            return None
        try:
            contents = self.read(game)
        except FloeError:
            return None
        if isinstance(contents, Reading) and not isinstance(asked_for, RowGame):
            rows = contents.rows
            has_count = rows.counted and (len(rows) == 1 or rows.numbers.is_alone_on_line(0))
            return contents if has_count or not _looks_like_a_board(self._utf8) else None
        return contents


def _looks_like_a_board(utf8: bytes) -> bool:
    """Several lines of several digits each, either all spaced or none."""
    lines = tidy(utf8[:1000]).replace(b",", b" ").replace(b'"', b" ").strip(b"[] \n").splitlines()
    lines = [line.strip() for line in lines if line.strip()]
    return len(lines) > 1 and all(re.fullmatch(rb"\d(\s+\d)+|\d{3,}", line) for line in lines[:-1])


def read_number(text: str, game: AnyGame) -> int:
    """One value, typed alone. Commas in it can only mark thousands."""
    digits = tidy(text.encode(errors="replace")).strip()
    if not re.fullmatch(rb"[-+]?(\d{1,24}|\d{1,3}(,\d{3}){1,6})", digits):
        raise FileError(tr("{text} is not a whole number.", text=quoted(text)))
    value = int(digits.replace(b",", b""))
    if fault := game.value_fault(value):
        raise FileError(f"{quoted(text)} {fault}.")
    return value


def _repaired_game(data: bytes) -> SavedGame:
    from core.files import floe_format

    notice = tr("The file is not valid UTF-8, so some characters in its comments or title may be wrong.")
    errors = []
    for utf8 in repairs(data):
        try:
            return SavedGame(floe_format.load(utf8.decode()), rewritable=False, notice=notice)
        except FloeError as error:
            errors.append(str(error))
    raise FileError(f"{errors[0]} {tr('It is not valid UTF-8.')}")
