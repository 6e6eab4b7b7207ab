"""What a worksheet's page and its answer key say."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.evaluation import UNLIMITED, Budget
from core.study.worksheet import answer_key, corner_sentence, position_facts
from tests.support.minimax import minimax

CARDS = GAMES["cards"]
FISH = GAMES["fish"]
HEX = GAMES["hex"]


@given(st.lists(st.integers(0, 3), min_size=4, max_size=6))
def test_a_key_names_every_best_move(row):
    start = FISH.rules.start(Row(row))
    best_moves = [move for move in start.moves() if minimax(start.play(move)) == minimax(start)]
    answer = answer_key(FISH, start, Monitor(), UNLIMITED).answer
    assert [move for move in start.moves() if move in answer] == best_moves


def test_a_key_that_is_not_proved_says_so():
    start = HEX.rules.start(HEX.dealer.random_deal(1))
    key = answer_key(HEX, start, Monitor(), Budget(nodes=20_000))
    assert not key.is_proved
    assert "not proved" in key.sentences[0]
    assert "equally" not in key.answer


def test_a_page_gives_the_tiles_taken():
    position = position_line.load("floe:hex 131/21.3/113; penguins 1; moves @a1 @b3 a1-b1").record.position
    assert position_facts(HEX, position) == [
        "Orange to move.",
        "Taken so far: Blue 1 fish (1 tile), Orange 0 fish (0 tiles).",
    ]


def test_a_page_gives_the_penguins_to_place():
    position = FISH.rules.start(Row([1] * 5)).play("@1")
    assert position_facts(FISH, position)[1] == "Penguins still to place: Blue 1, Orange 2."


def test_a_key_has_the_theme_every_step_and_the_points_taken_before():
    position = position_line.load("floe:cards 6 5 17 20 14 2 23 14; banked 10 30; turn first").record.position
    key = answer_key(CARDS, position, Monitor(), UNLIMITED)
    assert key.answer == "Take the 6 on the left (L). Touka wins by 1."
    assert key.sentences[0].startswith("The theme: Give no peak away.")
    assert sum("is a peak between" in sentence for sentence in key.sentences) == 3
    assert "6 − (−13) = 19 for Kaneki" in key.sentences
    assert "With the points taken before: 19 + 10 − 30 = −1 for Kaneki" in key.sentences
    assert "Other moves: the 14 on the right loses by 19." in key.sentences
    assert corner_sentence(CARDS, position) == (
        "The table’s corner, 19, is Kaneki’s lead on these cards. "
        "With the points taken before: 19 + 10 − 30 = −1 for Kaneki."
    )


@pytest.mark.parametrize(
    ("line", "grade"),
    [
        ("floe:fish 1 2 3 1 2 3 1 2 3 1 2 3; moves @1 @4 @7 @9", "Easy"),
        ("floe:fish 1 2 3 1 2 3 1 2 3 1 2 3; moves @1 @4 @7", "Medium"),
        ("floe:fish 1 2 3 1 2 3 1 2 3 1; moves @1 @4", "Hard"),
        ("floe:fish 1 2 3 1 2 3 1 2 3 1 2 3; moves @1", "Very hard"),
        ("floe:cards 3 9 1 2", "Easy"),
        ("floe:cards 1 5 1 9 2", "Medium"),
        ("floe:cards 6 5 17 20 14 2 23 14", "Hard"),
        ("floe:cards 1 5 1 5 1 5 1 5 1 5 1 5", "Very hard"),
    ],
)
def test_a_page_gives_the_grade(line, grade):
    puzzle = position_line.load(line)
    assert position_facts(puzzle.game, puzzle.record.position)[-1] == f"Grade: {grade}."
