"""Reading the row field's text, and finding a mistake in it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import FloeError
from core.files.typed_row import locate_mistake, read_typed
from core.games.catalog import GAMES


def mistake_in(text, game_id="fish"):
    with pytest.raises(FloeError) as raised:
        read_typed(text, GAMES[game_id])
    return locate_mistake(text, GAMES[game_id], raised.value)


@given(st.lists(st.integers(0, 8), min_size=4, max_size=9), st.sampled_from([" ", "  ", ", ", "; "]))
def test_a_typed_row_is_the_row_itself_even_if_its_first_number_counts_the_rest(row, separator):
    reading = read_typed(separator.join(map(str, row)), GAMES["fish"])
    assert [list(found.values) for found in reading.rows] == [row]


@pytest.mark.parametrize(
    ("text", "word", "start"),
    [
        ("1 3 x 2 2", "x", 4),
        ("1, 2.5, 3, 4", "2.5", 3),
        ("[1, 1, 1, -1]", "-1", 10),
        ("1 2 3 " + "9" * 13, "9" * 13, 6),
    ],
)
def test_the_word_at_fault_is_found(text, word, start):
    mistake = mistake_in(text)
    assert mistake.characters == range(start, start + len(word))
    assert mistake.message.startswith(f'"{word}" is ')
    assert not mistake.is_unfinished


def test_numbers_that_only_another_row_game_takes_are_a_mistake():
    assert "at least 4" in mistake_in("3 9 1").message


def test_digits_with_no_spaces_get_advice():
    assert mistake_in("1322321").message.endswith("Put spaces between the numbers.")


def test_a_board_is_read_as_hex_whatever_is_in_view():
    assert read_typed("1111/111.1/1111", GAMES["cards"]).document.game.id == "hex"
