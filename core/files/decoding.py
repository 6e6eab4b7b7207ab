"""Bytes to text, and text to the few characters that the reader knows."""

from core.errors import FileError
from core.translation import tr

FIXED_SPACE = "\u00a0"  # stands for the no-break and thin spaces, which may also group thousands

_SIGNS_OF_BINARY = ("\0" * 4, *map(chr, [*range(1, 9), *range(14, 26), *range(27, 32)]))
_MOST_LINES = 2_100_000  # a million values, even double-spaced
_LONGEST_WIDE_TEXT = 32_000_000  # one emoji makes Python give every character four bytes
# Not Unicode's NFKC form, which would turn 10² into 102.
_LOOK_ALIKES = {
    "\n": "\u0085\u2028\u2029",
    FIXED_SPACE: "\u2007\u2009\u202f",
    " ": "\v\f\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u200a\u205f\u3000",
    "": "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff",
    "-": "\u2010\u2011\u2012\u2013\u2212\uff0d",
    ",": "\u3001\uff0c",
    '"': "\u201c\u201d",
    "'": "\u2018\u2019",
    **{plain: chr(ord(plain) + 0xFEE0) for plain in "0123456789:;=[]"},  # their full-width forms
}


def decode(data: bytes) -> tuple[str, bool]:
    """The text, with one kind of line ending, and whether it was Unicode. If not, only its digits are sure."""
    if data.isascii():  # bs4 takes longer to import than a judge's input takes to solve
        text, is_unicode = data.decode(), True
    else:
        import logging

        from bs4 import UnicodeDammit

        logging.getLogger("bs4").setLevel(logging.ERROR)  # it warns of an empty text
        found = UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"])
        text, is_unicode = found.unicode_markup or "", str(found.original_encoding).startswith("utf")
    text = text.rstrip("\0\x04\x1a \t\r\n")  # with the padding and end-of-file marks that old tools append
    if any(sign in text for sign in _SIGNS_OF_BINARY):
        raise FileError(tr("It is not a text file, or not in UTF-8. Floe reads .floe files, text and CSV."))
    if "\0" in text:  # UTF-16 with no byte order mark comes out with these
        text, is_unicode = text.replace("\0", ""), False
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > _MOST_LINES and not is_plain(text):
        raise FileError(tr("It has more than {most:,} lines.", most=_MOST_LINES))
    return text, is_unicode


def is_plain(text: str) -> bool:
    """Nothing but digits, minus signs and spaces, as in a judge's input. The top alone often shows that it is not."""
    return text.isascii() and not any(part.encode().translate(None, b"0123456789- \n") for part in (text[:999], text))


def tidy(text: str) -> str:
    """Put ASCII in place of every look-alike."""
    if len(text) > _LONGEST_WIDE_TEXT and not text.isascii():
        raise FileError(tr("A text that is not ASCII can have at most {most:,} characters.", most=_LONGEST_WIDE_TEXT))
    for plain, look_alikes in _LOOK_ALIKES.items():
        for character in look_alikes:
            text = text.replace(character, plain)
    return text
