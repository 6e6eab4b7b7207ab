"""Explaining a move by comparing it with the best one."""

import re

from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.evaluation import UNLIMITED
from core.model.position import rival
from core.study.analysis import analyse
from core.study.comparison import compare_greed, compare_moves
from core.study.contrast import find_contrast
from tests.support.strategies import deals, draw_moves, each_game

CARDS = GAMES["cards"]
FISH = GAMES["fish"]
GREED_TRAP = CARDS.rules.start(Row([3, 9, 1, 2]))


def net_gain(comparison, side):
    """Return the worth of the cells that `side` gains in the tried branch, less that of the cells that it loses."""
    deal = comparison.position.deal
    change = comparison.change(side)
    return sum(deal[cell] for cell in change.gained) - sum(deal[cell] for cell in change.lost)


def numbers_in(text):
    plain_text = text.replace(",", "").replace("−", "-")
    return [int(number) for number in re.findall(r"[-+]?\d+", plain_text)]


@each_game
@given(data=st.data())
def test_what_changes_hands_adds_up_to_what_was_lost(game, data):
    position, _ = draw_moves(data, game.rules.start(data.draw(deals(game))), most=4)
    side = position.turn
    if side is None:
        return
    move = data.draw(st.sampled_from(position.moves()))
    comparison = compare_moves(game, position, move, Monitor(), UNLIMITED)
    best = game.solver.outcome(position, Monitor())
    tried = game.solver.outcome(position.play(comparison.tried.line.moves[0]), Monitor())
    amount_lost = best.lead(side) - tried.lead(side)
    own_gain = net_gain(comparison, side)
    rival_gain = net_gain(comparison, rival(side))

    assert comparison.loss.amount == amount_lost
    assert comparison.loss.exact
    assert comparison.loss.changes_result == (tried.winner != best.winner)
    assert rival_gain - own_gain == amount_lost
    if amount_lost:
        assert numbers_in(comparison.ledger_text(comparison.ledger()))[-3:] == [own_gain, rival_gain, amount_lost]


def test_a_comparison_gives_each_side_its_own_figure():
    position = position_line.load("floe:fish 6 6 1 1 6 5 5; moves @2 @4 @6").record.position
    comparison = compare_moves(FISH, position, "@5", Monitor(), UNLIMITED)
    assert comparison.ledger_text(comparison.ledger()).endswith("That is +0 for Orange and +5 for Blue: 5 in all.")


def test_a_comparison_of_moves_in_words():
    comparison = compare_moves(CARDS, GREED_TRAP, "L", Monitor(), UNLIMITED)
    assert comparison.headline() == "The 3 on the left loses 12; the 2 on the right wins"
    assert comparison.reply_sentence() == "Touka’s answer to “Left card” is the 9 on the left."
    assert (
        comparison.ledger_text(comparison.ledger())
        == "Kaneki loses the 9 and gains the 3. That is −6 for Kaneki and +6 for Touka: 12 in all."
    )


def test_a_comparison_with_greed_in_words():
    assert compare_greed(CARDS, GREED_TRAP, Monitor(), UNLIMITED).headline() == "Greed loses 12; best play wins"


def test_the_tempting_move_is_named_with_its_loss_and_its_answer():
    text = find_contrast(analyse(CARDS, GREED_TRAP, Monitor()), Monitor(), UNLIMITED).in_words()
    assert text == "The 3 on the left would be 12 worse. Touka’s answer to it is the 9 on the left."
