"""The themes' colours and fonts."""

import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QColor, QStyleHints

from core.games.catalog import GAMES
from desktop.games.catalog import parts_of
from desktop.ui import theme
from tests.support.paths import ROOT
from tests.support.screen import virtual_display
from tests.support.window.fixtures import only_on_linux


def contrast(one, other):
    """Return the ratio of contrast between two colours, as WCAG defines it."""
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def luminance(name):
    colour = QColor(name)
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF())


def linear(channel):
    return ((channel + 0.055) / 1.055) ** 2.4


PRINT_FONT_SIZES = """
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QMenuBar
from desktop.startup.app import prepare
from desktop.ui import theme
from tests.support.screen import virtual_display
app = QApplication([])
print(QMenu().font().pointSize())
prepare(app)
for choice in ("light", "dark"):
    theme.apply(choice)
    for widget in (QLabel(), QMenu(), QMenuBar()):
        widget.ensurePolished()
        print(widget.font().pointSize())
"""


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_has_the_contrast_that_wcag_asks(colours):
    sides = [
        style.bright if colours.is_dark else style.deep
        for parts in map(parts_of, GAMES.values())
        for style in parts.artist.styles
    ]
    pairs = [(ink, colours.card) for ink in sides] + [("white", colours.accent), (colours.text, colours.button)]
    for ground in (colours.card, colours.selected, colours.window):
        pairs += [(ink, ground) for ink in (colours.text, colours.muted, colours.mistake, colours.link)]
    pairs += [
        (ink, parts.artist.background_colours[0])
        for parts in map(parts_of, GAMES.values())
        for ink in ("white", theme.GOLD)
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@only_on_linux
@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
def test_the_smallest_font_outlasts_the_theme(tmp_path, environment):
    """KDE, like Windows, has fonts of its own for menus."""
    (tmp_path / "kdeglobals").write_text("[General]\nfont=Sans,8\nmenuFont=Sans,8\n")
    kde = {"XDG_CURRENT_DESKTOP": "KDE", "KDE_SESSION_VERSION": "5", "XDG_CONFIG_HOME": str(tmp_path)}
    with virtual_display() as display:
        command = [sys.executable, "-c", PRINT_FONT_SIZES]
        sizes = subprocess.check_output(command, cwd=ROOT, env=environment | kde | {"DISPLAY": display}, text=True)
    assert sizes.split() == ["8"] + ["10"] * 6


def test_the_system_is_asked_for_a_frame_in_the_themes_colours(floe_app, monkeypatch):
    asked = []
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda _, scheme: asked.append(scheme.name))
    for choice in ("dark", "light", "system"):
        theme.apply(choice)
    assert asked == ["Dark", "Light", "Unknown"]
