"""Rows from text in any layout. Where it reads two ways, nothing is chosen in silence."""

from typing import NamedTuple

from core.errors import FileError, FloeError
from core.files.decoding import tidy
from core.files.text.counts import BARE_HINT, CountError, Numbers, Rows, bare, check_words, rows_of
from core.files.text.headings import body_of, is_plain
from core.files.text.separators import Spelling, spellings
from core.games.catalog import AnyGame
from core.translation import tr


class DoubtError(FileError):
    """Whoever can ask the user may offer the `readings`. Each is valid for the game."""

    def __init__(self, message: str, hint: str, game: AnyGame, readings: list[Rows]) -> None:
        super().__init__(message, hint)
        self.game = game
        self.readings = [rows for rows in readings if _playable(rows, game)]


class Reading(NamedTuple):
    game: AnyGame
    rows: Rows
    title: str = ""
    doubt: DoubtError | None = None  # read as a judge would, though a person may have meant otherwise


class Text:
    """The work that is the same for every game."""

    def __init__(self, utf8: bytes, spreadsheet: bool) -> None:
        body = body_of(tidy(utf8))
        text = body.text
        self.title = body.headings[0].strip(' \t,;"')[:200] if body.headings else ""
        self._listed = body.bracketed or spreadsheet
        table = None
        if body.headings or not is_plain(text) or not Numbers(text[:4096]).alone(0):
            from core.files.text import tables  # judges' files do without the csv module

            table = tables.values_of_table(body)
            text = tables.without_row_label(text)
        in_a_column = False
        if table and (table[1] or spreadsheet):
            text, table, self._listed = table[0], None, True
            in_a_column = b"\n" in text.strip()
            self.title = self.title if len(body.headings) > 1 else ""
        likely, unlikely = spellings(text, spreadsheet)
        if table:
            likely = [*(Spelling(spelling.text, True) for spelling in spellings(table[0], True).likely), *likely]
        self._likely = [(Numbers(spelling.text), spelling.listed) for spelling in likely]
        self._unlikely = [(Numbers(spelling.text), spelling.listed) for spelling in unlikely]
        if in_a_column:
            self._likely = _one_to_a_cell(self._likely)

    def read(self, game: AnyGame, layout: str | None) -> Reading:
        readable = [(numbers, listed) for numbers, listed in self._likely if numbers and numbers.bad_word < 0]
        if len(self._likely) + len(self._unlikely) > 1:
            counted = self._counted_readings(game, layout)
            if len(counted) == 1:
                return self._checked(game, counted[0])
            has_count = (
                layout != "bare" and not self._listed and all(n.alone(0) and not listed for n, listed in readable)
            )
            if len(readable) > 1 and (counted or not (has_count or layout == "counted")):
                raise _two_ways(game, counted or [bare(numbers) for numbers, _ in readable])
        numbers, listed = (readable or self._likely)[0]
        check_words(numbers, game)
        try:
            return self._checked(game, rows_of(numbers, game, layout, listed or self._listed), layout)
        except CountError as error:
            raise DoubtError(str(error), error.hint, game, [bare(numbers)]) from None

    def _counted_readings(self, game: AnyGame, layout: str | None) -> list[Rows]:
        if self._listed and layout is None and any(numbers.is_column for numbers, _ in self._likely):
            return []  # a spreadsheet's column has no count, even if splitting its cells would make one fit
        found = []
        for numbers, listed in self._likely + self._unlikely:
            if numbers and numbers.bad_word < 0 and (numbers.alone(0) or layout == "counted"):
                try:
                    found.append(rows_of(numbers, game, layout, listed or self._listed))
                except CountError:
                    continue
        return [rows for rows in found if rows.counted]

    def _checked(self, game: AnyGame, rows: Rows, layout: str | None = "settled") -> Reading:
        doubt = None
        if layout is None and rows.counted and not rows.numbers.alone(0):
            message = tr("The first number, {count}, may be a count of the others.", count=rows.size(0))
            doubt = DoubtError(message, BARE_HINT, game, [rows, bare(rows.numbers)])
        try:
            rows.check(game)
        except FloeError as error:
            if doubt and doubt.readings:
                raise DoubtError(f"{doubt} {error}", BARE_HINT, game, doubt.readings) from None
            raise
        return Reading(game, rows, self.title, doubt)


def _one_to_a_cell(readings: list[tuple[Numbers, bool]]) -> list[tuple[Numbers, bool]]:
    if kept := [(numbers, listed) for numbers, listed in readings if numbers.is_column or numbers.bad_word >= 0]:
        return kept
    numbers = readings[0][0]
    raise numbers.fault(numbers.starts_line.index(0), tr("is a second number in one cell"), None)


def _two_ways(game: AnyGame, readings: list[Rows]) -> DoubtError:
    ways = tr(" or ").join(f"[{rows.preview()}]" for rows in readings)
    message = tr(
        "The text from line {line} reads more than one way: {ways}.", line=readings[0].numbers.line(0), ways=ways
    )
    hint = "Write the one that you mean as plain digits with spaces between the numbers, or put their count above them."
    return DoubtError(message, hint, game, readings)


def _playable(rows: Rows, game: AnyGame) -> bool:
    try:
        rows.check(game)
    except FloeError:
        return False
    return True
