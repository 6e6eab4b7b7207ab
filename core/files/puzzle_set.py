"""A puzzle set: a text with a `floe:` line for each position, and `#` lines for titles (docs/teaching.md)."""

import re
from typing import NamedTuple

from core.errors import FileError, FloeError
from core.files import position_line
from core.files.comments import without_comments
from core.files.decoding import FIXED_SPACE, decode, tidy
from core.model.document import LONGEST_TITLE, Document
from core.translation import quoted, tr

MOST_PUZZLES = 10_000
_MOST_MOVES = 100_000  # besides those of the longest game


class PuzzleSet(NamedTuple):
    title: str
    puzzles: list[Document]


def parse(text: str) -> PuzzleSet:
    lines = [line.strip() for line in text.split("\n")]
    places = [at for at, line in enumerate(lines) if line and line[0] != "#"]
    if len(places) > MOST_PUZZLES:
        raise FileError(tr("A set can hold at most {most:,} positions.", most=MOST_PUZZLES))
    positions = [without_comments(tidy(lines[at])) for at in places]
    # Counting comes first, since playing through too large a set could take minutes.
    if sum(line.count(space) for line in positions for space in f" \t;{FIXED_SPACE}") > position_line.MOST_WORDS:
        raise FileError(tr("A set can hold at most {most:,} values and moves in all.", most=position_line.MOST_WORDS))
    if sum(sorted(len(line.partition("moves")[2].split()) for line in positions)[:-1]) > _MOST_MOVES:
        raise FileError(tr("A set can hold at most {most:,} moves besides its longest game.", most=_MOST_MOVES))
    name = re.match(r"\s*+#++(.*+)\n[ \t]*+(?=[\n#])", text)  # a first # line with no position right under it
    puzzles, top = [], name[0].count("\n") if name else 0
    for at, line in zip(places, positions, strict=True):
        try:
            if not line.startswith("floe:"):
                raise FileError(tr("{text} starts with neither floe: nor #.", text=quoted(line)))
            puzzles.append(position_line.load(line))
        except FloeError as error:
            raise FileError(tr("Line {line}: {error}", line=at + 1, error=error)) from None
        if title := next(filter(None, reversed(lines[top:at])), "").lstrip("#").strip()[:LONGEST_TITLE]:
            puzzles[-1].extras["title"] = title
        top = at + 1
    return PuzzleSet(" ".join(name[1].strip()[:LONGEST_TITLE].split()) if name else "", puzzles)


def heading(title: str) -> bytes:
    return f"# {title}\n\n".encode(errors="replace")


def appended(old: bytes, new_entry: bytes, title: str) -> bytes:
    """A set's file with one more entry, as UTF-8. `title` is for a set that is only now begun."""
    text, is_unicode = decode(old)
    if not is_unicode:
        raise FileError(tr("It is not valid UTF-8."))
    return (f"{text}\n".encode() if text else heading(title)) + new_entry


def entry(line: str, title: str) -> bytes:
    return (f"# {title}\n{line}\n" if title else f"{line}\n").encode(errors="replace")
