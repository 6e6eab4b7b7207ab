"""Steps through a line of play on a record of its own, which leaves the user's game as it is."""

from collections.abc import Iterator
from typing import NamedTuple

from core.cancelling import Monitor
from core.errors import IllegalMoveError
from core.model.evaluation import BestLine
from core.model.position import Position
from core.model.record import Record
from core.translation import tr
from desktop.solving import answers
from desktop.solving.worker import Priority
from desktop.state.activity import Activity, Wording
from desktop.state.aside import Aside
from desktop.state.own_game import OwnGame
from desktop.state.panel_texts import totals_in_words
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice


class _RecordedLine(NamedTuple):
    """A line of play, with a record that the user can step through."""

    line: BestLine
    record: Record  # It holds the line's moves.


class Preview(Aside):
    """An aside in which the user steps through the best line, or through a given one."""

    def __init__(
        self, under: Activity, position: Position, line: BestLine | None = None, heading: Wording | None = None
    ) -> None:
        """Preview `line` under `heading`, or by default the best line from the position."""
        super().__init__(under, position)
        self._line = line
        self._heading = heading
        self._is_ready = False

    def enter(self) -> None:
        """Have the solver find the best line if none was given, and record its moves, unless that is done."""
        if self._is_ready:
            return
        start = self._record.start
        given_line = self._line
        analysis = self.answers.analysis_of(start)

        def find_best_line(monitor: Monitor) -> BestLine:
            if analysis:  # Its line starts with the move that has been suggested.
                return analysis.best_line(monitor, answers.LINE_THINKING)
            return self.game.solver.best_line(start, monitor, answers.LINE_THINKING)

        def record_line(monitor: Monitor) -> Iterator[_RecordedLine | None]:
            line = given_line or find_best_line(monitor)
            record = Record(start)
            yield from record.main.extend_in_steps(start, line.moves)
            yield _RecordedLine(line, record)

        self.solver.submit(self, record_line, self._on_recorded, Priority.DETAIL)

    def _on_recorded(self, recorded: _RecordedLine) -> None:
        """Take the solver's line and record as the ones to step through, and have the page redrawn."""
        self._line = recorded.line
        self._record = recorded.record
        self._is_ready = True
        self.changed.emit()

    @property
    def _next_move(self) -> str | None:
        """The line's move after the cursor, or None at its end."""
        record = self._record
        return record.main.move(record.ply + 1) if record.ply < record.main.end else None

    def play(self, move: str) -> None:
        """Step on if `move` is the line's next move.

        For any other move, add the line so far and that move to the user's own game, and close. Raise
        IllegalMoveError instead if the preview lies on another activity.
        """
        move = self._record.position.read(move)
        under = self._under
        if move == self._next_move:
            self.step(1)
        elif isinstance(under, OwnGame):
            moves = [*self._record.moves_to(self._record.ply), move]
            under.add_moves(under.record.line, under.record.ply, moves)
            self.close()
        else:
            raise IllegalMoveError(tr("This only shows one line. Choose Next to go on with it."))

    # What it shows

    def show(self) -> Shown:
        """Return the board with the line's next move marked, and a text with the buttons Back and Next."""
        choices = (Choice(tr("‹ Back"), self.undo), Choice(tr("Next ›"), self.redo, primary=True))
        text = self._panel_text()._replace(heading=self._heading_text(), choices=choices)
        return self._shown(self._picture(), text, self._prompt())._replace(can_tint=True)

    def _picture(self) -> Picture:
        """Return the board with an arrow for the line's next move. It takes moves once the line is ready."""
        move = self._next_move
        picture = self._board_picture(move, takes_moves=self._is_ready)
        if picture.analysis and move and not picture.analysis.is_best(move):
            return picture._replace(analysis=None)  # Its labels would point at another move than the arrow does.
        return picture

    def _heading_text(self) -> str:
        """Return the given heading, or else "Best line", or "A likely line" for an estimate."""
        if self._heading:
            return self._heading()
        if self._line and not self._line.outcome.exact:
            return tr("A likely line")
        return tr("Best line")

    def _panel_text(self) -> PanelText:
        """Return how the line ends and what its next move does, or at its end the final score."""
        line = self._line
        move = self._next_move
        if line is None or move is None:
            return self._result_text()
        words = self.document.words
        position = self._record.position
        return PanelText(
            "",
            words.forecast_text(line.outcome),
            line.outcome.winner,
            detail=tr("At the end of this line: {scores}", scores=totals_in_words(words, line.totals)),
            advice=tr(
                "Next, {side}: {deed}",
                side=words.side_name(position.turn or 0),
                deed=words.move_as_action(position, move),
            ),
            reason=words.explain_move(position, move),
        )

    def _prompt(self) -> str:
        """Say how far into the line the cursor is, or that the line is not ready yet."""
        if not self._is_ready:
            return tr("Laying out the line…")
        record = self._record
        return tr("Preview: move {ply:,} of {end:,}. Your game is unchanged.", ply=record.ply, end=record.line.end)
