"""Tells a screen reader what has changed on a page, and on request all that is on it."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from core.model.record import Record
from core.translation import sentences, tr
from desktop.board.view import BoardView
from desktop.state.controller import Controller
from desktop.state.panel_texts import diagram_in_words, move_in_words
from desktop.state.seats import seats_at
from desktop.ui.speech import announce


class Narrator(QObject):
    def __init__(self, controller: Controller, page: QWidget, view: BoardView, move_list: QWidget) -> None:
        super().__init__(view)
        self._controller, self._page, self._view, self._move_list = controller, page, view, move_list
        self._told: dict[str, object] = {}
        self._cursor: tuple[Record | None, int] = None, 0
        self._read: tuple[list[str], int] = [], 0  # the parts of the board, and the one to read next
        # One command can pass through several states, and only the last is news.
        self._settled = QTimer(self, singleShot=True, interval=0)
        self._settled.timeout.connect(self._tell_news)

    def note_change(self) -> None:
        self._settled.start()

    def begin_again(self) -> None:
        """For a page that comes back into view."""
        self._told.clear()
        self.note_change()

    def _say(self, *texts: str) -> None:
        for text in texts:
            announce(text)

    # News

    def _tell_news(self) -> None:
        """Each thing once: the move, what to do next, the report when it is ready, and its buttons."""
        if not self._page.isVisible():
            return
        activity, shown, prompt = self._controller.activity, self._controller.shown, self._prompt
        news = {"move": self._move(), "prompt": "" if shown.is_busy else prompt}
        if not (shown.text.is_pending or shown.is_busy or (activity.analysis and activity.answers.is_deepening)):
            news |= self._report()
        news |= {"enter": self._enter()}
        if self._told.get("position") != activity.position and not self._controller.is_editing:
            self._told |= {"position": activity.position, "prompt": None, "advice": None, "enter": None}
        fresh = [text for part, text in news.items() if text != self._told.get(part)]
        self._told |= news
        record, ply = self._cursor
        self._cursor = activity.record, activity.record.ply
        if record is activity.record and record.ply < ply and self._controller.is_playing:
            fresh.insert(0, tr("Back to an earlier move.") if record.ply else tr("Back at the start."))
        self._say(*(text for text in fresh if text == prompt or text not in prompt))

    @property
    def _prompt(self) -> str:
        return self._controller.shown.prompt or self._view.hand.spoken_instruction()

    def _move(self) -> str:
        """The list tells of its own rows, and a diagram of its own arrows."""
        activity = self._controller.activity
        if self._move_list.hasFocus() or self._controller.shown.picture.arrows:
            return ""
        return move_in_words(activity.document, activity.record.line, activity.record.ply)

    def _report(self) -> dict[str, str]:
        """In the middle of a game or an edit, only what a glance would take in."""
        picture, text, *_ = self._controller.shown
        if self._controller.is_editing or (self._controller.is_playing and picture.board.turn is not None):
            buttons = self._buttons if self._controller.is_editing or self._controller.shown.is_play_screen else ""
            return {"heading": "", "headline": text.headline, "advice": self._advice, "buttons": buttons}
        return {
            "heading": text.heading,
            "headline": text.headline,
            "detail": text.detail,
            "advice": self._advice,
            "reason": text.reason,
            "diagram": diagram_in_words(self._controller.activity.document.words, picture),
            "buttons": self._buttons,
        }

    @property
    def _advice(self) -> str:
        """With the way that its arrow points."""
        picture, text, *_ = self._controller.shown
        if not (text.advice and (step := picture.suggestion) and step.origin is not None):
            return text.advice
        course = self._controller.game.words.course(picture.board.deal, step.origin, step.target)
        return sentences(f"{text.advice.rstrip('.')}.", course)

    @property
    def _buttons(self) -> str:
        labels = [choice.label for choice in self._controller.shown.text.choices if choice.enabled]
        return tr("Buttons: {buttons}", buttons=", ".join(labels)) if labels else ""

    def _enter(self) -> str:
        has_keys = self._page.window().focusWidget() is self._page.focusProxy()
        button = self._view.enter_button() if has_keys else None
        return tr("Enter presses “{button}”.", button=button.accessibleName()) if button else ""

    # On request

    def read_board(self) -> None:
        """A part at a time: each request reads the next, while the board stays as it is."""
        activity, scene = self._controller.activity, self._view.board_scene
        cells = [cell for cell in scene.geometry.cells if cell in scene.board.span]
        parts = (
            activity.picture_in_words() or activity.document.words.survey(scene.board, cells) or [tr("It is empty.")]
        )
        number = self._read[1] % len(parts) if self._read[0] == parts else 0
        self._read = parts, number + 1
        self._say(parts[number], tr("Ask again for the next part.") if number == 0 and parts[1:] else "")

    def read_pieces(self) -> None:
        self._say(self._controller.activity.document.words.pieces(self._view.board_scene.board))

    def read_surroundings(self) -> None:
        scene, words = self._view.board_scene, self._controller.activity.document.words
        self._say(words.describe_cell(scene.board, scene.grip.focus), words.surroundings(scene.board, scene.grip.focus))

    def read_result(self) -> None:
        document, shown = self._controller.activity.document, self._controller.shown
        text, seats = shown.text, seats_at(document, shown.picture.board, shown.winners)
        self._say(tr("Score: {scores}", scores=document.words.scores(shown.picture.board.banked)), self._prompt)
        self._say(text.heading, text.headline, text.detail, self._advice, text.reason, text.others)
        self._say(diagram_in_words(document.words, shown.picture), self._buttons, self._enter())
        self._say(*(f"{seat.name}: {seat.roles[0]}" for seat in seats if seat.roles))
