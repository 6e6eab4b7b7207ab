"""Which files a save may replace, and saved games that are not UTF-8."""

import codecs

import pytest

from core.errors import FileError
from core.files.reader import read
from core.games.catalog import DEFAULT_GAME

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def game_text(comment):
    return f'{{"format": "floe", "version": 1, "game": "cards", "row": [3, 9], "comments": {{"0": "{comment}"}}}}'


def opened(data):
    saved = read(data, DEFAULT_GAME, "game.floe")
    return saved.document.record.main.comment(0), saved.rewritable, "UTF-8" in saved.notice


@pytest.mark.parametrize("encoding", UNICODE)
def test_json_that_decodes_whole_is_rewritable(encoding):
    assert opened(game_text("Leçon 氷 \ufffd").encode(encoding)) == ("Leçon 氷 \ufffd", True, False)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_position_line_is_never_rewritable(encoding):
    assert opened("floe:cards 3 9 # leçon".encode(encoding)) == ("", False, False)


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize(("stray", "shown"), [(b"\xe9", "é"), (b"\x81", "\ufffd")])
def test_a_stray_byte_spoils_no_other_character(mark, stray, shown):
    data = mark + game_text("Leçon *氷 🐧").encode().replace(b"*", stray)
    assert opened(data) == (f"Leçon {shown}氷 🐧", False, True)


@pytest.mark.parametrize(("comment", "encoding"), [("“Leçon” à 5 €", "cp1252"), ("表を見る", "cp932")])
def test_a_legacy_code_page_is_read_with_a_notice(comment, encoding):
    assert opened(game_text(comment).encode(encoding)) == (comment, False, True)


def test_a_stray_byte_outside_any_text_is_an_error():
    with pytest.raises(FileError, match=r"line 1.*UTF-8"):
        opened(game_text("").encode().replace(b"3", b"3\xff"))
