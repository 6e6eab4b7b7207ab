"""Working the Practise page, and a clock that a test can set."""

from datetime import datetime

import pytest
from PySide6.QtTest import QTest

from desktop.features.puzzles import clock
from tests.support.window.events import LEFT_BUTTON, click


@pytest.fixture
def set_clock(monkeypatch):
    """Return a function that sets the time, from a text such as "2027-01-04" or "2027-01-04T23:30+13:00"."""

    def set_time(text):
        moment = datetime.fromisoformat(text if "T" in text else f"{text}T12:00+00:00")
        monkeypatch.setattr(clock, "now", lambda: moment)

    return set_time


def open_page(user):
    """Open the Practise page by its key, and return its panel once that is filled."""
    user.press("Ctrl+Shift+U")
    user.settle()
    return user.page.full_page_panel


def take_offer(user, box):
    """Click the button of one of the three boxes."""
    click(box.choices.buttons[0])
    user.settle()


def solve_todays_puzzle(user):
    open_page(user)
    user.press("Return")
    user.settle()
    user.solve_puzzle()


def click_puzzle(user, row):
    grid = user.page.full_page_panel.grid
    QTest.mouseClick(grid.viewport(), LEFT_BUTTON, pos=grid.visualItemRect(grid.item(row)).center())
    user.settle()


def listed_puzzles(panel):
    """Return what a screen reader says of each puzzle on the page."""
    return [panel.grid.item(row).text() for row in range(panel.grid.count())]


def rungs_in_words(panel):
    return [rung.accessibleName() for rung in panel.ladder.rungs.values()]


def lose_at_cards(user, row="3 9 1 2"):
    """Lose a game of four cards to Perfect, by a mistake on the first move."""
    user.press("Ctrl+2")
    user.new_game("human", "perfect", own=row)
    user.play("L", "L")
