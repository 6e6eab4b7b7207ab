"""Helpers for the tests of a packaged or installed Floe, on Linux and under Wine."""

import json
from pathlib import Path

from tests.support.screen import OutsideWindow

# The judge's sample, whose margin is 0.
SAMPLE_INPUT = "7\n1 3 2 2 3 2 1\n"
SAMPLE_GAME = {"format": "floe", "version": 1, "game": "fish", "row": [1, 3, 2, 2, 3, 2, 1]}


def saved_moves(path):
    """Return the main line of a .floe file, or None if the file has none."""
    return json.loads(path.read_bytes()).get("moves")


def tray_and_sixth_tile(user, size):
    """Return where a window of that size has the waiting penguin and the sixth tile.

    `user` has the same game open in this process, since another process's window cannot be asked.
    """
    user.window.resize(size)
    user.settle()
    return [user.page.view.mapTo(user.window, point) for point in (user.tray(), user.point(6))]


def assert_speaks_german(process, display):
    """Check that Floe's own words are German in the title, and that Qt has loaded its German words too."""
    OutsideWindow(display, "Pinguine")
    assert "qtbase_de.qm" in Path(f"/proc/{process.pid}/maps").read_text()


def assert_exits_cleanly(process):
    """Wait for a process, and check that it prints nothing and exits with status 0."""
    output, errors = process.communicate(timeout=30)
    assert output == ""
    assert errors == ""
    assert process.returncode == 0


def windows_path(path):
    """Return the name that a Linux path has under Wine."""
    return "Z:" + str(path).replace("/", "\\")
