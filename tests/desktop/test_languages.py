"""The window in German, Korean and Russian."""

import re
import shutil
import sys
from gettext import NullTranslations

import pytest
from PySide6.QtCore import QLocale, QPoint, QRect
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QMenu, QScrollArea, QWidget

import resources
from core.games.catalog import GAMES
from core.translation import Language, use_language
from desktop.ui import language
from tests.desktop.test_desktops import place
from tests.desktop.tour import GAMES_WITH_A_MISTAKE, Tour

TRANSLATED = ["de", "ko", "ru"]


@pytest.fixture
def launch_in(launch, monkeypatch):
    """On a desktop whose user reads those languages, the first best."""

    def start(*names, game=None):
        system = QLocale(names[0])
        system.uiLanguages = lambda: names
        monkeypatch.setattr(QLocale, "system", lambda: system)
        return launch(game=game)

    return start


def native(keys):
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
    assert native("Ctrl+N") == keys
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
    assert (user.moves, user.headline) == (["L"], "Touka kann mit +5 gewinnen")
    user.press("Ctrl+Q")
    user = launch()
    assert user.headline.startswith("Touka kann")
    user.choose_language("system")
    assert (user.headline, native("Ctrl+N")) == ("Touka can win by 5", QKeySequence("Ctrl+N").toString())


def test_a_puzzle_of_a_set_goes_on_in_the_new_language(user):
    user.bench.workspace.opener.open_text("floe:cards 3 9 1 2\nfloe:cards 5 8 2 7 1 4", user.controller.game)
    user.press("Ctrl+PgDown")
    user.make("R")
    user.settle()
    moves = user.moves
    user.choose_language("de")
    assert (user.page.result.heading.text(), user.moves) == ("AUFGABE 2 VON 2", moves)
    assert user.document.title == "Aufgabe 2 von 2" and moves[0] == "R"


@pytest.mark.parametrize("game", GAMES)
def test_no_english_is_left_after_a_change_of_language_on_any_screen(launch, game):
    def look(name, window):
        if window is user.window and not user.bench.notice.isVisible():
            activity = user.controller.activity
            user.choose_language("ru")
            assert user.controller.activity is activity, name
            texts = (each.text() for each in window.findChildren(QLabel) if each.isVisible())
            left.extend(text for text in texts if re.search("[A-Za-z]{4}", re.sub(r"Ctrl|\S*\.floe", "", text)))
            user.choose_language("en")

    user, left = launch(game=game), []
    tour = Tour(user, game, look)
    user.bench.notice.hide()
    user.open({"game": game} | GAMES_WITH_A_MISTAKE[game])
    tour.studies()
    tour.editor("editor")
    tour.puzzles()
    tour.play_out()
    tour.do("mistake")
    tour.look("review")
    tour.choose(0)
    tour.look("retry")
    assert left == []


def test_a_german_window_reads_a_pasted_point_as_thousands(launch_in):
    user = launch_in("de-DE", game="cards")
    user.bench.workspace.opener.open_text("1.000 2.500 7 12.000", user.controller.game)
    assert list(user.scene.board.deal.values) == [1000, 2500, 7, 12000]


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
    monkeypatch.setattr(language, "available", lambda: ["en", "he"])
    monkeypatch.setattr(language, "_catalogue", lambda code: tmp_path / f"{code}.mo")
    user = launch_in("he-IL", game=game)
    first, second = user.page.players
    assert user.window.isRightToLeft() and user.page.result.isRightToLeft()
    assert user.page.view.isLeftToRight()
    assert place(first).x() < place(second).x()
    assert not place(user.bench.notice).intersects(place(user.page.result))


@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_no_two_entries_of_a_menu_share_an_alt_key(launch_in, code):
    bar = launch_in(code).window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        keys = [key.upper() for action in menu.actions() for key in re.findall(r"&(\w)", action.text())]
        keys += "MPT" if menu is bar else ""  # which open submenus
        assert len(keys) == len(set(keys)), [action.text() for action in menu.actions()]


class Shouting(NullTranslations):
    def gettext(self, text):
        return re.sub(r"\{[^}]*\}|[a-z]+", lambda word: word[0] if "{" in word[0] else word[0].upper(), text)

    def pgettext(self, context, text):
        return self.gettext(text)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


@pytest.mark.parametrize("game", GAMES)
def test_all_text_on_every_screen_is_translated(launch, game, monkeypatch):
    def look(name, window):
        for widget in window.findChildren(QWidget):
            shown = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
            texts.update([shown, widget.accessibleName(), *(action.text() for action in widget.actions())])

    texts = set()
    monkeypatch.setattr(language, "apply", lambda _: use_language(Language(Shouting())))
    Tour(launch(game=game), game, look).run()
    use_language(Language())
    assert len(texts) > 200
    names = r"\b[a-h][1-8]\b|puzzle\.floe|Floe.*|\w+ \((German|Korean|Russian)\)|English"
    assert [text for text in texts if re.search("[a-z]", re.sub(names, "", text))] == []


def clipped(window):
    """The texts that are cut, by their own widget or by one around it. A panel may scroll, but only downwards."""
    for widget in window.findChildren(QWidget):
        if not (widget.isVisible() and isinstance(widget, QLabel | QAbstractButton) and widget.window() is window):
            continue
        if isinstance(widget, QLabel) and widget.wordWrap():
            is_cut = widget.heightForWidth(widget.width()) > widget.height()
        else:
            is_cut = widget.width() < widget.sizeHint().width()
        around, scrolls = widget, False
        while around is not window:
            around = around.parentWidget()
            scrolls |= isinstance(around.parentWidget(), QScrollArea)
            box = QRect(widget.mapTo(around, QPoint()), widget.size())
            is_cut |= box.right() >= around.width() or (box.bottom() >= around.height() and not scrolls)
        if is_cut and widget.text():
            yield widget.text()
    for field in window.findChildren(QLineEdit):
        if field.isVisible() and field.fontMetrics().horizontalAdvance(field.placeholderText()) > field.width() - 8:
            yield field.placeholderText()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_no_screen_clips_at_1024_by_640(launch_in, code, game):
    def look(name, window):
        found.extend((name, text) for text in clipped(window))
        toolbar = user.bench.toolbar
        found.extend((name, each.text()) for each in toolbar.actions() if not toolbar.widgetForAction(each).isVisible())
        assert window.width() <= 1024 and window.height() <= 640, name

    user, found = launch_in(code, game=game), []
    Tour(user, game, look).run()
    assert found == []
