"""A puzzle set: a text with a `floe:` line for each position, and `#` lines for titles (docs/teaching.md)."""

import re
from typing import NamedTuple

from core.errors import FileError, FloeError
from core.files import position_line
from core.files.comments import without_comments
from core.files.decoding import FIXED_SPACE, decode, replace_look_alikes
from core.model.document import LONGEST_TITLE, Document
from core.translation import quoted, tr

MOST_PUZZLES = 10_000
_MOST_MOVES = 100_000  # The moves of the longest game do not count toward this.
_WORD_SEPARATORS = f" \t;{FIXED_SPACE}"
_SET_HEADING = r"\s*+#++(.*+)\n[ \t]*+(?=[\n#])"  # This is a first # line with no position right under it.


class PuzzleSet(NamedTuple):
    """The title of a set, which may be empty, and a document for each of its positions."""

    title: str
    puzzles: list[Document]


def parse(text: str) -> PuzzleSet:
    """Return the puzzle set in a text. Raise FileError if the set is too large or one of its lines is faulty."""
    lines = [line.strip() for line in text.split("\n")]
    puzzle_indexes = [index for index, line in enumerate(lines) if line and not line.startswith("#")]
    if len(puzzle_indexes) > MOST_PUZZLES:
        raise FileError(tr("A set can hold at most {most:,} positions.", most=MOST_PUZZLES))
    puzzle_lines = [without_comments(replace_look_alikes(lines[index])) for index in puzzle_indexes]
    # Counting comes first, since playing through too large a set could take minutes.
    _check_total_size(puzzle_lines)

    set_title, first_unread = _read_heading(text)
    puzzles = []
    for index, line in zip(puzzle_indexes, puzzle_lines, strict=True):
        puzzle = _load_puzzle(line, line_number=index + 1)
        title = _last_title_in(lines[first_unread:index])
        if title:
            puzzle.extras["title"] = title
        puzzles.append(puzzle)
        first_unread = index + 1
    return PuzzleSet(set_title, puzzles)


def _check_total_size(puzzle_lines: list[str]) -> None:
    """Raise FileError if the `floe:` lines together have too many words or too many moves."""
    separator_count = sum(line.count(separator) for line in puzzle_lines for separator in _WORD_SEPARATORS)
    if separator_count > position_line.MOST_WORDS:
        raise FileError(tr("A set can hold at most {most:,} values and moves in all.", most=position_line.MOST_WORDS))
    move_counts = [_count_moves(line) for line in puzzle_lines]
    if sum(move_counts) - max(move_counts, default=0) > _MOST_MOVES:
        raise FileError(tr("A set can hold at most {most:,} moves besides its longest game.", most=_MOST_MOVES))


def _count_moves(line: str) -> int:
    """Return how many words follow "moves" in a `floe:` line."""
    _, _, moves = line.partition("moves")
    return len(moves.split())


def _read_heading(text: str) -> tuple[str, int]:
    """Return the set's own title, which may be empty, and how many lines of the text its heading takes up."""
    match = re.match(_SET_HEADING, text)
    if match is None:
        return "", 0
    title = match[1].strip()[:LONGEST_TITLE]
    return " ".join(title.split()), match[0].count("\n")


def _load_puzzle(line: str, line_number: int) -> Document:
    """Return the document for a `floe:` line, or raise a FileError that names the line's number."""
    try:
        if not line.startswith(position_line.PREFIX):
            raise FileError(tr("{text} starts with neither floe: nor #.", text=quoted(line)))
        return position_line.load(line)
    except FloeError as error:
        raise FileError(tr("Line {line}: {error}", line=line_number, error=error)) from None


def _last_title_in(lines: list[str]) -> str:
    """Return the title on the last `#` line among lines that are otherwise blank, or an empty text."""
    for line in reversed(lines):
        if line:
            return line.lstrip("#").strip()[:LONGEST_TITLE]
    return ""


def encode_heading(title: str) -> bytes:
    """Return the lines that start a set's file and give the set its title, as UTF-8."""
    return f"# {title}\n\n".encode(errors="replace")


def encode_entry(line: str, title: str) -> bytes:
    """Return one puzzle as it stands in a set's file, as UTF-8: its title, if it has one, and its `floe:` line."""
    title_line = f"# {title}\n" if title else ""
    return f"{title_line}{line}\n".encode(errors="replace")


def with_entry_appended(old: bytes, new_entry: bytes, title: str) -> bytes:
    """Return the contents of a set's file with one more entry, as UTF-8. An empty file gets `title` as its heading.

    Raise FileError if the old contents are not valid Unicode text.
    """
    text, is_unicode = decode(old)
    if not is_unicode:
        raise FileError(tr("It is not valid UTF-8."))
    if not text:
        return encode_heading(title) + new_entry
    return f"{text}\n".encode() + new_entry
