"""Stepping through a line on a record of its own, which leaves the game as it is."""

from collections.abc import Iterator

from core.cancelling import Monitor
from core.errors import IllegalMoveError
from core.model.evaluation import BestLine
from core.model.position import Position
from core.model.record import Record
from core.translation import tr
from desktop.solving import answers
from desktop.solving.worker import Priority
from desktop.state.activities.activity import Activity
from desktop.state.activities.aside import Aside
from desktop.state.picture import Picture
from desktop.state.reports import Report
from desktop.ui.choice import Choice


class Preview(Aside):
    """Of `line` under `heading`, or else of the best line."""

    def __init__(self, under: Activity, position: Position, line: BestLine | None = None, heading: str = "") -> None:
        super().__init__(under, position)
        self._line, self._heading = line, heading
        self._ready = False

    @property
    def takes_moves(self) -> bool:
        return self._ready and super().takes_moves

    def enter(self) -> None:
        game, start, given, budget = self.game, self._record.start, self._line, answers.LINE_THINKING
        analysis = self.answers.of(start)

        def lay_out(monitor: Monitor) -> Iterator[tuple[Record, BestLine] | None]:
            line = given or (
                analysis.best_line(monitor, budget) if analysis else game.best_line(start, monitor, budget)
            )
            record = Record(start)
            yield from record.main.extend_in_steps(start, line.moves)
            yield record, line

        if not self._ready:
            self.solver.submit(self, lay_out, self._show, Priority.DETAIL)

    def _show(self, found: tuple[Record, BestLine]) -> None:
        (self._record, self._line), self._ready = found, True
        self.changed.emit()

    @property
    def _next_move(self) -> str | None:
        return self._record.main.move(self._record.ply + 1) if self.can_redo else None

    def play(self, move: str) -> None:
        """A move off the line is the user's own, so it joins their game."""
        self.check_takes_moves()
        move = self._record.position.read(move)
        if move == self._next_move:
            self.step(1)
        elif not self.under.take_over([*self._record.main.moves[: self._record.ply], move], self):
            raise IllegalMoveError(tr("This only shows one line. Choose Next to go on with it."))

    @property
    def suggested_move(self) -> str | None:
        return self._next_move

    def picture(self) -> Picture:
        picture = super().picture()
        is_off_best = picture.analysis and self._next_move and not picture.analysis.is_best(self._next_move)
        return picture._replace(analysis=None) if is_off_best else picture

    def prompt(self) -> str:
        if not self._ready:
            return tr("Laying out the line…")
        text = tr("Preview: move {ply:,} of {end:,}. Your game is unchanged.")
        return text.format(ply=self._record.ply, end=self._record.line.end)

    def report(self) -> Report:
        choices = Choice(tr("‹ Back"), self.undo), Choice(tr("Next ›"), self.redo, primary=True), self.close_choice
        exact = self._line is None or self._line.exact
        heading = self._heading or (tr("Best line") if exact else tr("Likely line · estimate"))
        position, move = self._record.position, self._next_move
        if self._line is None or move is None:
            return super().report()._replace(heading=heading, choices=choices)
        first, second = self._line.totals
        end = self.game.final_outcome(self._record.main.position(self._record.main.end))._replace(exact=exact)
        detail = tr("This line ends {first:,} to {second:,}", first=first, second=second)
        advice = tr(
            "Next, {side}: {move}",
            side=self.game.side_name(position.turn or 0),
            move=self.game.describe(position, move),
        )
        reason = self.game.explain(position, move)
        return Report(heading, self.game.result(end), self.game.winner(end), detail, advice, reason, choices=choices)
