"""Translates and formats text for people. The command line sets no language, and so stays English.

A text is a whole sentence or label, and only these functions fill in its fields (docs/translating.md).
"""

from gettext import NullTranslations
from typing import NamedTuple

_LONGEST_QUOTE = 24  # characters
_SURROGATE_OFFSET = 0xDC00  # Python holds a byte that it cannot decode as the character with this added to it.


class Language(NamedTuple):
    """The translations and number marks of one language. The default is English."""

    catalogue: NullTranslations = NullTranslations()
    thousands_mark: str = ","
    decimal_point: str = "."


_language = Language()


def use_language(language: Language) -> None:
    """Set the language of every text that the process makes from here on."""
    global _language
    _language = language


def current_language() -> Language:
    return _language


class _LocalisedInt(int):
    """An integer whose "," format groups thousands with the current language's mark."""

    def __format__(self, spec: str) -> str:
        return super().__format__(spec).replace(",", _language.thousands_mark)


def _fill_fields(translated: str, english: str, fields: dict[str, object]) -> str:
    """Return the translated text with its fields filled in, or the English one if a translator mistyped a field."""
    if _language.thousands_mark != ",":
        fields = {name: _LocalisedInt(value) if type(value) is int else value for name, value in fields.items()}
    try:
        return translated.format_map(fields)
    except (LookupError, ValueError, AttributeError, TypeError):
        return english.format_map(fields)


def tr(text: str, /, **fields: object) -> str:
    """Translate `text`, then fill in its fields. A number in a field such as {most:,} is grouped by thousands."""
    if not text:  # For an empty text, gettext would return the catalogue's header.
        return ""
    return _fill_fields(_language.catalogue.gettext(text), text, fields)


def tr_as(context: str, text: str, /, **fields: object) -> str:
    """Translate a text that has several meanings, and fill in its fields. `context` tells the translator which."""
    return _fill_fields(_language.catalogue.pgettext(context, text), text, fields)


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a text in the plural form that `count` needs, and fill in {count} and the other fields."""
    translated = _language.catalogue.ngettext(singular, plural, abs(count))
    english = singular if abs(count) == 1 else plural
    return _fill_fields(translated, english, {"count": count, **fields})


def tr_later(text: str) -> str:
    """Mark a text for the catalogues and return it unchanged. Pass it to `tr` where it is shown."""
    return text


def group_thousands(number: int) -> str:
    """Write a number with the current language's mark between thousands, as in 1,200."""
    return f"{_LocalisedInt(number):,}"


def with_sign(number: int) -> str:
    """Write a gain or a loss with its sign, and with its thousands grouped, as in +1,200 or −6."""
    sign = "−" if number < 0 else "+"
    return sign + group_thousands(abs(number))


def join_sentences(*texts: str) -> str:
    """Join whole sentences with spaces, leaving out the empty ones."""
    return " ".join(filter(None, texts))


def quoted(text: str) -> str:
    """Put a user's text in quotation marks for a message, cut short and with "?" for what cannot be printed."""
    shown = "".join(character if character.isprintable() else "?" for character in text[:_LONGEST_QUOTE])
    if len(text) > _LONGEST_QUOTE:
        shown += "..."
    return tr_as("quotation marks", '"{text}"', text=shown)


def with_minus_sign(number: int) -> str:
    """Write a number for a formula: with a real minus sign, and without commas, which would seem to separate terms."""
    return str(number).replace("-", "−")


def capitalised(text: str) -> str:
    """Return the text with a capital first letter, unless it starts with a tile's name such as a1."""
    starts_with_tile_name = text[1:2].isdigit()
    if starts_with_tile_name:
        return text
    return text[:1].upper() + text[1:]


def make_printable(text: str) -> str:
    r"""Return the text as one line, with control codes and bytes that are not UTF-8 written like `\xff`."""
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    is_undecoded_byte = "\udc80" <= character <= "\udcff"
    if is_undecoded_byte:
        return f"\\x{ord(character) - _SURROGATE_OFFSET:02x}"
    if character.isprintable():
        return character
    return ascii(character).strip("'")


def join_with_and(items: list[str]) -> str:
    """Join the items as in "a, b and c". No items give an empty text."""
    if not items:
        return ""
    if len(items) == 1:
        return items[0]
    return tr("{most} and {final}", most=", ".join(items[:-1]), final=items[-1])


def join_with_or(items: list[str]) -> str:
    """Join one or more items as in "a, b or c"."""
    if len(items) == 1:
        return items[0]
    return tr("{most} or {final}", most=", ".join(items[:-1]), final=items[-1])
