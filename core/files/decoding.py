"""Any encoding in, tidy UTF-8 out. The later steps work on bytes, which stay small whatever a title holds."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from core.errors import FileError
from core.translation import tr

FIXED_SPACE = b"\x1f"  # stands for the no-break and thin spaces, which may also group thousands

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STAND_INS = (
    ("\u0085\u2028\u2029", b"\n"),
    ("\u00a0\u2007\u2009\u202f", FIXED_SPACE),
    ("\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u200a\u205f\u3000", b" "),
    ("\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff", b""),
    ("\u2010\u2011\u2012\u2013\u2212\uff0d", b"-"),
    ("\u3001\uff0c", b","),
    ("\uff1b", b";"),
    ("\uff1a", b":"),
    ("\uff1d", b"="),
    ("\uff3b", b"["),
    ("\uff3d", b"]"),
    ("\u201c\u201d", b'"'),
    ("\u2018\u2019", b"'"),
    *((chr(0xFF10 + digit), b"%d" % digit) for digit in range(10)),
)
_MOST_COMMENTS = 2_000_000  # removing each takes time and memory
_CONTROLS = bytes([*range(9), *range(14, 26), *range(27, 32)])
_CHUNK = 1 << 20
_CODE_PAGES_WITH_BACKSLASHES = ("cp932", "cp950", "gbk")  # in these, a character's second byte can be a backslash


class Decoded(NamedTuple):
    utf8: bytes
    guessed: bool  # it was no valid Unicode text, and was read as Windows-1252


def decode(data: bytes) -> Decoded:
    guessed = False
    encoding = next((name for mark, name in _MARKED_ENCODINGS if data.startswith(mark)), None) or _unmarked_utf16(data)
    if encoding:
        try:
            data = data.decode(encoding).encode()
        except UnicodeError:
            raise FileError(
                tr("It is damaged or cut off: it is not whole {encoding} text.", encoding=encoding)
            ) from None
    elif not data.isascii():
        try:
            data.decode()
        except UnicodeError:
            # Digits are the same in every legacy code page, so a wrong guess cannot change a number.
            data, guessed = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace").encode(), True
    data = _trimmed(data)
    if len(data.translate(None, _CONTROLS)) < len(data):
        raise FileError(tr("It is not a text file. Floe reads .floe files, and numbers saved as text or CSV."))
    return Decoded(data, guessed)


def repairs(data: bytes) -> Iterator[bytes]:
    """Ways to turn a saved game that is not valid UTF-8 into UTF-8, best first.

    The first keeps every good character and reads each bad byte as Windows-1252, which suits both a stray byte and a
    whole file in that code page. The others are for East Asian files that would otherwise not be valid JSON.
    """
    data = _trimmed(data)
    text = data.decode(errors="surrogateescape")
    bad_bytes = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
    # In chunks, because one long call would hold up the window's thread.
    yield b"".join(text[at : at + _CHUNK].translate(bad_bytes).encode() for at in range(0, len(text), _CHUNK))
    if re.search(rb"\\(?<=[\x80-\xff]\\)", data):
        for code_page in _CODE_PAGES_WITH_BACKSLASHES:
            with suppress(UnicodeError):
                yield data.decode(code_page).encode()


def _trimmed(data: bytes) -> bytes:
    """Without a byte order mark, and without the padding and end-of-file marks that old tools append."""
    return data.removeprefix(codecs.BOM_UTF8).rstrip(b"\x00\x04\x1a \t\r\n")


def _unmarked_utf16(data: bytes) -> str | None:
    head = data[:256]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if 4 * max(even, odd) < len(head) or 4 * min(even, odd) >= max(even, odd):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def tidy(text: bytes) -> bytes:
    """ASCII for every look-alike, one kind of line ending, and no comments. Lines keep their numbers."""
    if b"\r" in text:
        text = text.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    text = text.replace(b"\v", b" ").replace(b"\f", b" ")
    if not text.isascii():
        for characters, stand_in in _STAND_INS:
            for character in map(str.encode, characters):
                if all(byte in text for byte in character):  # far quicker than a search for the sequence
                    text = text.replace(character, stand_in)
    if text.count(b"#") + text.count(b"//") > _MOST_COMMENTS:
        raise FileError(tr("It holds more than 2,000,000 comment marks."))
    # Spreadsheets write a broken cell as #N/A or #REF!, and a heading may be just #. Neither is a comment.
    if b"#" in text:
        text = re.sub(rb"#(?!N/A|[A-Z/0]{3,6}[!?]|[,;]\w)[^\n]*", b"", text)
    if b"//" in text:
        text = re.sub(rb"//(?<![^\s,;\]})]//)[^\n]*", b"", text)
    return text
