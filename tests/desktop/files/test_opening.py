"""New, Open, Save, drop, paste and export."""

import json
import os
import shutil
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QLabel

ROW = [1, 3, 2, 2, 3, 2, 1]


def row_of(user):
    return list(user.scene.board.deal.values)


def test_new_makes_the_row_that_generate_makes(user):
    def fill(dialog):
        dialog.count.setValue(8)
        dialog.seed.setText("1")
        dialog.solve.click()

    user.will(fill)
    user.press("Ctrl+N")
    assert row_of(user) == [1, 3, 3, 1, 2, 2, 2, 3]


def test_a_typed_row_takes_no_count_and_its_faults_stay_in_the_dialog(user):
    faults = []

    def fill(dialog):
        for text in ("4 1 2 x", "1,200 3,400 5 6", "floe:cards 1 2", "4, 1, 2, 3, 5"):
            dialog.own.setText(text)
            dialog.confirm.click()
            faults.append(dialog.fault.text())

    user.will(fill)
    user.press("Ctrl+N")
    assert ('"x"' in faults[0], "more than one way" in faults[1], "one row" in faults[2]) == (True, True, True)
    assert row_of(user) == [4, 1, 2, 3, 5]


def test_open_offers_the_cases_and_switches_to_the_game_that_can_read_them(user):
    def pick(dialog):
        dialog.cases.setCurrentRow(1)
        dialog.confirm.click()

    user.will(user.write("2\n2\n5 5\n3\n1 5 2\n", "greed.txt"), pick)
    user.press("Ctrl+O")
    assert (user.controller.game.id, row_of(user)) == ("cards", [1, 5, 2])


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
    before = row_of(user)
    user.open(text, "row.txt")
    assert row_of(user) == before
    user.choose(choice)
    assert row_of(user) == row


def test_a_pasted_column_is_asked_about_unless_its_heading_names_the_values(user):
    QApplication.clipboard().setText("4\n1\n3\n2\n2")
    user.press("Ctrl+V")
    assert "[4 1 3 2 2] or [1 3 2 2]" in user.notice
    QApplication.clipboard().setText("Fish\n4\n1\n3\n2\n2")
    user.press("Ctrl+V")
    assert row_of(user) == [4, 1, 3, 2, 2]
    assert user.notice == ""


def test_lines_with_no_count_can_be_opened_as_cases(user):
    def pick(dialog):
        dialog.cases.setCurrentRow(1)
        dialog.confirm.click()

    user.open("6 1 9 2\n5 8 3 7 4", "rows.txt")
    user.will(pick)
    user.choose("Read as 2 cases")
    assert (user.controller.game.id, row_of(user)) == ("fish", [5, 8, 3, 7, 4])


def test_the_window_says_which_numbers_it_skipped(user):
    user.open("Eingabe\n4\n6 1 9 2\nAusgabe\n4", "page.txt")
    assert (row_of(user), "line 5" in user.notice) == ([6, 1, 9, 2], True)


def test_a_dropped_file_opens_and_is_listed_as_recent(user):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(user.write("5,6,7,8", "a & b.CSV")))])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPointF(400, 300), *how), QDropEvent(QPointF(400, 300), *how)):
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()
    assert row_of(user) == [5, 6, 7, 8]
    user.bench.menus.actions["sample"].trigger()
    user.bench.menus.recent.aboutToShow.emit()
    (recent,) = user.bench.menus.recent.actions()
    assert recent.text().startswith("a && b.CSV")
    recent.trigger()
    assert row_of(user) == [5, 6, 7, 8]


def test_copy_and_paste_carry_a_position_as_one_line(user):
    user.start("fish", ROW, "@2 @5")
    user.press("Ctrl+C", "Ctrl+2")
    assert QApplication.clipboard().text() == "floe:fish 1 3 2 2 3 2 1; moves @2 @5"
    user.press("Ctrl+V")
    assert (user.moves, user.document.file.path) == (["@2", "@5"], None)


@pytest.mark.parametrize(
    ("answer", "saved", "replaced"), [("Cancel", [], False), ("Don’t", [], True), ("Save", ["@2"], True)]
)
def test_nothing_unsaved_goes_without_asking(user, answer, saved, replaced):
    path = user.start("fish", ROW)
    user.click(2)
    assert user.window.isWindowModified()
    user.will(answer)
    user.open("5 6 7 8", "next.txt")
    assert (json.loads(path.read_text())["moves"], row_of(user) != ROW) == (saved, replaced)


def test_with_no_autosave_quit_asks_about_both_games_and_an_unaccepted_edit(user):
    user.break_autosave()
    user.click(1)
    user.press("Ctrl+2", "Ctrl+E", "Del")
    user.will("Don’t", "Cancel")
    user.press("Ctrl+Q")
    assert user.window.isVisible()
    assert "Penguins" in user.last_question


def test_save_never_writes_over_an_imported_text(user):
    text = user.open("7\n1 3 2 2 3 2 1", "row.txt")
    user.click(2)
    user.will(user.folder / "lesson.txt")
    user.press("Ctrl+S")
    assert text.read_text() == "7\n1 3 2 2 3 2 1"
    assert json.loads((user.folder / "lesson.txt.floe").read_text())["moves"] == ["@2"]
    assert not user.window.isWindowModified()


def test_a_file_changed_on_disk_prompts_first(user):
    path = user.start("fish", ROW)
    user.click(2)
    path.write_text("someone else's work")
    user.will("Cancel", "Overwrite")
    user.press("Ctrl+S")
    assert path.read_text() == "someone else's work"
    user.press("Ctrl+S")
    assert json.loads(path.read_text())["moves"] == ["@2"]


def test_a_failed_save_says_why_and_stays_unsaved(user):
    os.mkdir(user.folder / "stick")
    user.open({"game": "fish", "row": ROW}, "stick/game.floe")
    user.click(2)
    shutil.rmtree(user.folder / "stick")
    user.press("Ctrl+S")
    assert "No such file" in user.notice
    assert user.window.isWindowModified()


def test_exports(user):
    user.start("cards", [3, 9, 1, 2], title="<script>&\x01")
    for kind, name in (("row", "out.txt"), ("png", "out"), ("svg", "out.svg")):
        user.will(user.folder / name)
        user.bench.menus.actions[f"export {kind}"].trigger()
    assert (user.folder / "out.txt").read_text() == "1\n4\n3 9 1 2\n"
    assert QImage(str(user.folder / "out.png")).width() == 2 * user.page.view.width()
    texts = [element.text for element in ElementTree.parse(user.folder / "out.svg").findall(".//{*}text")]
    assert {"3", "9", "Kaneki +7"} < set(texts)
    assert any("<script>&" in text for text in texts)


@pytest.mark.skipif(sys.platform == "win32", reason="names there cannot hold < or *")
def test_users_text_stays_plain(user):
    markup = "<img src=x><h1>big"
    user.open({"game": "fish", "row": ROW, "title": markup, "comments": {"0": markup}}, "<h1>a[*].floe")
    assert user.window.windowHandle().title().startswith("<h1>a[*].floe")
    assert "&lt;img" in user.page.moves.model.index(0, 4).data(Qt.ItemDataRole.ToolTipRole)
    user.click(1)
    user.open("1 2 3 <b>", "<i>.txt")
    formats = []

    def look(dialog):
        labels = user.window.findChildren(QLabel)
        formats.extend(label.textFormat() for label in labels if "<" in label.text())
        dialog.close()

    user.will(look)
    user.bench.menus.actions["sample"].trigger()
    assert formats == [Qt.TextFormat.PlainText] * 4
