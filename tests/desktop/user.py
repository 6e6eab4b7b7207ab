"""Works a real window as a person would: by mouse and key events, and by what is on the screen."""

import json
import time

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from core.model.game import SIDE_IDS
from desktop.window.main_window import MainWindow
from desktop.window.workbench import Workbench

LEFT_BUTTON = Qt.MouseButton.LeftButton


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        QApplication.processEvents()
        time.sleep(0.001)


def click_button(within, text):
    buttons = [b for b in within.findChildren(QAbstractButton) if b.isVisible() and text in b.text().replace("&", "")]
    assert buttons, f"no button says {text!r}"
    QApplication.processEvents()  # so that it is laid out
    QTest.mouseClick(buttons[0], LEFT_BUTTON)


class User:
    def __init__(self, folder, path=None, game=None):
        self.folder = folder
        self.unanswered = []
        self._answering = QTimer(interval=1)
        self._answering.timeout.connect(self._answer)
        self._dialogs = set()
        self.window = MainWindow()
        if not self.window.preferences.geometry:
            self.window.resize(1024, 640)
        self.window.show()
        self.bench = Workbench(self.window, path and str(path), game)
        self.bench.start()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()

    page = property(lambda self: self.bench.page)
    scene = property(lambda self: self.page.scene)
    controller = property(lambda self: self.page.controller)
    record = property(lambda self: self.controller.activity.record)
    headline = property(lambda self: self.page.result.headline.text())
    prompt = property(lambda self: self.page.prompt.text())

    @property
    def moves(self):
        return [self.record.line.move(ply) for ply in range(1, self.record.ply + 1)]

    @property
    def notice(self):
        notice = self.bench.notice
        return f"{notice.title.text()} {notice.text.text()}" if notice.isVisible() else ""

    def shown(self, kind):
        """The looks of one kind of sprite on the board, by their keys."""
        return {key[1]: sprite.look for key, sprite in self.scene.stage.sprites.items() if key[0] == kind}

    def settle(self):
        """Until the solver, the disk and the computer are all done."""
        bench = self.bench
        QApplication.processEvents()
        wait_until(lambda: bench.solver.idle and bench.disk.idle and not self.controller.home.thinking)

    def kill(self):
        """As a kill would leave it: nothing more is written."""
        self._answering.stop()
        for timer in self.bench.autosaver.findChildren(QTimer):
            timer.stop()
        for controller in self.bench.controllers.values():
            controller.activity.leave()
        self.bench.solver.stop()
        self.bench.disk.stop()
        self.bench.autosaver.slot.unlock()
        self.window.hide()

    # Files

    def write(self, contents, name="puzzle.floe"):
        path = self.folder / name
        path.write_text(
            contents if isinstance(contents, str) else json.dumps({"format": "floe", "version": 1} | contents)
        )
        return path

    def open(self, contents, name="puzzle.floe"):
        path = self.write(contents, name)
        self.bench.commands.open_file(str(path))
        self.settle()
        return path

    def start(self, game, row, moves="", **more):
        return self.open({"game": game, "row": row, "moves": moves.split(), **more})

    # Mouse and keys

    def point(self, number):
        """The middle of tile or card `number`, counted from 1."""
        return QPointF(self.scene.places[number - 1], self.scene.top + self.scene.cell_size[1] / 2).toPoint()

    def tray(self, side=None):
        slot = -1 - 2 * (self.scene.board.turn if side is None else side)
        return self.scene.stage.sprites["penguin", slot].at.toPoint() + QPoint(0, 30)

    def _at(self, place):
        return self.point(place) if isinstance(place, int) else place

    def click(self, place):
        QTest.mouseClick(self.page.view.viewport(), LEFT_BUTTON, pos=self._at(place))

    def lift(self, origin, to):
        QTest.mousePress(self.page.view.viewport(), LEFT_BUTTON, pos=self._at(origin))
        QTest.mouseMove(self.page.view.viewport(), self._at(origin) + QPoint(0, -20))
        QTest.mouseMove(self.page.view.viewport(), self._at(to))

    def release(self, place):
        QTest.mouseRelease(self.page.view.viewport(), LEFT_BUTTON, pos=self._at(place))

    def drag(self, origin, to):
        to = self._at(to)
        self.lift(origin, to)
        self.release(to)

    def make(self, move):
        """Any move of either game, by dragging."""
        span = self.scene.board.span
        if move in ("L", "R"):
            card = self.point(span.start + 1 if move == "L" else span.stop)
            self.drag(card, QPoint(card.x(), int(self.scene.top) - 15))
        elif move[0] == "@":
            self.drag(self.tray(), int(move[1:]))
        else:
            self.drag(*map(int, move.split("-")))

    def press(self, *keys):
        for key in keys:
            if QApplication.activeWindow() is None:  # with no window manager, a dialog does not hand it back
                self.window.activateWindow()
                QTest.qWaitForWindowActive(self.window)
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                QApplication.focusWidget() or self.window, combination.key(), combination.keyboardModifiers()
            )

    def type(self, text):
        for character in text:
            QTest.keyClicks(QApplication.focusWidget(), character)

    def choose(self, text):
        click_button(self.window, text)
        self.settle()

    def set_player(self, side, player):
        self.page.players[side].choices[player].trigger()

    def click_move(self, ply, column=1):
        table = self.page.moves.table
        table.scrollTo(index := table.model().index(ply, column))
        QTest.mouseClick(table.viewport(), LEFT_BUTTON, pos=table.visualRect(index).center())

    # Dialogs

    def will(self, *answers):
        """Answer the next dialogs: with a button's text, a file's path, or a function of the dialog."""
        self.unanswered += answers
        self._answering.start()

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog in self._dialogs or not self.unanswered:
            return
        self._dialogs.add(dialog)
        answer = self.unanswered.pop(0)
        self.last_question = dialog.text() if hasattr(dialog, "text") else ""
        if callable(answer):
            answer(dialog)
        elif isinstance(answer, str):
            click_button(dialog, answer)
        else:
            field = dialog.findChild(QLineEdit, "fileNameEdit")
            field.setText(str(answer))
            QTest.keyClick(field, Qt.Key.Key_Return)

    def assert_screen_matches_scene(self):
        """Nothing is left over from an earlier frame."""
        self.settle()
        wait_until(lambda: not self.scene.stage.moving)
        for _ in range(3):  # the scene, the view and the window each wait a turn
            QApplication.processEvents()
        on_screen = self.window.screen().grabWindow(self.window.winId()).toImage()
        afresh = self.window.grab().toImage().convertToFormat(on_screen.format())
        board = QRect(self.page.view.mapTo(self.window, QPoint()), self.page.view.size())
        assert on_screen.copy(board) == afresh.copy(board)

    def assert_scene_matches_record(self):
        activity, scene = self.controller.activity, self.scene
        board = activity.board
        assert scene.board == board
        in_view = [index for index in scene.places if index in board.span]
        cells = {
            index: getattr(look, "fish", getattr(look, "value", None))
            for index, look in self.shown("cell").items()
            if index in in_view
        }
        assert cells == {index: None if board.marks.get(index) == "holes" else board.row[index] for index in in_view}
        penguins = {tile: look.art for tile, look in self.shown("penguin").items() if tile in in_view}
        sides = {
            tile: SIDE_IDS.index(mark) for tile, mark in board.marks.items() if mark in SIDE_IDS and tile in in_view
        }
        assert penguins == {tile: scene.styles[side].art for tile, side in sides.items()}
        if analysis := scene.picture.analysis:
            assert analysis.position == activity.position
        assert self.page.moves.model.rowCount() == self.record.line.end + 1
