"""How much is on the screen, and in what words."""

import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit

from core.games.catalog import GAMES
from core.games.hex.grid import CELL_NAMED, name_of
from desktop.games.hex.looks import FishCount, Tag, TileName
from tests.desktop.test_desktops import resize
from tests.desktop.test_hex import SMALL, tile


def test_the_first_screen_has_fourteen_controls_one_blue_button_and_six_menus(launch):
    user = launch()
    for blue in ("Play a game", "Play it (Space)"):
        controls = [
            each for kind in (QAbstractButton, QLineEdit) for each in user.window.findChildren(kind) if each.isVisible()
        ]
        assert len(controls) <= 14
        assert [each.text() for each in controls if each.property("primary")] == [blue]
        assert (user.headline, user.has_arrow) == ("Blue can win by 1", True)
        user.press("Esc")
    assert len(user.window.menuBar().actions()) == 6


def test_hex_labels_the_best_three_and_others_when_pointed_at_or_in_hand(launch):
    user = launch(game="hex")
    analysis = user.controller.answers.analysis
    best = {CELL_NAMED[move[1:]] for move in (analysis.best_move, *analysis.runners_up(2))}
    other = min(user.scene.targets.keys() - best)
    assert user.tags.keys() == best
    user.hover(other + 1)
    assert user.tags.keys() == best | {other}
    user.hover(user.tray())
    user.press(*["N"] * 30)
    assert user.tags.keys() == best | {user.scene.grip.focus}
    user.click(user.tray())
    assert len(user.tags) == 30


@pytest.mark.parametrize("target", ["a1", "b1", "a2", "c2", "a3", "b3"])
def test_the_gold_label_leaves_the_arrowhead_free_in_every_direction(user, target):
    rows = [
        [3 if name_of(8 * row + place) == target else 1 for place in range(width)]
        for row, width in enumerate((2, 3, 2))
    ]
    board = ["".join(map(str, row)).replace("1", ".") for row in rows]
    board[1] = f"{board[1][0]}1{board[1][2]}.1"
    user.open({"game": "hex", "board": board, "penguins": 1, "setup": {"first": ["b2"], "second": ["e2"]}})
    (label,), centre = user.sprites(Tag), user.scene.geometry.box(CELL_NAMED[target]).center()
    tip_side = user.scene.stage.sprites["arrowhead"].box.center()
    assert (label.look.best, label.box.contains(tip_side), label.box.contains(centre)) == (True, False, False)


def test_tile_names_are_optional_and_come_when_text_names_them(user):
    def named():
        return {sprite.look.name for sprite in user.sprites(TileName, FishCount)} - {""}

    user.open(SMALL)
    panel = user.page.result
    text = " ".join(each.text() for each in (panel.advice, panel.reason, panel.others))
    assert named() == {"e2", *re.findall(r"\b[a-h]\d\b", text)}
    user.press("Ctrl+Shift+A")
    assert named() == {"e2"}
    user.drag(tile("b1"), tile("d2"))
    assert named() == {"e2", "b1", "d2"}
    user.press("Ctrl+Shift+N")
    assert len(named()) == 13


@pytest.mark.parametrize("game", GAMES)
def test_no_notation_is_left_on_the_screen(launch, game):
    user, texts = launch(game=game), []
    for key in ("Space",) * 9 + ("Ctrl+Shift+L",):
        user.press(key)
        user.settle()
        model = user.page.moves.model
        texts += [each.text() for each in user.page.findChildren(QLabel) if each.isVisible()]
        texts += [*user.tags.values(), *(model.index(row, 1).data() for row in range(model.rowCount()))]
    assert [text for text in texts if re.search(r"[@~]|\b[LR]\b|\d-\w|leads by", text)] == []


@pytest.mark.parametrize("size", [(700, 380), (1024, 640), (1920, 1080)])
@pytest.mark.parametrize(("game", "sides"), [("fish", 2), ("cards", 2), ("hex", 2), ("hex", 4)])
def test_the_table_fits_the_window(launch, game, sides, size):
    user = launch(game=game)
    user.new_game(*["human"] * sides, names=["W" * 24])
    resize(user, *size)
    page = user.page
    places = [
        each.geometry().translated(each.parentWidget().mapTo(page, page.rect().topLeft()))
        for each in (page.view, *page.players, page.moves, page.bar)
    ]
    assert user.window.size().toTuple() == size
    assert all(page.rect().contains(each) for each in places)
    assert not any(one.intersects(other) for number, one in enumerate(places) for other in places[:number])
    assert size[0] < 1024 or not user.scene.geometry.scrolls
    assert page.moves.table.height() >= 4 * page.moves.table.rowHeight(0)
