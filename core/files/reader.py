"""The one reader behind Open, drop, paste, the typed row and the command line."""

import re
from typing import TYPE_CHECKING, NamedTuple

from core.errors import FileError, FloeError
from core.files.comments import without_comments, without_comments_between_cells
from core.files.decoding import FIXED_SPACE, decode, tidy
from core.files.text.doubts import DoubtError
from core.files.text.headings import split_headings
from core.files.text.inputs import Origin, Reading
from core.files.text.pages import Example
from core.files.text.number_text import NumberText
from core.games.catalog import GAMES
from core.model.fields import Fields, typed
from core.model.game import AnyGame, RowGame
from core.translation import current_language, quoted, sentences, tr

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
    is_pasted: bool = False,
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
        tests = map(_example_of_test, typed(fields["tests"], list, "tests"))
    is_spreadsheet = name.lower().endswith((".csv", ".tsv"))
    numbers = NumberText(text, tests, Origin(is_spreadsheet, is_pasted, layout))
    try:
        return _read_as(game, text, numbers, options or {})
    except FloeError as error:
        other = _as_another_game(game, text, numbers, options or {})
        is_only_a_question = isinstance(error, DoubtError) and bool(error.ways)
        if other is None or (is_only_a_question and not isinstance(other, SavedGame)):
            raise
        if not any_game:
            fitting = other.document.game if isinstance(other, SavedGame) else other.game
            error.hint = sentences(error.hint, f"It reads as {fitting.title}: for that game, add --game {fitting.id}.")
            raise
    if isinstance(other, DoubtError):
        raise other
    return other


def _example_of_test(test: object) -> Example:
    """Return the example in one of the tests of Competitive Companion's JSON."""
    fields = typed(test, dict, "tests")
    given = typed(fields.get("input") or None, str, "input").replace("\r", "")
    output = fields.get("output")
    return Example(without_comments(tidy(given)), tidy(output) if isinstance(output, str) else "")


def _as_another_game(
    asked_for: AnyGame, text: str, numbers: NumberText, options: Fields
) -> SavedGame | Reading | DoubtError | None:
    """Return what the first other game that can read the text makes of it, which may be a question."""
    for game in GAMES.values():
        if game is asked_for:
            continue
        try:
            contents = _read_as(game, text, numbers, options)
        except DoubtError as doubt:
            is_for_a_row = isinstance(asked_for, RowGame)
            fewest_ways = 1 if is_for_a_row else 2  # one is too little to overrule the fault of a board
            readings = [Reading(doubt.game, rows) for rows in doubt.readings]
            if len(readings) >= fewest_ways and any(_is_plausible(each, asked_for, text) for each in readings):
                return doubt
        except FloeError:
            continue
        else:
            if _is_plausible(contents, asked_for, text):
                return contents
    return None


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
