"""Enter in dialogs and help pages."""

import pytest
from PySide6.QtWidgets import QApplication

from desktop.features.help.pages import HelpPage
from tests.support.window.events import wait_until
from tests.support.window.steps import will_answer_by_keys

MOST_TAB_STOPS = 200


def tab_until(user, condition):
    for _ in range(MOST_TAB_STOPS):
        user.press("Tab")
        if condition():
            return
    raise AssertionError("Tab never got there")


@pytest.mark.parametrize("opener", ["Ctrl+N", "Ctrl+Shift+P"])
def test_enter_confirms_once_the_focus_has_passed_cancel(user, opener):
    def answer(dialog):
        wait_until(dialog.isActiveWindow)
        tab_until(user, dialog.cancel.hasFocus)
        tab_until(user, lambda: not QApplication.focusWidget().inherits("QPushButton"))
        user.press("Return")
        results.append(dialog.result())

    results = []
    user.will(answer)
    user.press(opener)
    assert results == [1]


def test_enter_in_a_help_page_presses_no_button_that_the_focus_has_passed(user):
    user.press("F1")
    page = user.window.findChild(HelpPage)
    wait_until(page.isActiveWindow)
    user.press(*["Tab"] * (len(page.choices.buttons) + 1))
    assert page.browser.hasFocus()
    user.press("Return")
    assert page.isVisible()


def test_enter_on_cancel_cancels(user):
    before = user.record
    will_answer_by_keys(user, "Tab", "Return")
    user.press("Ctrl+N")
    user.settle()
    assert user.record is before
