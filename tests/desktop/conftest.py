import gc

import pytest
from PySide6.QtCore import QEvent, QLocale, QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QApplication

from core.games.catalog import GAMES
from core.model.evaluation import Budget
from core.study import review
from desktop.board import stray_clicks
from desktop.solving import answers
from desktop.startup import app
from desktop.state import computer
from desktop.ui import language, speech, theme
from tests.desktop.user import User


@pytest.fixture(scope="session")
def floe_app(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    app.prepare(qapp)
    return qapp


@pytest.fixture
def launch(floe_app, qtbot, tmp_path, monkeypatch):
    """Starts windows that share one fresh user's settings and data."""
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "data"))
    monkeypatch.setattr(QLocale, "system", QLocale.c)
    monkeypatch.setattr(computer, "PAUSE_MS", 5)
    monkeypatch.setattr(stray_clicks, "guard_ms", lambda: 0)  # a test clicks sooner after a dialog than anyone can
    for pause in ("_AFTER_FOCUS_MS", "_AFTER_WINDOW_MS"):
        monkeypatch.setattr(speech, pause, 0)
    speech._speaker().news.clear()
    monkeypatch.setattr(answers, "THINKING", Budget(nodes=20_000, all_moves=True))
    monkeypatch.setattr(answers, "LINE_THINKING", Budget(nodes=20_000))
    monkeypatch.setattr(review, "BUDGET", Budget(nodes=10_000))
    quick = {key: level._replace(budget=Budget(nodes=2000)) for key, level in GAMES["hex"].levels.items()}
    monkeypatch.setattr(GAMES["hex"], "levels", quick)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    users = []

    def start(path=None, game=None):
        users.append(User(tmp_path, path, game))
        return users[-1]

    yield start
    for user in users:
        user.kill()
        user.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    unanswered = [answer for user in users for answer in user.unanswered]
    unexpected = [question for user in users for question in user.unexpected]
    users.clear()
    if theme.magnification() != 1:
        theme.magnify(1)
    language.apply("en")
    gc.collect()
    assert unanswered == [], "an expected dialog never came"
    assert unexpected == [], "a dialog came that the test did not expect"


@pytest.fixture
def user(launch):
    user = launch()
    user.bench.notice.hide()
    return user
