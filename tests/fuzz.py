"""Fuzzes the reader, which must give a result or one of Floe's own errors. docs/code.md says how to run it."""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["core"]):
    from core.errors import FloeError

    # The reader imports some of these late, which would leave them uninstrumented.
    from core.files import floe_format, position_line, puzzle_set  # noqa: F401
    from core.files.reader import SavedGame, read
    from core.files.text.inputs import Reading
    from core.games.catalog import GAMES

SEEDS = [
    *(path.read_bytes() for path in Path(__file__).with_name("samples").glob("*.floe")),
    b"floe:fish 1 3 2 2 3 2 1; first 1 2; second 4 6; holes 3; banked 1 2; turn second; moves 4-5",
    b'{"format": "floe", "version": 1, "game": "cards", "row": [1], "comments": {"0": "\xc3\xa9 \xe9 \x95\\"}}',
    b"floe:cards 1 -3 2; moves L R",
    b"Sample Input 1\n2\n2\n5 5 # note\n1\n-3\n",
    b'sep=,\nTile,Fish\n1,"1,200"\n2,1.2E+01\n3,5.0\n4,+7\n',
    b"Tile;1;2;3;4\nFish;1.200,00;3 000;5;7\n",
    b"[[1, 2, 3, 4], [5, 6, 7, 8]]",
    b'{"tests": [{"input": "4\\n1 2 3 4"}]}',
    b"Input\n4\n1 2 3 4\nOutput\n2\n",
    b"int a[4] = {1_000, 2, 3, 4};",
    "4\n1 2 3 4".encode("utf-16"),
]
FILE_NAMES_AND_LAYOUTS = [("", None), ("a.csv", None), ("a.floe", "bare"), ("", "counted")]


def file_bytes(document):
    return b"".join(floe_format.encode(floe_format.fields_of(document)))


def check_survives_a_save(document, game):
    data = file_bytes(document)
    reopened = read(data, game)
    assert reopened.is_rewritable
    assert file_bytes(reopened.document) == data


def check_reading(data, game, name, layout):
    """Read the data, and check that a saved game can be saved again and that rows can be played."""
    try:
        contents = read(data, game, name, layout)
    except FloeError:
        return
    if isinstance(contents, SavedGame):
        check_survives_a_save(contents.document, game)
    elif isinstance(contents, Reading):
        for row in contents.rows:
            game.rules.check_deal(row)


def check_every_reading(data):
    for game in GAMES.values():
        for name, layout in FILE_NAMES_AND_LAYOUTS:
            check_reading(data, game, name, layout)


def main():
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, corpus], check_every_reading)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
