"""A puzzle set: a text with a `floe:` line for each position, and `#` lines for titles.

A `#` line names the position under it. The first names the whole set, if a blank line or another `#` line follows it.
"""

import re
from typing import NamedTuple

from core.errors import FileError, FloeError
from core.files import position_line
from core.files.decoding import decode, tidy
from core.model.document import Document
from core.translation import quoted, tr

MOST_PUZZLES = 10_000


class PuzzleSet(NamedTuple):
    title: str
    puzzles: list[Document]


def load(utf8: bytes) -> PuzzleSet:
    if utf8.count(b"floe:") > MOST_PUZZLES:
        raise FileError(tr("A set can hold at most {most:,} positions.", most=MOST_PUZZLES))
    text = utf8.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    heading = re.match(rb"\s*#+([^\n]*)\n[ \t]*(?=[\n#])", text)
    title, puzzles, number, counted = "", [], 1, 0
    for line in re.compile(rb"\S[^\n]*").finditer(text, heading.end() if heading else 0):
        number, counted = number + text.count(b"\n", counted, line.start()), line.start()
        if line[0].startswith(b"#"):
            title = line[0][:1000].lstrip(b"#").decode(errors="replace").strip()
        else:
            puzzles.append(_puzzle(line[0], number, title))
            title = ""
    return PuzzleSet(" ".join(heading[1][:200].decode(errors="replace").split()) if heading else "", puzzles)


def _puzzle(line: bytes, number: int, title: str) -> Document:
    try:
        if not line.startswith(b"floe:"):
            raise FileError(
                tr("{text} starts with neither floe: nor #.", text=quoted(line[:99].decode(errors="replace")))
            )
        document = position_line.load(tidy(line).decode())
    except FloeError as error:
        raise FileError(tr("Line {line}: {error}", line=number, error=error)) from None
    if title:
        document.extras["title"] = title
    return document


def heading(title: str) -> bytes:
    return f"# {title}\n\n".encode(errors="replace")


def appended(old: bytes, new_entry: bytes, title: str) -> bytes:
    """A set's file with one more entry, as UTF-8. `title` is for a set that is only now begun."""
    utf8, is_guessed = decode(old)
    if is_guessed:
        raise FileError(tr("It is not valid UTF-8."))
    return (utf8 + b"\n" if utf8 else heading(title)) + new_entry


def entry(line: str, title: str) -> bytes:
    """The text that adds a position to a set."""
    return (f"# {title}\n" * bool(title) + f"{line}\n").encode(errors="replace")
