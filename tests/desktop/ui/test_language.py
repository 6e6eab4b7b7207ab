"""Choosing the window's language, and what follows from the choice."""

import shutil
import sys

import pytest
from PySide6.QtGui import QKeySequence

import resources
from core.games.catalog import GAMES
from desktop.ui import language
from tests.support.window.events import box_in_window


def as_displayed(keys):
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS shows keys as symbols")
@pytest.mark.parametrize(
    ("names", "title", "keys"),
    [
        (["de-AT"], "Pinguine", "Strg+N"),
        (["ko-KR"], "펭귄", "Ctrl+N"),
        (["ru-RU"], "Пингвины", "Ctrl+N"),
        (["he-IL"], "Penguins", "Ctrl+N"),
        (["fr-FR", "de-DE"], "Pinguine", "Strg+N"),
        (["en-GB", "de-DE"], "Penguins", "Ctrl+N"),
    ],
)
def test_floe_and_qt_speak_the_first_of_the_systems_languages_that_floe_has(launch_in, names, title, keys):
    user = launch_in(*names)
    assert user.window.windowTitle().startswith(title)
    assert as_displayed("Ctrl+N") == keys
    assert user.window.isLeftToRight()


def test_a_chosen_language_comes_at_once_and_stays_and_no_work_is_lost(launch):
    user = launch()
    user.start("cards", [3, 9, 1, 2], "L")
    user.press("Ctrl+1", "Space", "Ctrl+E", "7")
    user.choose_language("de")
    assert user.bench.menus.actions["undo"].text() == "&Rückgängig"
    user.choose("Übernehmen")
    assert 7 in user.scene.board.deal.values
    user.press("Ctrl+Z")
    assert len(user.moves) == 1
    user.press("Ctrl+2")
    assert user.moves == ["L"]
    assert user.headline == "Touka kann mit +5 gewinnen"
    user.press("Ctrl+Q")
    user = launch()
    assert user.headline.startswith("Touka kann")
    user.choose_language("system")
    assert user.headline == "Touka can win by 5"
    assert as_displayed("Ctrl+N") == QKeySequence("Ctrl+N").toString()


def test_a_puzzle_of_a_set_goes_on_in_the_new_language(user):
    user.bench.workspace.opener.open_text("floe:cards 3 9 1 2\nfloe:cards 5 8 2 7 1 4", user.controller.game)
    user.press("Ctrl+PgDown")
    user.play("R")
    moves = user.moves
    user.choose_language("de")
    assert user.heading == "AUFGABE 2 VON 2"
    assert user.moves == moves
    assert user.document.title == "Aufgabe 2 von 2"
    assert moves[0] == "R"


def test_a_german_window_reads_a_pasted_point_as_thousands(launch_in):
    user = launch_in("de-DE", game="cards")
    user.bench.workspace.opener.open_text("1.000 2.500 7 12.000", user.controller.game)
    assert user.deal == [1000, 2500, 7, 12000]


@pytest.mark.parametrize(("name", "written"), [("de-DE", "1.234.000"), ("en-DE", "1.234.000"), ("en-US", "1,234,000")])
def test_numbers_are_written_and_read_as_the_locale_has_them(launch_in, name, written):
    user = launch_in(name)
    user.start("cards", [1_234_001, 1])
    assert written in user.headline
    user.press("Ctrl+E", "Home")
    user.type(written)
    user.press("Return")
    assert user.scene.board.deal[0] == 1_234_000


@pytest.mark.parametrize("game", GAMES)
def test_a_hebrew_window_is_mirrored_but_for_its_board(launch_in, game, tmp_path, monkeypatch):
    shutil.copy(resources.path("translations", "de.mo"), tmp_path / "he.mo")
    monkeypatch.setattr(language, "available_languages", lambda: ["en", "he"])
    monkeypatch.setattr(language, "_catalogue", lambda code: tmp_path / f"{code}.mo")
    user = launch_in("he-IL", game=game)
    assert user.window.isRightToLeft()
    assert user.page.result.isRightToLeft()
    assert user.page.view.isLeftToRight()
    assert user.field.isLeftToRight()
    assert not box_in_window(user.page.introduction).intersects(box_in_window(user.page.result))


def test_a_korean_toolbar_has_no_letters_for_alt(launch_in):
    assert launch_in("ko").bench.toolbar.buttons["practise"].text() == "연습"
