"""What the user wrote is never read as markup."""

import sys

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QLabel

from tests.support.window.examples import PENGUINS_ROW
from tests.support.window.stored import read_json


@pytest.mark.skipif(sys.platform == "win32", reason="names there cannot hold < or *")
def test_users_text_stays_plain(user):
    markup = "<img src=x><h1>big"
    user.open({"game": "fish", "row": PENGUINS_ROW, "title": markup, "comments": {"0": markup}}, "<h1>a[*].floe")
    assert user.window.windowHandle().title().startswith("<h1>a[*].floe")
    assert "&lt;img" in user.page.moves.model.index_of(0).data(Qt.ItemDataRole.ToolTipRole)
    user.click(1)
    user.open("1 2 3 <b>", "<i>.txt")
    formats = []

    def look(dialog):
        labels = user.window.findChildren(QLabel)
        formats.extend(label.textFormat() for label in labels if "<" in label.text())
        dialog.close()

    user.will(look)
    user.trigger("sample")
    assert formats == [Qt.TextFormat.PlainText] * 4


def test_names_are_text_wherever_they_are_shown_or_written(user):
    name = "<h1>{side}&amp;%1"
    user.press("Ctrl+2")
    user.new_game("human", "human", names=[name, "\tB\u202e\n"], own="9 1")
    assert user.prompt.splitlines()[0] == f"Your move, {name}"
    assert user.seats[1].name == "B"
    assert user.scene.description_at(QPointF(30, 30)).startswith(f"{name} has 0")
    user.click(1)
    user.click(2)
    assert user.headline == f"{name} wins by 8"
    assert "&lt;h1&gt;" in user.page.moves.model.index_of(1).data(3)
    assert {label.textFormat().name for label in user.window.findChildren(QLabel) if "<h1>" in label.text()} == {
        "PlainText"
    }
    user.will(user.folder / "game.floe", user.folder / "game.svg")
    user.press("Ctrl+S")
    user.trigger("export svg")
    assert read_json(user.folder / "game.floe")["names"][0] == name
    assert "&lt;h1&gt;{side}&amp;amp;%1 9" in (user.folder / "game.svg").read_text()
