"""Works a real window as a person would: by mouse and key events, and by what is on the screen."""

import json
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from desktop.board.looks import Arrow, Figure, Pill, Ring
from desktop.features.play.celebration import Celebration
from desktop.games.hex.looks import SlideArrow, Tag
from desktop.ui import speech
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
    click(buttons[0])


def as_a_result(forecast):
    return forecast.replace("can win", "wins").replace("Heading for a", "A")


def click(button):
    QApplication.processEvents()  # so that it is laid out
    QTest.mouseClick(button, LEFT_BUTTON)


def seat(dialog, side, player):
    box = dialog.seats.players[side]
    QTest.keyClick(box, Qt.Key.Key_Home)
    for _ in range(box.findData(player)):
        QTest.keyClick(box, Qt.Key.Key_Down)
    assert box.currentData() == player


def choose_file(dialog, path):
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)


class User:
    def __init__(self, folder, path=None, game=None):
        self.folder = folder
        self.unanswered = []
        self.answering = QTimer(interval=1)
        self.answering.timeout.connect(self._answer)
        self.answering.start()
        self.unexpected = []
        self._dialogs = set()
        self._held = set()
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
    document = property(lambda self: self.controller.activity.document)
    headline = property(lambda self: self.page.result.headline.text())
    prompt = property(lambda self: self.page.prompt.text())

    @property
    def celebration(self):
        return next((each for each in self.page.findChildren(Celebration) if not each.isHidden()), None)

    @property
    def moves(self):
        return [self.record.line.move(ply) for ply in range(1, self.record.ply + 1)]

    @property
    def notice(self):
        notice = self.bench.notice
        return f"{notice.title.text()} {notice.text.text()}" if notice.isVisible() else ""

    # What is on the board, by how it looks and where it lies. Cells count from 0

    def sprites(self, *kinds):
        return [sprite for sprite in self.scene.stage.sprites.values() if isinstance(sprite.look, kinds)]

    def _by_cell(self, sprites):
        def cell(sprite):
            return self.scene.geometry.cell_at(sprite.at + QPointF(0, sprite.look.height / 2))

        return [(cell(sprite), sprite.look) for sprite in sprites if sprite.z < 30 and cell(sprite) is not None]

    @property
    def faces(self):
        """The tiles and cards."""
        return dict(self._by_cell(each for each in self.sprites(object) if hasattr(each.look, "owner")))

    @property
    def penguins(self):
        return {
            cell: look.art
            for cell, look in self._by_cell(s for s in self.sprites(Figure) if s.opacity == 1 and s.y > 14)
        }

    @property
    def pills(self):
        return self._by_cell(self.sprites(Pill))

    @property
    def tags(self):
        """Hex's labels, each as one line."""
        return {cell: look.text.replace("\n", " ") for cell, look in self._by_cell(self.sprites(Tag))}

    @property
    def is_on_play_screen(self):
        """On the screen for playing, with nothing of the answers in sight."""
        page = self.page
        return page.bar.isVisible() and not (
            page.result.isVisible() or page.graph.isVisible() or self.pills or self.tags
        )

    @property
    def lit(self):
        ringed = {cell for cell, look in self._by_cell(self.sprites(Ring)) if look.colour.endswith("7df0c0")}
        return ringed | {cell for cell, look in self.faces.items() if getattr(look, "is_lit", False)}

    @property
    def has_arrow(self):
        return bool(self.sprites(Arrow, SlideArrow))

    # Time

    def hold(self, worker):
        """Keep the solver or the disk busy, so that whatever is asked of it stays under way."""
        self._held.add(worker)
        for lane in worker.lanes:
            worker.submit((self, lane), lambda _: iter(lambda: time.sleep(0.001), 0), bool, priority=-1, lane=lane)

    def let_go_of(self, worker):
        self._held.discard(worker)
        for lane in worker.lanes:
            worker.cancel((self, lane))

    def settle(self):
        """Until the solver, the disk and the computer are all done."""
        bench = self.bench
        QApplication.processEvents()
        wait_until(
            lambda: (
                (bench.solver in self._held or (bench.solver.idle and not self.controller.shown.is_busy))
                and (bench.disk in self._held or (bench.disk.idle and not bench.workspace.opener.is_waiting))
            )
        )

    def kill(self):
        """As a kill would leave it: nothing more is written."""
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

    def break_autosave(self):
        """As a disk that has gone would: a folder takes the place of each file."""
        wait_until(lambda: self.bench.autosaver.is_up_to_date)
        for game in self.bench.controllers:
            (path := Path(self.bench.autosaver.slot.path(game))).unlink(missing_ok=True)
            path.mkdir()

    # Files

    def write(self, contents, name="puzzle.floe"):
        path = self.folder / name
        path.write_text(
            contents if isinstance(contents, str) else json.dumps({"format": "floe", "version": 1} | contents)
        )
        return path

    def open(self, contents, name="puzzle.floe"):
        path = self.write(contents, name)
        self.bench.workspace.open_file(str(path))
        self.settle()
        return path

    def start(self, game, row, moves="", **more):
        return self.open({"game": game, "row": row, "moves": moves.split(), **more})

    # Mouse and keys

    def point(self, number):
        """The middle of tile or card `number`, counted from 1."""
        return self.page.view.mapFromScene(self.scene.geometry.box(number - 1).center())

    def tray(self, side=None):
        place = self.scene.geometry.tray(self.scene.board.turn if side is None else side, 0)
        return self.page.view.mapFromScene(place + QPointF(0, 20))

    def _at(self, place):
        return self.point(place) if isinstance(place, int) else place

    def click(self, place):
        """In the active window, since the click that activates one is no move."""
        wait_until(lambda: self.window.isActiveWindow() or self.window.activateWindow())
        QTest.mouseClick(self.page.view.viewport(), LEFT_BUTTON, pos=self._at(place))

    def lift(self, origin, to):
        QTest.mousePress(self.page.view.viewport(), LEFT_BUTTON, pos=self._at(origin))
        QTest.mouseMove(self.page.view.viewport(), self._at(origin) + QPoint(0, -20))
        QTest.mouseMove(self.page.view.viewport(), self._at(to))

    def release(self, place):
        QTest.mouseRelease(self.page.view.viewport(), LEFT_BUTTON, pos=self._at(place))

    def turn_wheel(self, notches, modifiers=Qt.KeyboardModifier.NoModifier):
        at, turn = QPointF(400, 200), QPoint(0, round(120 * notches))
        wheel = QWheelEvent(
            at, at, QPoint(), turn, Qt.MouseButton.NoButton, modifiers, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(self.page.view.viewport(), wheel)

    def hover(self, place):
        QTest.mouseMove(self.window.windowHandle(), self.page.view.mapTo(self.window, self._at(place)))

    def drag(self, origin, to):
        to = self._at(to)
        self.lift(origin, to)
        self.release(to)

    def make(self, move):
        """Any move of any game, by dragging."""
        _, origin, target = self.scene.game.rules.step(self.controller.activity.position, move)
        if origin == target:
            self.drag(
                origin + 1, self.page.view.mapFromScene(self.scene.geometry.box(origin).topLeft() + QPointF(9, -15))
            )
        else:
            self.drag(self.tray() if origin is None else origin + 1, target + 1)

    def solve_puzzle(self):
        while self.controller.shown.picture.position:
            self.make(self.controller.answers.analysis.best_move)
            self.settle()

    def _take_the_keys(self):
        if (active := QApplication.activeWindow()) and not active.isVisible():  # a dialog that has just closed
            QApplication.sendPostedEvents(active, QEvent.Type.DeferredDelete)
        if QApplication.activeWindow() is None:  # with no window manager, a dialog does not hand it back
            self.window.activateWindow()
            QTest.qWaitForWindowActive(self.window)

    def press(self, *keys):
        for key in keys:
            self._take_the_keys()
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                QApplication.focusWidget() or self.window, combination.key(), combination.keyboardModifiers()
            )

    def hear(self, *keys):
        """What a screen reader is told after those keys."""
        said, speaker = [], speech._speaker()
        speaker.say = lambda listener, text: said.append(text)
        try:
            self._take_the_keys()
            for key in keys or [None]:
                self.press(*filter(None, [key]))
                for _ in range(4):  # the activity, the narrator and the speaker each wait a turn
                    self.settle()
                wait_until(lambda: not speaker.news)
        finally:
            del speaker.say
        return " ".join(said)

    def choose_language(self, code):
        self.bench.menus.actions[f"language {code}"].trigger()
        self.settle()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def type(self, text):
        for character in text:
            QTest.keyClicks(QApplication.focusWidget(), character)

    def choose(self, text):
        click_button(self.window, text)
        self.settle()

    def set_player(self, side, player):
        self.unanswered.insert(0, lambda dialog: (seat(dialog, side, player), click(dialog.confirm)))
        self.press("Ctrl+Shift+P")

    def new_game(self, *players, names=(), board=None, own="", seed=""):
        """Through the dialog, for the game in view."""

        def fill(dialog):
            if len(dialog.sides.buttons) > 1:
                click(dialog.sides.buttons[str(len(players))])
            for side, player in enumerate(players):
                seat(dialog, side, player)
            for field, text in (*zip(dialog.seats.names, names, strict=False), (dialog.own, own), (dialog.seed, seed)):
                field.setText(text)
            if board:
                click(dialog.board.buttons[board])
            click(dialog.confirm)

        self.unanswered.insert(0, fill)
        self.press("Ctrl+N")
        self.settle()

    def click_move(self, ply, column=1):
        table = self.page.moves.table
        table.scrollTo(index := table.model().index(ply, column))
        QTest.mouseClick(table.viewport(), LEFT_BUTTON, pos=table.visualRect(index).center())

    # Dialogs

    def will(self, *answers):
        """Answer the next dialogs: with a button's text, a file's path, or a function of the dialog."""
        self.unanswered += answers

    def answer_no_dialogs(self):
        self.answering.stop()

    def _owns(self, dialog):
        while dialog not in (None, self.window):
            dialog = dialog.parentWidget()
        return dialog is not None

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog in self._dialogs or not self._owns(dialog):
            return
        self._dialogs.add(dialog)
        self.last_question = dialog.text() if hasattr(dialog, "text") else ""
        try:
            answer = self.unanswered.pop(0)
            if callable(answer):
                answer(dialog)
            elif isinstance(answer, str):
                click_button(dialog, answer)
            else:
                choose_file(dialog, answer)
        except Exception as error:  # left open, the dialog would hang the test
            self.unexpected.append(f"{dialog.windowTitle()} {self.last_question}: {error!r}")
            dialog.reject()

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
        board = activity.show().picture.board
        assert scene.board == board
        if scene.grip.pointer is None:
            in_view = [cell for cell in scene.geometry.cells if cell in board.span]
            values = {cell: look.value for cell, look in self.faces.items()}
            tiles = [cell for cell in in_view if cell not in board.holes]
            assert values == {cell: board.deal[cell] for cell in tiles if board.deal[cell] or scene.game.id != "hex"}
            sides = {cell: side for cell in in_view if (side := board.pieces.get(cell)) is not None}
            assert self.penguins == {cell: scene.artist.styles[side].art for cell, side in sides.items()}
        if analysis := scene.picture.analysis:
            assert analysis.position == activity.position
        assert self.page.moves.model.rowCount() == self.record.line.end + 1
