"""Text for people, in the window's language. The command line sets none, and so stays English.

A text is a whole sentence or label, and only these functions fill in its fields (docs/translating.md).
"""

from gettext import NullTranslations
from typing import NamedTuple


class Language(NamedTuple):
    catalogue: NullTranslations = NullTranslations()
    thousands: str = ","
    point: str = "."


_language = Language()


def use_language(language: Language) -> None:
    global _language
    _language = language


def current_language() -> Language:
    return _language


class _Number(int):
    def __format__(self, spec: str) -> str:
        return super().__format__(spec).replace(",", _language.thousands)


def _filled(translated: str, english: str, fields: dict[str, object]) -> str:
    if _language.thousands != ",":
        fields = {name: _Number(value) if type(value) is int else value for name, value in fields.items()}
    try:
        return translated.format_map(fields)
    except (LookupError, ValueError, AttributeError, TypeError):  # a mistyped field
        return english.format_map(fields)


def tr(text: str, /, **fields: object) -> str:
    """Translate `text`, then fill in its fields. A number in a field such as {most:,} is grouped by thousands."""
    return _filled(_language.catalogue.gettext(text) if text else "", text, fields)


def tr_as(context: str, text: str, /, **fields: object) -> str:
    """For words that have several meanings. Only the translator sees `context`."""
    return _filled(_language.catalogue.pgettext(context, text), text, fields)


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """For a text with the field `count`. A translation has as many forms as its language needs."""
    translated = _language.catalogue.ngettext(singular, plural, abs(count))
    return _filled(translated, singular if abs(count) == 1 else plural, {"count": count, **fields})


def tr_later(text: str) -> str:
    """Mark text for the catalogues, which `tr` translates where it is shown."""
    return text


def grouped(number: int) -> str:
    """Such as 1,200."""
    return f"{_Number(number):,}"


def sentences(*texts: str) -> str:
    """Whole ones in a row, without any that is empty."""
    return " ".join(filter(None, texts))


def quoted(text: str) -> str:
    """A user's text, short and printable enough for a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:24])
    return tr_as("quotation marks", '"{text}"', text=f"{shown}..." if len(text) > 24 else shown)


def with_minus(number: int) -> str:
    """With a real minus sign, and no commas, which in a formula would part its terms."""
    return str(number).replace("-", "−")


def capitalised(text: str) -> str:
    """A tile's name, such as a1, stays as it is."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def printable(name: str) -> str:
    r"""A file name that is safe to show on one line: bytes that are not UTF-8, and control codes, become `\xff`."""
    return "".join(map(_printable_character, name))


def _printable_character(character: str) -> str:
    if "\udc80" <= character <= "\udcff":  # how Python holds a byte that it could not decode
        return f"\\x{ord(character) - 0xDC00:02x}"
    return character if character.isprintable() else ascii(character)[1:-1]


def listed(items: list[str]) -> str:
    """Such as "a, b and c"."""
    *most, final = items or [""]
    return tr("{most} and {final}", most=", ".join(most), final=final) if most else final


def either(items: list[str]) -> str:
    """Such as "a, b or c"."""
    *most, final = items
    return tr("{most} or {final}", most=", ".join(most), final=final) if most else final
