"""Checked reading of the values in a saved game's JSON."""

from typing import Any, TypeVar

from core.errors import FileError
from core.translation import quoted, tr

T = TypeVar("T")
Fields = dict[str, Any]


def typed(value: object, kind: type[T], key: str) -> T:
    if not isinstance(value, kind):
        raise wrong_value(key, value)
    return value


def whole(value: object, key: str) -> int:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise wrong_value(key, value)


def within(value: object, allowed: range, key: str) -> int:
    if (number := whole(value, key)) not in allowed:
        raise wrong_value(key, value)
    return number


def wrong_value(key: str, value: object) -> FileError:
    if value is None:
        return FileError(tr('A value for "{key}" is missing.', key=key))
    shown = "[...]" if isinstance(value, list) else "{...}" if isinstance(value, dict) else quoted(str(value))
    return FileError(tr('"{key}" cannot hold {value}.', key=key, value=shown))


def value_of_word(word: str) -> int | str:
    """A word of a `floe:` line as JSON would hold it: "12" is 12, and "first" and "a1" are themselves."""
    if word[0].isalpha():
        return word
    digits = word.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 20):
        raise FileError(tr("{text} is not a whole number within the limits.", text=quoted(word)))
    return int(word)
