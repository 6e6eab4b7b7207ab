"""Tours of every screen in every language: all is translated, and nothing is clipped."""

import re
from gettext import NullTranslations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QScrollArea, QWidget

from core.games.catalog import GAMES
from core.translation import Language, use_language
from desktop.ui import language
from tests.support.window.examples import TRANSLATED_LANGUAGES
from tests.support.window.tour import GAMES_WITH_A_MISTAKE, Tour


class Shouting(NullTranslations):
    def gettext(self, text):
        return re.sub(r"\{[^}]*\}|[a-z]+", lambda word: word[0] if "{" in word[0] else word[0].upper(), text)

    def pgettext(self, context, text):
        return self.gettext(text)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def clipped_texts(window):
    """The texts that are cut, by their own widget or by one around it. A panel may scroll, but only downwards."""
    for widget in window.findChildren(QWidget):
        if not (widget.isVisible() and isinstance(widget, QLabel | QAbstractButton) and widget.window() is window):
            continue
        if isinstance(widget, QLabel) and widget.wordWrap():
            is_cut = widget.heightForWidth(widget.width()) > widget.height()
        else:
            is_cut = widget.width() < widget.sizeHint().width()
        around = widget
        scrolls = False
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
def test_no_english_is_left_after_a_change_of_language_on_any_screen(launch, game):
    def look(name, window):
        if window is user.window and not user.bench.notice.isVisible():
            activity = user.controller.activity
            user.choose_language("ru")
            assert user.controller.activity is activity, name
            texts = (each.text() for each in window.findChildren(QLabel) if each.isVisible())
            left.extend(text for text in texts if re.search("[A-Za-z]{4}", re.sub(r"Ctrl|\S*\.floe", "", text)))
            user.choose_language("en")

    user = launch(game=game)
    left = []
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


@pytest.mark.parametrize("game", GAMES)
def test_all_text_on_every_screen_is_translated(launch, game, monkeypatch):
    def look(name, window):
        for widget in window.findChildren(QWidget):
            shown = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
            texts.update([shown, widget.accessibleName(), *(action.text() for action in widget.actions())])

    texts = set()
    monkeypatch.setattr(language, "apply", lambda _: use_language(Language(Shouting())))
    Tour(launch(game=game), game, look).visit_everything()
    use_language(Language())
    assert len(texts) > 200
    names = r"\b[a-h][1-8]\b|puzzle\.floe|Floe.*|\w+ \((German|Korean|Russian)\)|English"
    assert [text for text in texts if re.search("[a-z]", re.sub(names, "", text))] == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", ["en", *TRANSLATED_LANGUAGES])
def test_no_screen_clips_at_1024_by_640(launch_in, code, game):
    def look(name, window):
        found.extend((name, text) for text in clipped_texts(window))
        toolbar = user.bench.toolbar
        found.extend((name, each.text()) for each in toolbar.actions() if not toolbar.widgetForAction(each).isVisible())
        assert window.width() <= 1024, name
        assert window.height() <= 640, name

    user = launch_in(code, game=game)
    found = []
    Tour(user, game, look).visit_everything()
    assert found == []
