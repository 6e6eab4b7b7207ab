"""Floe's small JSON files. Each has a version, and one that is damaged or from a later Floe reads as missing."""

import json
import os
from typing import Any

from core.errors import FloeError
from core.files.disk import make_folder, read_file, write_file


def read_fields(path: str, version: int) -> dict[str, Any]:
    """Return the fields of a file of that version, or none if the file cannot be read as one."""
    try:
        fields = json.loads(read_file(path))
    except (FloeError, ValueError, RecursionError):
        return {}
    if isinstance(fields, dict) and fields.get("version") == version:
        return fields
    return {}


def write_fields(path: str, version: int, fields: dict[str, Any]) -> None:
    """Write a file, and make its folder if need be. Raise FileError if that fails."""
    make_folder(os.path.dirname(path))
    write_file(path, [json.dumps({"version": version, **fields}).encode()])


def names_in(folder: str) -> list[str]:
    """Return the names of a folder's files, or none if it cannot be read."""
    try:
        return os.listdir(folder)
    except OSError:
        return []
