"""Works a real window as a person would, by mouse and key events.

A `place` is a point in the board's view, or else the number of a tile or card, counted from 1.
"""

import json
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.games.penguins.figures import tray_piece
from desktop.ui import speech
from desktop.window.main_window import MainWindow
from desktop.window.workbench import Workbench
from tests.support.window.events import (
    LEFT_BUTTON,
    activate,
    box_in_window,
    choose_file,
    click,
    click_button,
    seat,
    wait_until,
)
from tests.support.window.viewer import Viewer

WHEEL_NOTCH = 120  # Qt counts in eighths of a degree.


def _endless_job(monitor):
    while True:
        time.sleep(0.001)
        yield


class User(Viewer):
    def __init__(self, folder, path=None, game=None):
        """Start a window, as if for that file or game. `folder` takes the files that the test writes."""
        self.folder = folder
        self.unanswered = []  # These are the answers for the dialogs that are still to come.
        self.unexpected = []  # These describe the dialogs that had no answer, or whose answer failed.
        self.last_question = ""
        self.answering = QTimer(interval=1)
        self.answering.timeout.connect(self._answer_dialog)
        self.answering.start()
        self._seen_dialogs = set()
        self._held_workers = set()
        self.window = MainWindow()
        if not self.window.preferences.geometry:
            self.window.resize(1024, 640)
        self.window.show()
        super().__init__(self.window, Workbench(self.window, str(path) if path else None, game))
        self.bench.start()
        activate(self.window)
        self.settle()

    # Time

    def hold(self, worker):
        """Keep the solver or the disk busy, so that whatever is asked of it stays under way."""
        self._held_workers.add(worker)
        for lane in worker.lanes:
            worker.submit((self, lane), _endless_job, bool, priority=-1, lane=lane)

    def let_go_of(self, worker):
        self._held_workers.discard(worker)
        for lane in worker.lanes:
            worker.cancel((self, lane))

    def settle(self):
        """Wait until the solver, the disk and the computer are all done. A worker that is held is not waited for."""
        QApplication.processEvents()
        wait_until(lambda: self._is_solver_settled() and self._is_disk_settled())

    def _is_solver_settled(self):
        if self.bench.solver in self._held_workers:
            return True
        return self.bench.solver.is_idle and not self.controller.shown.is_busy

    def _is_disk_settled(self):
        if self.bench.disk in self._held_workers:
            return True
        return self.bench.disk.is_idle and not self.bench.workspace.opener.is_waiting_for_dialog

    def kill(self):
        """Stop the window as a killed process would stop, with nothing more written."""
        self.answering.stop()
        for timer in self.bench.autosaver.findChildren(QTimer):
            timer.stop()
        self.bench.workspace.opener.cancel()
        for controller in self.bench.controllers.values():
            controller.activity.leave()
        self.bench.solver.stop()
        self.bench.disk.stop()
        self.bench.autosaver.slot.unlock()
        self.window.hide()

    # Files

    def break_autosave(self):
        """Make every autosave fail, by putting a folder in the place of each file."""
        wait_until(lambda: self.bench.autosaver.is_up_to_date)
        for game_id in self.bench.controllers:
            path = Path(self.bench.autosaver.slot.path(game_id))
            path.unlink(missing_ok=True)
            path.mkdir()

    def write(self, contents, name="puzzle.floe"):
        """Write a text, or the fields of a .floe file, and return the path."""
        if not isinstance(contents, str):
            contents = json.dumps({"format": "floe", "version": 1} | contents)
        path = self.folder / name
        path.write_text(contents)
        return path

    def open(self, contents, name="puzzle.floe"):
        """Write a file as `write` does, open it, and return its path."""
        path = self.write(contents, name)
        self.bench.workspace.open_file(str(path))
        self.settle()
        return path

    def start(self, game, row, moves="", **fields):
        """Open a file of Penguins or Cards on that row, and return its path."""
        return self.open({"game": game, "row": row, "moves": moves.split(), **fields})

    # The mouse

    def point(self, number):
        """Return the middle of tile or card `number`, counted from 1."""
        return self.page.view.mapFromScene(self.scene.geometry.box(number - 1).center())

    def tray(self, side=None):
        """Return a point on the next penguin that a side has to place. The default is the side to move."""
        if side is None:
            side = self.scene.board.turn
        waiting = self.scene.artist.tray_sprites(self.scene.picture).get(tray_piece(side, 0))
        box = waiting.box if waiting else self.scene.geometry.tray_box(side, 0)
        return self.page.view.mapFromScene(box.center())

    def _point_of(self, place):
        return self.point(place) if isinstance(place, int) else place

    def click(self, place):
        activate(self.window)  # The click that activates a window is no move.
        QTest.mouseClick(self.page.view.viewport(), LEFT_BUTTON, pos=self._point_of(place))

    def lift(self, origin, target):
        """Press at one place and move to another, keeping the button down."""
        QTest.mousePress(self.page.view.viewport(), LEFT_BUTTON, pos=self._point_of(origin))
        QTest.mouseMove(self.page.view.viewport(), self._point_of(origin) + QPoint(0, -20))
        QTest.mouseMove(self.page.view.viewport(), self._point_of(target))

    def release(self, place):
        QTest.mouseRelease(self.page.view.viewport(), LEFT_BUTTON, pos=self._point_of(place))

    def drag(self, origin, target):
        target = self._point_of(target)
        self.lift(origin, target)
        self.release(target)

    def hover(self, place):
        QTest.mouseMove(self.window.windowHandle(), self.page.view.mapTo(self.window, self._point_of(place)))

    def turn_wheel(self, notches, modifiers=Qt.KeyboardModifier.NoModifier):
        point = QPointF(400, 200)
        angle = QPoint(0, round(WHEEL_NOTCH * notches))
        event = QWheelEvent(
            point, point, QPoint(), angle, Qt.MouseButton.NoButton, modifiers, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(self.page.view.viewport(), event)

    def make(self, move):
        """Make any move of any game, by dragging."""
        _, origin, target = self.scene.game.rules.step(self.controller.activity.position, move)
        if origin is None:
            self.drag(self.tray(), target + 1)
        elif origin == target:  # A card is taken by dragging it off the row.
            above_the_card = self.scene.geometry.box(origin).topLeft() + QPointF(9, -15)
            self.drag(origin + 1, self.page.view.mapFromScene(above_the_card))
        else:
            self.drag(origin + 1, target + 1)

    def play(self, *moves):
        """Make each move, and wait for the solver and the computer after it."""
        for move in moves:
            self.make(move)
            self.settle()

    def solve_puzzle(self):
        while self.controller.shown.picture.position:
            self.play(self.controller.answers.analysis.best_move)

    def choose(self, text):
        """Click the button whose label contains `text`, and wait for what follows."""
        click_button(self.window, text)
        self.settle()

    def click_move(self, ply, part="move"):
        """Click a part of an entry in the list of moves, such as its "alternatives"."""
        move_list = self.page.moves.move_list
        move_list.scrollTo(move_list.moves.index_of(ply))
        QTest.mouseClick(move_list.viewport(), LEFT_BUTTON, pos=getattr(move_list.places(ply), part).center())

    # Keys and menus

    def _regain_keyboard(self):
        """Activate the window after a dialog. With no window manager, a dialog does not hand the keyboard back."""
        active = QApplication.activeWindow()
        if active and not active.isVisible():
            QApplication.sendPostedEvents(active, QEvent.Type.DeferredDelete)
        if QApplication.activeWindow() is None:
            self.window.activateWindow()
            QTest.qWaitForWindowActive(self.window)

    def press(self, *keys):
        for key in keys:
            self._regain_keyboard()
            combination = QKeySequence(key)[0]
            receiver = QApplication.focusWidget() or self.window
            QTest.keyClick(receiver, combination.key(), combination.keyboardModifiers())

    def type(self, text):
        self._regain_keyboard()
        for character in text:
            QTest.keyClicks(QApplication.focusWidget(), character)

    def enter_row(self, text):
        """Type a text into the row field, and press Enter."""
        self.press("F6")
        self.type(text)
        self.press("Return")
        self.settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")
        self.settle()

    def trigger(self, command_id):
        """Choose a command from the menus."""
        self.bench.menus.actions[command_id].trigger()

    def choose_language(self, code):
        self.trigger(f"language {code}")
        self.settle()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def hear(self, *keys):
        """Press the keys, if any, and return what a screen reader is told."""
        sentences = []
        speaker = speech._speaker()
        speaker.say = lambda listener, text: sentences.append(text)
        try:
            self._regain_keyboard()
            if not keys:
                self._wait_for_speech(speaker)
            for key in keys:
                self.press(key)
                self._wait_for_speech(speaker)
        finally:
            del speaker.say
        return " ".join(sentences)

    def _wait_for_speech(self, speaker):
        for _ in range(4):  # The activity, the narrator and the speaker each wait a turn of the event loop.
            self.settle()
        wait_until(lambda: not speaker.queued_sentences)

    # Dialogs

    def will(self, *answers):
        """Queue answers for the next dialogs. Each is a button's text, a file's path, or a function of the dialog."""
        self.unanswered += answers

    def answer_no_dialogs(self):
        self.answering.stop()

    def set_player(self, side, player):
        def fill(dialog):
            seat(dialog, side, player)
            click(dialog.confirm)

        self.unanswered.insert(0, fill)
        self.press("Ctrl+Shift+P")

    def new_game(self, *players, names=(), board=None, own="", seed=""):
        """Start a game of the kind in view through the dialog. `own` is a deal to enter first, and play on."""
        if own:
            were_answers_on = self.bench.preferences.is_on("answers")
            self.enter_row(own)
            self.bench.preferences.set_switch("answers", were_answers_on)
            board = "in view"

        def fill(dialog):
            if len(dialog.side_count_choice.buttons) > 1:
                click(dialog.side_count_choice.buttons[str(len(players))])
            for side, player in enumerate(players):
                seat(dialog, side, player)
            for field, name in zip(dialog.seats.name_fields, names, strict=False):
                field.setText(name)
            dialog.seed_field.setText(seed)
            if board:
                click(dialog.board_kind.buttons[board])
            click(dialog.confirm)

        self.unanswered.insert(0, fill)
        self.press("Ctrl+N")
        self.settle()

    def _owns(self, dialog):
        ancestor = dialog
        while ancestor not in (None, self.window):
            ancestor = ancestor.parentWidget()
        return ancestor is not None

    def _answer_dialog(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog in self._seen_dialogs or not self._owns(dialog):
            return
        self._seen_dialogs.add(dialog)
        self.last_question = dialog.text() if hasattr(dialog, "text") else ""
        try:
            answer = self.unanswered.pop(0)
            if callable(answer):
                answer(dialog)
            elif isinstance(answer, str):
                click_button(dialog, answer)
            else:
                choose_file(dialog, answer)
        except Exception as error:  # Left open, the dialog would hang the test.
            self.unexpected.append(f"{dialog.windowTitle()} {self.last_question}: {error!r}")
            dialog.reject()

    # Pixels

    def assert_screen_matches_scene(self):
        """Check that nothing of an earlier frame is left on the board."""
        self.settle()
        wait_until(lambda: not self.scene.stage.is_animating)
        for _ in range(3):  # The scene, the view and the window each wait a turn of the event loop.
            QApplication.processEvents()
        on_screen = self.window.screen().grabWindow(self.window.winId()).toImage()
        drawn_afresh = self.window.grab().toImage().convertToFormat(on_screen.format())
        board = box_in_window(self.page.view)
        assert on_screen.copy(board) == drawn_afresh.copy(board)
