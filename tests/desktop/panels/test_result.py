"""The result panel's large number, and the words beside it."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from desktop.state.shown import PanelText
from tests.support.window.events import visible_children
from tests.support.window.examples import HEX_FOR_THREE
from tests.support.window.steps import resize


@pytest.mark.parametrize(
    ("row", "moves", "margin", "headline"),
    [
        ([3, 9, 1, 2], "", "+7", "Kaneki can win by 7"),
        ([3, 9, 1, 2], "R", "+7", "Kaneki can win by 7"),
        ([3, 9, 1, 2], "L", "−5", "Touka can win by 5"),
        ([5, 5], "", "0", "A tie, which goes to Touka"),
        ([5, 5], "L L", "0", "A tie, which goes to Touka"),
        ([1_234_567], "", "+1.23M", "Kaneki can win by 1,234,567"),
        ([-(10**12)], "", "−1tn", "Touka can win by 1,000,000,000,000"),
    ],
)
def test_the_signed_margin_is_the_largest_text_and_has_its_meaning_beside_it(user, row, moves, margin, headline):
    user.start("cards", row, moves)
    labels = sorted(visible_children(user.page.result, QLabel), key=lambda label: label.font().pointSizeF())
    assert labels[-1].text() == margin
    assert labels[-1].font().pointSizeF() > labels[-2].font().pointSizeF()
    assert labels[-1].width() >= labels[-1].sizeHint().width()
    assert user.headline == headline


def test_an_estimate_is_marked_as_one_and_three_sides_have_no_margin(hex_user):
    assert hex_user.margin.startswith("≈")
    assert hex_user.page.result.margin.caption.text().startswith("Estimate")
    assert hex_user.advice.startswith("Suggested: ")
    hex_user.open(HEX_FOR_THREE)
    assert hex_user.margin == ""


def test_the_size_of_the_type_does_not_depend_on_what_the_panel_showed_before(user):
    resize(user, 1024, 640)
    user.start("cards", [10, 14, 14, 3, 1, 8, 6, 17, 14, 13], "L L L R L R")
    panel = user.page.result
    text = user.controller.shown.text
    font = panel.reason.font()
    panel.refresh(PanelText(text.heading, "Solving…"))
    QApplication.processEvents()
    panel.refresh(text)
    assert panel.reason.font() == font
