"""Fuzzes the reader, which must give a result or our own error. docs/code.md says how to run it."""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["core"]):
    from core.errors import FloeError
    from core.files import (
        floe_format,
        position_line,  # noqa: F401  loaded late otherwise, uninstrumented
    )
    from core.files.reader import SavedGame, read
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


def saved(document):
    return b"".join(floe_format.encode(floe_format.fields_of(document)))


def try_one(data):
    for game, name, layout in zip(
        [*GAMES.values()] * 2, ("", "a.csv", "a.floe", ""), (None, None, "bare", "counted"), strict=True
    ):
        result = None
        with contextlib.suppress(FloeError):
            result = read(data, game, name, layout)
        if isinstance(result, SavedGame):
            again = read(saved(result.document), game)
            assert again.rewritable
            assert saved(again.document) == saved(result.document)
        elif result:
            for row in result.rows:
                game.check_row(row)


with tempfile.TemporaryDirectory() as corpus:
    for number, seed in enumerate(SEEDS):
        Path(corpus, str(number)).write_bytes(seed)
    atheris.Setup([*sys.argv, corpus], try_one)
    atheris.Fuzz()
