"""Opening, dropping and pasting."""

import os

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tests.support.window.examples import CARDS_ROW, PENGUINS_ROW


def test_open_offers_the_cases_and_switches_to_the_game_that_can_read_them(user):
    def pick(dialog):
        dialog.cases.setCurrentRow(1)
        dialog.confirm.click()

    user.will(user.write("2\n2\n5 5\n3\n1 5 2\n", "greed.txt"), pick)
    user.press("Ctrl+O")
    assert user.controller.game.id == "cards"
    assert user.deal == [1, 5, 2]


def test_a_bad_file_leaves_the_game_untouched(user):
    user.click(2)
    user.open("7\n1 2 3 4 5 6 1o", "typo.txt")
    assert "Line 2" in user.notice
    assert "--" not in user.notice
    user.press("Space")
    user.settle()
    assert user.moves[0] == "@2"
    assert len(user.moves) == 2


@pytest.mark.parametrize(
    ("text", "choice", "row"),
    [
        ("9\n1\n2\n3\n4", "Read as 9 1 2 3 4", [9, 1, 2, 3, 4]),
        ("4 1 2 3 4", "Read as 1 2 3 4", [1, 2, 3, 4]),
        ("4 1 2 3 4", "Read as 4 1 2 3 4", [4, 1, 2, 3, 4]),
        ("6 1 9 2\n5 8 3 7", "Read as 6 1 9 2 5 8 3 7", [6, 1, 9, 2, 5, 8, 3, 7]),
        ("1,200 3,400", "Read as 1 200 3 400", [1, 200, 3, 400]),
        ("1,200 3,400 5 6", "Read as 1200 3400", [1200, 3400, 5, 6]),
    ],
)
def test_a_doubt_is_settled_with_one_click(user, text, choice, row):
    before = user.deal
    user.open(text, "row.txt")
    assert user.deal == before
    user.choose(choice)
    assert user.deal == row


def test_a_pasted_column_is_asked_about_unless_its_heading_names_the_values(user):
    QApplication.clipboard().setText("4\n1\n3\n2\n2")
    user.press("Ctrl+V")
    assert "[4 1 3 2 2] or [1 3 2 2]" in user.notice
    QApplication.clipboard().setText("Fish\n4\n1\n3\n2\n2")
    user.press("Ctrl+V")
    assert user.deal == [4, 1, 3, 2, 2]
    assert user.notice == ""


def test_lines_with_no_count_can_be_opened_as_cases(user):
    def pick(dialog):
        dialog.cases.setCurrentRow(1)
        dialog.confirm.click()

    user.open("6 1 9 2\n5 8 3 7 4", "rows.txt")
    user.will(pick)
    user.choose("Read as 2 cases")
    assert user.controller.game.id == "fish"
    assert user.deal == [5, 8, 3, 7, 4]


def test_the_window_says_which_numbers_it_skipped(user):
    user.open("Eingabe\n4\n6 1 9 2\nAusgabe\n4", "page.txt")
    assert user.deal == [6, 1, 9, 2]
    assert "line 5" in user.notice


def test_a_dropped_file_opens_and_is_listed_as_recent(user):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(user.write("5,6,7,8", "a & b.CSV")))])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPointF(400, 300), *how), QDropEvent(QPointF(400, 300), *how)):
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()
    assert user.deal == [5, 6, 7, 8]
    user.trigger("sample")
    user.bench.menus.recent.aboutToShow.emit()
    (recent,) = user.bench.menus.recent.actions()
    assert recent.text().startswith("a && b.CSV")
    recent.trigger()
    assert user.deal == [5, 6, 7, 8]


def test_copy_and_paste_carry_a_position_as_one_line(user):
    user.start("fish", PENGUINS_ROW, "@2 @5")
    user.press("Ctrl+C", "Ctrl+2")
    assert QApplication.clipboard().text() == "floe:fish 1 3 2 2 3 2 1; moves @2 @5"
    user.press("Ctrl+V")
    assert user.moves == ["@2", "@5"]
    assert user.document.file.path is None


@pytest.mark.skipif(os.name == "nt", reason="names there are always Unicode")
def test_a_recent_file_whose_name_is_not_utf_8_opens(user):
    user.open("5 6 7 8", os.fsdecode(b"caf\xe9.txt"))
    user.start("fish", CARDS_ROW)
    user.bench.menus.recent.aboutToShow.emit()
    user.bench.menus.recent.actions()[1].trigger()
    assert user.deal == [5, 6, 7, 8]


@pytest.mark.parametrize("text", ["5 6 7 8", "4 1 2 3 4"])
def test_a_row_that_is_pasted_over_a_game_against_the_computer_is_solved(user, text):
    user.new_game("human", "strong")
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V")
    if user.notice:
        user.choose("Read as 1 2 3 4")
    assert len(user.deal) == 4
    assert user.document.match.seating.players == ("human", "human")
    user.settle()
    assert user.margin != ""


def test_a_judges_cases_have_next_and_previous(user):
    user.will(lambda dialog: dialog.confirm.click())
    user.open("2\n2\n5 5\n3\n1 5 2\n", "greed.txt")
    user.press("Ctrl+PgDown")
    assert user.deal == [1, 5, 2]
    assert not user.bench.status.forward.isEnabled()
