"""Today's puzzle, which is the same for everybody on one local date."""

from core.errors import FileError
from core.translation import join_sentences, tr, tr_count
from desktop.features.puzzles import bundled, clock
from desktop.features.puzzles.puzzle import Puzzle, begin_unsolved_puzzle
from desktop.features.puzzles.solved_days import SolvedDays
from desktop.state.activity import Context
from desktop.state.challenge import Phase
from desktop.state.shown import Shown
from desktop.ui.choice import Choice


def run_in_words(days: int) -> str:
    return tr_count("{count:,} day in a row", "{count:,} days in a row", days)


class DailyPuzzle(Puzzle):
    """The puzzle of the day on which it was opened. It counts for that day, even if it is solved after midnight."""

    def __init__(self, context: Context) -> None:
        day = clock.now().date()

        def heading() -> str:
            return tr("Today’s puzzle ({day})", day=day.isoformat())

        super().__init__(context, bundled.daily_puzzle(context.game.id, day).position, heading)
        self._day = day
        self._is_counted = day in SolvedDays(self.game.id)
        self._run = 0  # It is known once the user has solved the puzzle.
        self._storage_fault = ""

    def on_solved(self) -> None:
        """Store the day as solved, and count the run that it belongs to."""
        days = SolvedDays(self.game.id)
        try:
            days.add(self._day, clock.now())
        except FileError as error:
            self._storage_fault = str(error)
        else:
            self._run = days.current_run(clock.now())

    def go_on(self) -> None:
        """Begin the first numbered puzzle that is unsolved."""
        begin_unsolved_puzzle(self)

    def choices_while_unsolved(self) -> tuple[Choice, ...]:
        return ()

    def choices_when_solved(self) -> tuple[Choice, ...]:
        """Return the button that goes on, or after the move was shown the one for solving the puzzle unaided."""
        if self._run or self._is_counted:
            return super().choices_when_solved()
        return (Choice(tr("Solve it yourself"), lambda: self.begin(DailyPuzzle(self.context)), primary=True),)

    def show(self) -> Shown:
        """Add to a solved puzzle what it means for the run of days."""
        shown = super().show()
        if self.phase is not Phase.SOLVED:
            return shown
        return shown._replace(text=shown.text._replace(reason=self._run_text()))

    def _run_text(self) -> str:
        if self._storage_fault:
            return join_sentences(tr("Floe could not keep this day."), self._storage_fault)
        if self._run:
            return join_sentences(f"{run_in_words(self._run)}.", tr("There is a new puzzle tomorrow."))
        return "" if self._is_counted else tr("The day counts once you solve it without being shown a move.")
