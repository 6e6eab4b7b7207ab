"""The level that is offered next, after a game and on the ladder."""

import itertools
import time

import pytest

from core.games.catalog import GAMES
from desktop.storage import finished_games
from desktop.storage.ladder import Ladder
from tests.support.window.examples import LOST, WON
from tests.support.window.steps import offered_button, play_out, start_match
from tests.support.window.stored import entry


@pytest.fixture(autouse=True)
def a_minute_between_games(monkeypatch):
    minutes = itertools.count()
    usual = time.strftime
    monkeypatch.setattr(finished_games.time, "strftime", lambda form: usual(form, time.gmtime(60 * next(minutes))))


def test_a_win_offers_the_next_level_which_is_then_the_last_choice(user):
    start_match(user, *WON, "casual")
    play_out(user)
    assert offered_button(user) == "Play Strong"
    user.press("Return")
    user.settle()
    assert user.document.match.seating.players == ("human", "strong")
    assert user.is_on_play_screen
    assert user.moves == []
    assert len(user.record.start.deal) >= 10
    user.will("Start")
    user.press("Ctrl+N")
    user.settle()
    assert user.document.match.seating.players == ("human", "strong")


def test_two_losses_in_a_row_offer_the_level_below(user):
    offers = []
    for _ in range(2):
        start_match(user, *LOST, "perfect")
        play_out(user)
        offers.append(offered_button(user))
    assert offers == ["Rematch", "Play Strong"]


@pytest.mark.parametrize(
    ("games", "offer"),
    [
        ([("12", "won")], None),
        ([("1", "lost")] * 2, None),
        ([("strong", "won")], "9"),
        ([("4", "lost"), ("casual", "lost")], "3"),
        ([("5", "lost"), ("4", "lost")], None),
        ([("4", "lost"), ("4", "drawn"), ("4", "lost")], None),
        ([("4", "lost"), ("4", "won", "helped"), ("greedy", "won"), ("4", "lost")], "3"),
        ([("4", "won", "helped")], None),
        ([("greedy", "won")], None),
    ],
)
def test_what_is_offered_after_the_last_of_these_games(games, offer):
    entries = [entry(number, *game) for number, game in enumerate(games)][::-1]
    assert Ladder(GAMES["hex"], entries).offer_after(entries[0]) == offer


@pytest.mark.parametrize(
    ("games", "next_level"),
    [
        ([("3", "lost"), ("greedy", "won")], "1"),
        ([("2", "won"), ("7", "won"), ("9", "lost"), ("4", "won")], "8"),
        ([("12", "won")], "12"),
    ],
)
def test_the_next_level_is_above_the_highest_one_beaten(games, next_level):
    entries = [entry(number, *game) for number, game in enumerate(games)]
    assert Ladder(GAMES["hex"], entries).next_level == next_level
