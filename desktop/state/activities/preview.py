"""Stepping through the best line on a record of its own, which leaves the game as it is."""

from collections.abc import Iterator

from core.cancelling import Monitor
from core.model.document import Document
from core.model.record import Record
from core.translation import tr
from desktop.solving import answers
from desktop.solving.worker import Priority
from desktop.state.activities.activity import Activity, Request
from desktop.state.activities.play import Play
from desktop.state.reports import Report
from desktop.ui.choice import Choice

_MOVES_A_STEP = 2000


class Preview(Activity):
    def __init__(self, play: Play) -> None:
        super().__init__(play.context)
        self._play = play
        self._record = Record(play.record.position)
        self._ready = False
        self._exact = True
        self.preferences.changed.connect(self._close_if_hidden)

    @property
    def document(self) -> Document:
        return self._play.document

    @property
    def record(self) -> Record:
        return self._record

    @property
    def takes_moves(self) -> bool:
        return self._ready and super().takes_moves

    def enter(self) -> None:
        game, start, budget = self.game, self._record.start, answers.LINE_THINKING
        analysis = self.answers.of(start)

        def lay_out(monitor: Monitor) -> Iterator[tuple[Record, bool] | None]:
            record, position = Record(start), start
            moves, _, _, exact = (
                analysis.best_line(monitor, budget) if analysis else game.best_line(start, monitor, budget)
            )
            for first in range(0, len(moves), _MOVES_A_STEP):
                position = record.main.extend(position, moves[first : first + _MOVES_A_STEP])
                yield None
            yield record, exact

        if not self._ready:
            self.solver.submit(self, lay_out, self._show, Priority.DETAIL)
        self._close_if_hidden()

    def leave(self) -> None:
        self.solver.cancel(self)

    def _close_if_hidden(self) -> None:
        if not self.shows_answers:
            self.requested.emit(Request.CLOSE)

    def _show(self, line: tuple[Record, bool]) -> None:
        (self._record, self._exact), self._ready = line, True
        self.changed.emit()

    def play(self, move: str) -> None:
        """A move off the line is the user's own, so it joins their game."""
        self.check_takes_moves()
        record, game = self._record, self._play.record
        move = record.position.read(move)
        if record.ply < record.main.end and move == record.main.move(record.ply + 1):
            self.step(1)
        else:
            self._play.add_moves(game.line, game.ply, [*record.main.moves[: record.ply], move])
            self.requested.emit(Request.BACK_TO_GAME)

    def prompt(self) -> str:
        if not self._ready:
            return tr("Laying out the best line…")
        text = tr("Preview of {line}: move {ply:,} of {end:,}. Your game is unchanged.")
        return text.format(
            line=tr("the best line") if self._exact else tr("a likely line"),
            ply=self._record.ply,
            end=self._record.line.end,
        )

    def report(self) -> Report:
        choices = (
            Choice(tr("‹ Back"), self.undo),
            Choice(tr("Next ›"), self.redo, primary=True),
            Choice(tr("Close preview (Esc)"), self.escape),
        )
        return (
            super()
            .report()
            ._replace(heading=tr("Best line") if self._exact else tr("Likely line · estimate"), choices=choices)
        )
