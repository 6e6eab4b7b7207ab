"""Turns bytes into text, and text into the few characters that the reader knows."""

from core.errors import FileError
from core.translation import tr

FIXED_SPACE = "\u00a0"  # This stands for all no-break and thin spaces, which may also group thousands.

_CONTROL_CODES_NOT_IN_TEXT = [*range(1, 9), *range(14, 26), *range(27, 32)]
_SIGNS_OF_BINARY = ("\0" * 4, *map(chr, _CONTROL_CODES_NOT_IN_TEXT))
_TRAILING_PADDING = "\0\x04\x1a \t\r\n"  # Old tools append padding and end-of-file marks.
_PLAIN_BYTES = b"0123456789- \n"
_TOP_LENGTH = 999
_MOST_LINES = 2_100_000  # This admits a million values, even double-spaced.
_LONGEST_NON_ASCII_TEXT = 32_000_000  # One emoji makes Python give every character four bytes.
_FULL_WIDTH_OFFSET = 0xFEE0  # An ASCII character's full-width form lies this much higher in Unicode.
# Unicode's NFKC form would not do, since it turns 10² into 102.
_LOOK_ALIKES = {
    "\n": "\u0085\u2028\u2029",
    FIXED_SPACE: "\u2007\u2009\u202f",
    " ": "\v\f\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u200a\u205f\u3000",
    "": "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff",
    "-": "\u2010\u2011\u2012\u2013\u2212\uff0d",
    ",": "\u3001\uff0c",
    '"': "\u201c\u201d",
    "'": "\u2018\u2019",
    **{plain: chr(ord(plain) + _FULL_WIDTH_OFFSET) for plain in "0123456789:;=[]"},
}


def decode(data: bytes) -> tuple[str, bool]:
    """Return the text with one kind of line ending, and whether it was valid Unicode.

    Of a text that was not, only the digits are sure to be right. Raise FileError for binary data or too many lines.
    """
    text, is_unicode = _decode_in_likely_encoding(data)
    text = text.rstrip(_TRAILING_PADDING)
    if any(sign in text for sign in _SIGNS_OF_BINARY):
        raise FileError(tr("It is not a text file, or not in UTF-8. Floe reads .floe files, text and CSV."))
    if "\0" in text:  # UTF-16 with no byte order mark comes out with NULs between its characters.
        text = text.replace("\0", "")
        is_unicode = False
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > _MOST_LINES and not is_plain_numbers(text):
        raise FileError(tr("It has more than {most:,} lines.", most=_MOST_LINES))
    return text, is_unicode


def _decode_in_likely_encoding(data: bytes) -> tuple[str, bool]:
    """Return the text, and whether its encoding was one of Unicode's."""
    if data.isascii():
        return data.decode(), True

    # These are imported late, since bs4 takes longer to import than a judge's input takes to solve.
    import logging

    from bs4 import UnicodeDammit

    logging.getLogger("bs4").setLevel(logging.ERROR)  # It would warn of an empty text.
    guess = UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"])
    is_unicode = str(guess.original_encoding).startswith("utf")
    return guess.unicode_markup or "", is_unicode


def is_plain_numbers(text: str) -> bool:
    """Tell whether a text has nothing but digits, minus signs, spaces and newlines, as a judge's input does."""
    # The top alone often shows that the answer is no, which saves a pass over a long text.
    return text.isascii() and _has_only_plain_bytes(text[:_TOP_LENGTH]) and _has_only_plain_bytes(text)


def _has_only_plain_bytes(text: str) -> bool:
    """Tell whether a text has nothing but digits, minus signs, spaces and newlines."""
    return not text.encode().translate(None, delete=_PLAIN_BYTES)


def replace_look_alikes(text: str) -> str:
    """Replace each Unicode look-alike of a digit, mark or space with the plain one, and drop invisible characters.

    Raise FileError if the text is not ASCII and is too long to hold in memory several times.
    """
    if len(text) > _LONGEST_NON_ASCII_TEXT and not text.isascii():
        raise FileError(
            tr("A text that is not ASCII can have at most {most:,} characters.", most=_LONGEST_NON_ASCII_TEXT)
        )
    for plain, look_alikes in _LOOK_ALIKES.items():
        for character in look_alikes:
            text = text.replace(character, plain)
    return text


def line_number_at(text: str, offset: int) -> int:
    """Return the number, from 1, of the line that holds the character at `offset`."""
    return text.count("\n", 0, offset) + 1


def blank_lines_before(text: str, offset: int) -> str:
    """Return only the newlines that come before `offset`. Put in front of the rest, they keep its line numbers."""
    return "\n" * text.count("\n", 0, offset)
