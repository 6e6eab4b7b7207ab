"""The preview of the best line, and two endings side by side."""

import pytest

from core.games.catalog import GAMES
from tests.support.window.examples import CARDS_ROW, GREED_TRAP, SIX_CARDS, as_a_result


def test_a_mistake_is_explained_and_either_line_played_out(user):
    user.start(*GREED_TRAP, "L L L L")
    user.press("Ctrl+M")
    user.settle()
    user.choose("Compare endings")
    panel = user.page.side_panel
    assert "loses 12" in user.headline
    assert [swatch.owner for swatch in panel.tried.ending.swatches] == [0, 1, 1, 0]
    assert [swatch.is_framed for swatch in panel.tried.ending.swatches] == [True, True, False, False]
    for view, end in (("tried", "Touka wins by 5"), ("best", "Kaneki wins by 7")):
        getattr(user.page.side_panel, view).play.click()
        user.settle()
        user.press("Space", "Ctrl+End")
        assert user.headline == end
        user.press("Esc")
    user.choose("Try again")
    assert user.headline == "Kaneki to move"
    assert user.controller.own_game.record.main.branches == {}


@pytest.mark.parametrize("game", GAMES)
def test_any_legal_move_can_be_asked_about(launch, game):
    user = launch(game=game)
    user.choose("Why?")
    move = next(move for move in reversed(user.record.position.moves()) if move != user.scene.picture.suggestion.move)
    user.play(move)
    assert user.scene.game.words.move_as_noun(user.record.position, move) in user.headline.lower()
    user.choose("Close")
    assert user.moves == []
    assert not user.controller.has_unsaved_work


def test_greed_plays_and_is_set_against_best_play(user):
    user.start(*GREED_TRAP, players=["greedy", "human"])
    assert user.moves == ["L"]
    user.press("Ctrl+Home", "Ctrl+Shift+G")
    user.settle()
    assert user.headline == "Greed loses 12; best play wins"


def test_a_preview_leaves_the_game_as_it_is(user):
    user.start(*SIX_CARDS)
    promised = user.headline
    user.press("Ctrl+L")
    user.settle()
    user.choose("Next")
    user.press("Ctrl+End")
    assert user.record.position.turn is None
    assert user.headline == as_a_result(promised)
    user.press("Esc")
    assert user.record.main.moves == []
    assert not user.controller.has_unsaved_work


def test_a_move_of_ones_own_in_a_preview_joins_the_game(user):
    user.start("cards", CARDS_ROW)
    user.press("Ctrl+L")
    user.settle()
    user.choose("Next")
    first = user.moves[0]
    other = {"L": "R", "R": "L"}[user.record.main.move(2)]
    user.make(other)
    assert user.controller.own_game.record.main.moves == [first, other]
