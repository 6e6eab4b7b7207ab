"""A bug of Floe's own is reported, and costs no work."""

import sys

from desktop.startup import crashes


def test_an_unexpected_exception_is_logged_and_shown_and_the_game_survives(user, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crashes.install_exception_hook(user.bench.alarm)
    user.click(1)
    with monkeypatch.context() as patch:
        patch.setattr("core.files.position_line.of_record", lambda *_: 1 / 0)
        user.press("Ctrl+C")
    assert "ZeroDivisionError" in user.notice
    assert "Traceback" in (tmp_path / "data" / "errors.log").read_text()
    user.click(2)
    assert user.moves == ["@1", "@2"]
