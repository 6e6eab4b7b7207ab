"""What the panels say, and in what words."""

import re

import pytest
from PySide6.QtWidgets import QLabel

from core.games.catalog import GAMES
from core.games.hex.notation import rows_of
from tests.support.window.events import visible_children


@pytest.mark.parametrize("game", GAMES)
def test_no_notation_is_left_on_the_screen(launch, game):
    user = launch(game=game)
    texts = []
    for key in ("Space",) * 9 + ("Ctrl+Shift+L",):
        user.press(key)
        user.settle()
        texts += [label.text() for label in visible_children(user.page, QLabel) if label.text() != user.margin]
        texts += [*user.tags.values(), *(user.listed(ply).move for ply in range(user.record.line.end + 1))]
    assert [text for text in texts if re.search(r"[@~]|\b[LR]\b|\d-\w|leads by", text)] == []


def test_a_stuck_player_is_named(user):
    user.start("fish", [1] * 7, "@3 @1 @4 @2 4-5")
    user.play("5-6")
    assert "Orange is stuck, so Blue plays on alone" in user.prompt


def test_an_estimate_reads_as_one_everywhere_and_thinks_longer_when_asked(hex_user):
    panel = hex_user.page.result
    assert re.fullmatch(r"\w+ should win by about \d+|Too close to call", hex_user.headline)
    assert panel.heading.text().startswith("ESTIMATE")
    assert hex_user.bench.status.summary.text() == "60 tiles · an estimate"
    assert len(hex_user.tags) == 3
    for tag in hex_user.tags.values():
        assert re.fullmatch(r"\w+ by about \d+|Close to a draw", tag)
    depth = hex_user.controller.answers.analysis.depth
    for _ in range(2):
        hex_user.choose("Think longer")
    assert hex_user.controller.answers.analysis.depth > depth


def test_a_proved_winner_is_told_before_the_margin(hex_user):
    board = rows_of(hex_user.scene.board.deal)
    hex_user.open({"game": "hex", "board": board, "setup": {"first": ["a1"], "second": ["h8"], "banked": [0, 200]}})
    assert hex_user.headline.startswith("Orange can win, by about ")
    assert hex_user.heading == "WINNER PROVED, MARGIN ESTIMATED"
    assert [tag[:15] for tag in hex_user.tags.values()] == ["Orange by about"] * 3
