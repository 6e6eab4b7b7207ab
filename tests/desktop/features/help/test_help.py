"""The pages of rules."""

import pytest

from core.games.catalog import GAMES, ROW_GAMES
from desktop.features.help.pages import HelpPage


@pytest.mark.parametrize("game", ROW_GAMES)
def test_the_rules_have_pictures_and_lead_to_an_example(launch, game):
    user = launch(game=game)
    user.press("F1")
    assert user.window.findChild(HelpPage).browser.toHtml().count("<img") >= 2
    user.choose("an example")
    assert tuple(user.scene.board.deal.values) == GAMES[game].dealer.sample


def test_the_rules_of_hex_have_pictures(hex_user):
    hex_user.press("F1")
    assert hex_user.window.findChild(HelpPage).browser.toHtml().count("<img") == 3
