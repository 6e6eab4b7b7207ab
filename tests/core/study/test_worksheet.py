"""What a worksheet's page and its answer key say."""

from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.evaluation import UNLIMITED, Budget
from core.study.worksheet import answer_key, position_facts
from tests.support.minimax import minimax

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
