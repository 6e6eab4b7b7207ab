"""The status bar: the row's size, and long work with its progress and Cancel."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from core.kernels import uncompiled
from core.translation import sentences, tr
from desktop.state.controller import Controller
from desktop.ui.speech import announce
from desktop.ui.widgets import Button, label

_POLL_MS = 250  # work shorter than this is never mentioned


class StatusBar(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._controller: Controller | None = None
        self._was_busy = False
        self._is_slow = bool(uncompiled())
        self.summary = label()
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.warning = label(name="fault", bold=True)  # it stays for as long as it is true
        self.work = label()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setMaximumWidth(160)
        self.bar.setAccessibleName(tr("Progress"))
        self.cancel = Button(tr("Cancel"), self._stop, "small")
        self.resume = Button(tr("Resume"), self._resume, "small")
        self.back, self.forward = Button(tr("‹ Previous"), name="small"), Button(tr("Next ›"), name="small")
        self.place = label()
        self.setContentsMargins(12, 0, 12, 0)
        self.addWidget(self.summary, 1)
        work = self.work, self.bar, self.cancel, self.resume
        for widget in (self.warning, *work, self.back, self.place, self.forward):
            self.addPermanentWidget(widget)
            widget.hide()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._show_work)
        self._standing = self._message = ""
        self._message_end = QTimer(self, singleShot=True)
        self._message_end.timeout.connect(partial(self.say, ""))

    def say(self, message: str, milliseconds: int = 0) -> None:
        """In place of the summary. Qt's own message is drawn over it, if it comes before the bar is on the screen."""
        self._message = message
        self.summary.setText(message or self._standing)
        announce(message)
        if milliseconds:
            self._message_end.start(milliseconds)
        else:
            self._message_end.stop()

    def warn(self, text: str) -> None:
        """Show a lasting warning, or with an empty text take it away."""
        self.warning.setText(text)
        self.warning.setVisible(bool(text))

    def refresh(self, controller: Controller) -> None:
        self._controller = controller
        self.setFixedHeight(self.cancel.sizeHint().height() + 6)
        shown = controller.shown
        parts = [shown.title, controller.game.words.size(shown.picture.board.deal)]
        if analysis := controller.activity.analysis:
            unsolved = tr("winner proved") if analysis.outcome.is_decided else tr("an estimate")
            parts.append(tr("solved exactly") if analysis.outcome.exact else unsolved)
        if shown.is_play_screen and (match := controller.activity.document.match).seating.is_duel:
            parts.append(
                tr("counts, unless you use Hint, Undo or the answers")
                if match.counts
                else tr("helped, so it does not count")
            )
        self._standing = " · ".join(filter(None, parts))
        self.summary.setText(self._message or self._standing)
        for widget in (self.back, self.place, self.forward):
            widget.setVisible(shown.pager is not None)
        if shown.pager:
            self.place.setText(shown.pager.text)
            for button, heading in ((self.back, -1), (self.forward, 1)):
                button.act = shown.pager.turn(heading)
                button.setEnabled(button.act is not None)
        if self.work.isVisible():  # so that it never says "solved" beside "Solving…"
            self._show_work()
        if not self._poll.isActive():
            self._poll.start()

    def _show_work(self) -> None:
        assert self._controller is not None
        solving, reviewing = self._controller.answers.progress, self._controller.reviewer.progress
        if self._controller.shown.is_play_screen:  # the review runs unseen
            reviewing = None
        progress = reviewing if solving is None else solving
        busy = progress is not None
        text = tr("Thinking…") if self._controller.answers.is_deepening else tr("Solving…")
        text = tr("Reviewing…") if solving is None else text
        slow = tr("Floe was installed without a C compiler, so this takes about 200 times longer.")
        self.work.setText(sentences(slow if self._is_slow else "", text))
        self.bar.setValue(round(100 * (progress or 0)))
        for widget in (self.work, self.bar, self.cancel):
            widget.setVisible(busy and self._was_busy)
        self.resume.setVisible(self._controller.reviewer.stopped and not busy)
        self._was_busy = busy
        if not busy and self._controller.solver.idle:
            self._poll.stop()

    def _stop(self) -> None:
        assert self._controller is not None
        self._controller.stop_solving()
        self._show_work()

    def _resume(self) -> None:
        assert self._controller is not None
        self._controller.resume_solving()
