"""Stepping through a line on a record of its own, which leaves the game as it is."""

from collections.abc import Iterator
from functools import partial

from core.cancelling import Monitor
from core.errors import IllegalMoveError
from core.model.evaluation import BestLine
from core.model.position import Position
from core.model.record import Record
from core.translation import tr, tr_later
from desktop.solving import answers
from desktop.solving.worker import Priority
from desktop.state.activities.activity import Activity, Aside
from desktop.state.activities.play import Play
from desktop.state.reports import totals_in_words
from desktop.state.shown import Report, Shown
from desktop.ui.choice import Choice


class Preview(Aside):
    """Of `line` under `heading`, or else of the best line."""

    def __init__(self, under: Activity, position: Position, line: BestLine | None = None, heading: str = "") -> None:
        super().__init__(under, position)
        self._line, self._heading = line, heading
        self._ready = False

    def enter(self) -> None:
        start, given = self._record.start, self._line
        analysis = self.answers.of(start)
        find = analysis.best_line if analysis else partial(self.game.solver.best_line, start)

        def lay_out(monitor: Monitor) -> Iterator[tuple[Record, BestLine] | None]:
            record, line = Record(start), given or find(monitor, answers.LINE_THINKING)
            yield from record.main.extend_in_steps(start, line.moves)
            yield record, line

        if not self._ready:
            self.solver.submit(self, lay_out, self._show, Priority.DETAIL)

    def _show(self, found: tuple[Record, BestLine]) -> None:
        (self._record, self._line), self._ready = found, True
        self.changed.emit()

    @property
    def _next_move(self) -> str | None:
        return self._record.main.move(self._record.ply + 1) if self._record.ply < self._record.main.end else None

    def play(self, move: str) -> None:
        """A move off the line is the user's own, so it joins their game."""
        move, under = self._record.position.read(move), self._under
        if move == self._next_move:
            self.step(1)
        elif isinstance(under, Play):
            under.add_moves(under.record.line, under.record.ply, [*self._record.moves_to(self._record.ply), move])
            self.escape()
        else:
            raise IllegalMoveError(tr("This only shows one line. Choose Next to go on with it."))

    def show(self) -> Shown:
        record, line, move, words = self._record, self._line, self._next_move, self.document.words
        picture = self._picture(move, takes_moves=self._ready)
        if picture.analysis and move and not picture.analysis.is_best(move):
            picture = picture._replace(analysis=None)
        report = self._result()
        if line and move:
            detail = tr("At the end of this line: {scores}", scores=totals_in_words(words, line.totals))
            side, deed = words.side(record.position.turn or 0), words.describe(record.position, move)
            advice, reason = tr("Next, {side}: {deed}", side=side, deed=deed), words.explain(record.position, move)
            report = Report("", words.forecast(line.outcome), line.outcome.winner, detail, advice, reason)
        is_likely = line and not line.outcome.exact
        heading = self._heading or (tr("A likely line") if is_likely else tr("Best line"))
        choices = Choice(tr("‹ Back"), self.undo), Choice(tr("Next ›"), self.redo, primary=True)
        text = tr_later("Preview: move {ply:,} of {end:,}. Your game is unchanged.")
        prompt = tr(text, ply=record.ply, end=record.line.end) if self._ready else tr("Laying out the line…")
        return self._shown(picture, report._replace(heading=heading, choices=choices), prompt)._replace(can_tint=True)
