"""A seeded random walk through the real window. FLOE_WALK_STEPS and FLOE_WALK_SEED make it longer, or another."""

import os
import random

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QMessageBox

from core.cancelling import Monitor
from core.study.opponent import HUMAN, LEVELS

KEYS = (
    "Space Space Space Left Right Right Home End Return Return Esc Tab Ctrl+Z Ctrl+Z Ctrl+Y PgUp PgDown Ctrl+Home "
    "Ctrl+End Alt+Down Ctrl+Up Ctrl+Del Ctrl+1 Ctrl+2 Ctrl+E Del Insert 7 Shift+Left Ctrl+L Ctrl+M Ctrl+R Ctrl+U "
    "Ctrl+C Ctrl+V Ctrl+G Ctrl+= Ctrl+- Ctrl+0 Ctrl+K Ctrl+Shift+A Ctrl+Shift+W Ctrl+S Ctrl+N"
)


def test_a_random_walk_ends_with_the_scene_matching_the_record(user, solver_gate):
    draw = random.Random(os.environ.get("FLOE_WALK_SEED", "1"))
    files = [
        user.write({"game": "fish", "row": [1, 3, 2, 2, 3, 2, 1], "moves": ["@2"]}, "short.floe"),
        user.write({"game": "cards", "row": [3, -9, 1, 2, 8]}, "cards.floe"),
        user.write(" ".join(str(draw.randint(0, 10**12)) for _ in range(60)), "long.txt"),
        user.write("2\n1\n5\n2\n1 -2", "cases.txt"),
        user.write("9\n1 2 3 4", "miscounted.txt"),
    ]

    def close_dialogs():
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif isinstance(dialog := QApplication.activeModalWidget(), QMessageBox):
            draw.choice(dialog.buttons()).click()
        elif dialog:
            dialog.accept() if hasattr(dialog, "confirm") else dialog.reject()

    def somewhere():
        if draw.random() < 0.8 and user.scene.places:
            return user.point(draw.choice(list(user.scene.places)) + 1)
        return QPoint(draw.randrange(1, user.page.view.width()), draw.randrange(1, user.page.view.height()))

    def press_a_button():
        buttons = [
            b for b in user.window.centralWidget().findChildren(QAbstractButton) if b.isVisible() and not b.menu()
        ]
        draw.choice(buttons).click()

    def make_a_move():
        offers = [
            offer.move
            for offers in user.scene.offers.values()
            for offer in offers
            if offer.piece is None or offer.piece in user.scene.places
        ]
        if offers and user.scene.picture.position:
            user.make(draw.choice(offers))

    steps = {
        lambda: user.press(draw.choice(KEYS.split())): 14,
        lambda: user.click(somewhere()): 2,
        lambda: user.drag(somewhere(), somewhere()): 2,
        lambda: user.lift(somewhere(), somewhere()): 1,
        lambda: user.release(somewhere()): 1,
        make_a_move: 5,
        press_a_button: 3,
        lambda: user.click_move(draw.randrange(user.record.line.end + 1), draw.randrange(5)): 1,
        lambda: user.set_player(draw.randrange(2), draw.choice([HUMAN] * 6 + list(LEVELS))): 0.5,
        lambda: user.bench.commands.open_file(str(draw.choice(files))): 0.5,
        lambda: draw.choice([solver_gate.set, solver_gate.set, solver_gate.clear])(): 1,
    }
    closer = QTimer(interval=1)
    closer.timeout.connect(close_dialogs)
    closer.start()
    for _ in range(int(os.environ.get("FLOE_WALK_STEPS", "600"))):
        draw.choices(list(steps), list(steps.values()))[0]()
        QApplication.processEvents()
        user.assert_scene_matches_record()
    closer.stop()
    solver_gate.set()
    user.settle()
    user.assert_scene_matches_record()
    if analysis := user.controller.answers.analysis:
        assert analysis.margin == user.controller.game.margin(user.controller.activity.position, Monitor())
