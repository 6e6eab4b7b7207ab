"""Checked reading of the values in a saved game's JSON."""

from typing import Any, TypeVar

from core.errors import FileError
from core.translation import quoted, tr

T = TypeVar("T")
Fields = dict[str, Any]  # the keys and values of a JSON object

_MOST_DIGITS = 20  # more than any number within Floe's limits has


def require_type(value: object, kind: type[T], key: str) -> T:
    """Return `value` if it is of type `kind`. Otherwise raise a FileError that names `key`."""
    if not isinstance(value, kind):
        raise wrong_value_error(key, value)
    return value


def require_int(value: object, key: str) -> int:
    """Return a whole number, such as 3 or 3.0, as an int. For any other value raise a FileError that names `key`."""
    # The types are compared exactly, because a bool is an instance of int.
    if type(value) is int:
        return value
    if type(value) is float and value.is_integer():
        return int(value)
    raise wrong_value_error(key, value)


def require_int_in(value: object, allowed: range, key: str) -> int:
    """Return `value` as an int if it is a whole number in `allowed`. Otherwise raise a FileError that names `key`."""
    number = require_int(value, key)
    if number not in allowed:
        raise wrong_value_error(key, value)
    return number


def wrong_value_error(key: str, value: object) -> FileError:
    """Return the error which says that `key` cannot hold `value`, or for None that its value is missing."""
    if value is None:
        return FileError(tr('A value for "{key}" is missing.', key=key))
    return FileError(tr('"{key}" cannot hold {value}.', key=key, value=_abbreviated(value)))


def _abbreviated(value: object) -> str:
    """Return a JSON value as a message shows it. The contents of a list or an object are left out."""
    if isinstance(value, list):
        return "[...]"
    if isinstance(value, dict):
        return "{...}"
    return quoted(str(value))


def parse_word(word: str) -> int | str:
    """Return a word of a `floe:` line as JSON would hold it: "12" is 12, and "first" and "a1" stay text.

    Raise FileError if the word neither starts with a letter nor is a whole number.
    """
    if word[0].isalpha():
        return word
    digits = word.removeprefix("-")
    is_whole_number = digits.isascii() and digits.isdigit()
    if not is_whole_number or len(digits) > _MOST_DIGITS:
        raise FileError(tr("{text} is not a whole number within the limits.", text=quoted(word)))
    return int(word)
