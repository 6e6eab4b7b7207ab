"""The one reader behind Open, drop, paste, the typed row and the command line."""

import re
from typing import TYPE_CHECKING, NamedTuple

from core.errors import FileError, FloeError
from core.files.comments import without_comments, without_comments_between_cells
from core.files.decoding import FIXED_SPACE, decode, tidy
from core.files.text.headings import split_headings
from core.files.text.reading import NumberText, Reading
from core.games.catalog import GAMES
from core.model.fields import Fields, typed
from core.model.game import AnyGame, RowGame
from core.translation import current_language, quoted, tr

if TYPE_CHECKING:
    from core.files.puzzle_set import PuzzleSet
    from core.model.document import Document

_JSON_START = r'\s*+\{\s*+"[A-Za-z_]'
_SET_START = r"\s*+(?:#.*+\s*+)*+floe:"  # a position, perhaps under titles
_FENCE = r"(?m)(?:```|~~~)(?<![^\n \t]...)[`~]*+[ \t]*+[\w+.-]*+[ \t]*+$"  # with its language, as in ```text
_DATA = r"(?m)^[ \t]*+-?\d[-\d \t,;]*+$|\[\d++,|(?i:input)\W{1,9}\d++[ ,]++-?\d"  # a row, a list or an input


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
    """With `any_game`, a text is for another game if only that can read it. `options` are a board's further keys."""
    whole, is_unicode = decode(data)
    text, tests = _without_markdown(whole), None
    if re.match(_SET_START, text):
        from core.files import position_line, puzzle_set  # late, since start-up is most of a judge's time

        if re.match(r"\s*+#", text) or re.search(r"\n[ \t]*+floe:", text.lstrip()):
            return puzzle_set.parse(text)
        return SavedGame(position_line.load(text), rewritable=False)
    if re.match(_JSON_START, text) or (name.lower().endswith(".floe") and re.match(r"\s*+\{", text)):
        from core.files import floe_format

        fields = floe_format.parse(text)
        if "format" in fields or not fields.get("tests"):  # Competitive Companion's name for a judge's examples
            notice = "" if is_unicode else tr("The file is not valid UTF-8, so some of its characters may be wrong.")
            return SavedGame(floe_format.document_of(fields), is_unicode and text is whole, notice)
        inputs = (typed(test, dict, "tests").get("input") or None for test in typed(fields["tests"], list, "tests"))
        tests = (without_comments(tidy(typed(each, str, "input").replace("\r", ""))) for each in inputs)
    numbers = NumberText(text, tests, name, layout)
    try:
        return _read_as(game, text, numbers, options or {})
    except FloeError as error:
        for other in (each for each in GAMES.values() if each is not game):
            try:
                contents = _read_as(other, text, numbers, options or {})
            except FloeError:
                continue
            if _is_plausible(contents, game, text):
                if any_game:
                    return contents
                error.hint = f"{error.hint} It reads as {other.title}: for that game, add --game {other.id}.".strip()
                break
        raise


def _without_markdown(text: str) -> str:
    """The saved games in code blocks, or the one block unless data stands outside it. Lines keep their numbers."""
    marks = sum(text.count(mark) for mark in "`~" if mark in text)
    if not 0 < marks < 100_000 or re.match(f"{_SET_START}|{_JSON_START}", text):
        return text
    parts = re.split(_FENCE, text.rstrip("`")) if "\n" in text.strip() else ["", text.strip().strip("`")]
    prose, blocks = parts[::2], parts[1::2]
    if games := [at for at in range(1, len(parts), 2) if re.match(f"{_SET_START}|{_JSON_START}", parts[at])]:
        chosen = games[:1] if re.match(_JSON_START, parts[games[0]]) else games  # `floe:` lines make a set
        return "\n" * "".join(parts[: games[0]]).count("\n") + "".join(parts[at] for at in chosen)
    if len(blocks) > 1:
        parts[::2] = [part.replace("#", " ") for part in prose]  # here it starts a label, and no comment
        return "```".join(parts)
    if blocks and re.search(r"\d", blocks[0]) and not re.search(_DATA, "\n".join(prose)):
        return "\n" * prose[0].count("\n") + blocks[0]
    return "".join(parts)


def _read_as(game: AnyGame, text: str, numbers: NumberText, options: Fields) -> SavedGame | Reading:
    if isinstance(game, RowGame):
        return numbers.read(game)
    from core.files import floe_format

    top = tidy(text[:200_000])  # a longer board is too large in any case
    board = {game.notation.deal_keys[0]: without_comments_between_cells(top, is_spreadsheet=False), **options}
    return SavedGame(floe_format.document_of(floe_format.new_fields(game) | board), False)


def _is_plausible(contents: SavedGame | Reading, asked_for: AnyGame, text: str) -> bool:
    """Bare numbers are not taken for a board, and the lines of a faulty board are not taken for one row."""
    top = without_comments(tidy(text[:1000]))
    if isinstance(contents, SavedGame):
        rows = split_headings(top)[1].strip() or top  # under a title or a comment, only water shows a board
        return contents.document.game.notation.is_own_notation(text[:1000] if "." in rows else rows)
    lines = [line.strip() for line in re.sub('[,"]', " ", top).strip("[] \n").split("\n") if line.strip()]
    looks_like_a_board = len(lines) > 1 and all(re.fullmatch(r"\d(\s+\d)+|\d{3,}", line) for line in lines[:-1])
    has_count = contents.rows.counted and (len(contents.rows) == 1 or contents.rows.numbers.is_alone(0))
    return isinstance(asked_for, RowGame) or has_count or not looks_like_a_board


def read_number(text: str, game: AnyGame) -> int:
    """One value, typed alone. Its thousands may be marked as the window marks them."""
    mark = tidy(current_language().thousands).replace(FIXED_SPACE, " ")
    digits = tidy(text).replace(FIXED_SPACE, " ").strip()
    if not re.fullmatch(rf"[-+]?(\d{{1,24}}|\d{{1,3}}({re.escape(mark)}\d{{3}}){{1,6}})", digits):
        raise FileError(tr("{text} is not a whole number.", text=quoted(text)))
    if fault := game.rules.value_fault(value := int(digits.replace(mark, "")), quoted(text)):
        raise FileError(fault)
    return value
