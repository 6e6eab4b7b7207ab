"""Text for people. The window installs Qt's translator here, so that the engine's sentences go through it too."""

from collections.abc import Callable

Translator = Callable[[str, int], str]  # of a text, for a count or for -1
_translate: Translator = lambda text, count: text  # noqa: E731


def use_translator(translate: Translator) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **fields: object) -> str:
    """Translate `text`, then fill in its fields."""
    translated = _translate(text, -1)
    return translated.format(**fields) if fields else translated


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """For a text with the field `count`. A translation has as many forms as its language needs."""
    translated = _translate(singular, count if count < 1 << 31 else count % 1_000_000 + 1_000_000)  # Qt takes 32 bits
    return (plural if translated == singular and count != 1 else translated).format(count=count, **fields)


def tr_later(text: str) -> str:
    """Mark text for extraction that `tr` translates where it is shown."""
    return text


def quoted(text: str) -> str:
    """A user's text, short and printable enough for a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:24])
    return f'"{shown}..."' if len(text) > 24 else f'"{shown}"'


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
