"""Which files a save may replace, saved games that are not UTF-8, and the limits of a set."""

import codecs

import pytest

from core.errors import FileError
from core.files import puzzle_set
from core.files.reader import read
from core.games.catalog import DEFAULT_GAME

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


def game_text(comment):
    return f'{{"format": "floe", "version": 1, "game": "cards", "row": [3, 9], "comments": {{"0": "{comment}"}}}}'


def open_game(data):
    return read(data, DEFAULT_GAME, "game.floe")


def first_comment(saved):
    return saved.document.record.main.comment(0)


@pytest.mark.parametrize("encoding", UNICODE)
def test_json_that_decodes_whole_is_rewritable(encoding):
    saved = open_game(game_text("Leçon 氷 \ufffd").encode(encoding))
    assert first_comment(saved) == "Leçon 氷 \ufffd"
    assert saved.is_rewritable is True
    assert "UTF-8" not in saved.notice


@pytest.mark.parametrize("encoding", [*UNICODE, "utf-16-le", "cp1252"])
def test_a_position_line_is_never_rewritable(encoding):
    saved = open_game("floe:cards 3 9 # leçon".encode(encoding))
    assert first_comment(saved) == ""
    assert saved.is_rewritable is False
    assert "UTF-8" not in saved.notice


def test_comments_and_titles_keep_their_look_alikes():
    text = "10² – “x”\u00a0\uff11 # y"
    assert first_comment(open_game(game_text(text).encode())) == text
    opened_set = read(f"# “Week” –1\n\n# {text}\nfloe:cards 3\u00a0\u22129".encode(), DEFAULT_GAME)
    (puzzle,) = opened_set.puzzles
    assert opened_set.title == "“Week” –1"
    assert puzzle.extras["title"] == text
    assert puzzle.record.start.deal[1] == -9


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("stray", [b"\xe9", b"\x81"])
def test_a_stray_byte_gives_a_notice_and_protects_the_file(mark, stray):
    saved = open_game(mark + game_text("Greedy *").encode().replace(b"*", stray))
    assert first_comment(saved)[:-1] == "Greedy "
    assert saved.is_rewritable is False
    assert "UTF-8" in saved.notice


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
def test_an_encoding_that_the_file_does_not_name_gives_a_notice_and_protects_it(encoding):
    saved = open_game(game_text("Leçon à 5").encode(encoding))
    assert first_comment(saved) == "Leçon à 5"
    assert saved.is_rewritable is False
    assert "UTF-8" in saved.notice


def test_a_stray_byte_outside_any_text_is_an_error():
    with pytest.raises(FileError, match="line 1"):
        open_game(game_text("").encode().replace(b"3", b"3\xff"))


def test_a_set_that_is_not_unicode_is_not_added_to():
    with pytest.raises(FileError, match="UTF-8"):
        puzzle_set.with_entry_appended("# Leçon\nfloe:cards 1".encode("cp1252"), b"floe:cards 2\n", "")


def game_line(cards, moves):
    return b"floe:cards" + b" 1" * cards + b"; moves" + b" L" * moves + b"\n"


@pytest.mark.parametrize(
    ("count", "cards", "moves", "words"),
    [(10_001, 1, 0, "10,000 positions"), (3, 900_000, 0, "2,500,000 values"), (3, 60_000, 60_000, "100,000 moves")],
)
def test_a_set_past_a_limit_is_refused_before_its_first_fault(count, cards, moves, words):
    with pytest.raises(FileError, match=words):
        read(b"floe:cards x\n" + game_line(cards, moves) * count, DEFAULT_GAME)


def test_a_set_admits_the_longest_game_beside_others():
    opened_set = read(game_line(10**6, 10**6) + game_line(4, 2), DEFAULT_GAME)
    assert [puzzle.record.ply for puzzle in opened_set.puzzles] == [10**6, 2]
