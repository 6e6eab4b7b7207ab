"""Tells a screen reader what has changed on a page, and on request all that is on it."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from core.translation import tr
from desktop.board.view import BoardView
from desktop.state.controller import Controller
from desktop.state.reports import move_in_words
from desktop.ui.speech import announce


class Narrator(QObject):
    def __init__(self, controller: Controller, page: QWidget, view: BoardView, move_list: QWidget) -> None:
        super().__init__(view)
        self._controller, self._page, self._view, self._move_list = controller, page, view, move_list
        self._told: dict[str, object] = {}
        # One command can pass through several states, and only the last is news.
        self._settled = QTimer(self, singleShot=True, interval=0)
        self._settled.timeout.connect(self._tell_news)

    def note_change(self) -> None:
        self._settled.start()

    def _tell_news(self) -> None:
        """Each thing once: the move, what to do next, and the report when it is ready."""
        if not self._page.isVisible():
            return
        activity, shown = self._controller.activity, self._controller.shown
        record, report, prompt = activity.record, shown.report, shown.prompt or self._view.hand.spoken_instruction()
        list_tells = self._move_list.hasFocus()
        move = "" if list_tells else move_in_words(activity.document, record.line, record.ply)
        news = {"move": move, "prompt": "" if shown.is_busy else prompt}
        if not (report.is_pending or shown.is_busy or (activity.analysis and activity.answers.is_deepening)):
            in_play = self._controller.playing and shown.picture.board.turn is not None
            news |= {"heading": "" if in_play else report.heading, "headline": report.headline, "advice": report.advice}
            news |= {} if in_play else {"detail": report.detail, "reason": report.reason}
        if self._told.get("position") != activity.position:
            self._told |= {"position": activity.position, "prompt": None, "advice": None}
        fresh = [text for part, text in news.items() if text != self._told.get(part)]
        self._told |= news
        for text in fresh:
            if text == prompt or text not in prompt:
                announce(self._view, text)

    def read_board(self) -> None:
        scene, board = self._view.board_scene, self._view.board_scene.board
        cells = (scene.game.words.describe_cell(board, cell) for cell in scene.geometry.cells if cell in board.span)
        announce(self._view, " ".join(cells))

    def read_result(self) -> None:
        picture, report, prompt, *_ = self._controller.shown
        words = self._controller.activity.document.words
        announce(self._view, tr("Score: {scores}", scores=words.scores(picture.board.banked)))
        for text in (prompt or self._view.hand.spoken_instruction(), report.heading, report.headline):
            announce(self._view, text)
        for text in (report.detail, report.advice, report.reason, report.others):
            announce(self._view, text)
