"""What an activity wants on the screen."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import NamedTuple

from core.model.deal import Deal
from core.model.evaluation import Outcome
from core.model.position import Board, BySide, Position, Step
from core.model.reason import Reason, SumLine
from core.study.analysis import Analysis
from core.translation import tr
from desktop.state.seats import Seat
from desktop.ui.choice import Choice


class NumberedMove(NamedTuple):
    """An arrow in a line of play that is drawn on the board."""

    step: Step
    position: Position  # This is the position before the move.
    is_good: bool | None = None  # It is None for the play that follows the move being judged.

    @property
    def side(self) -> int:
        """The side that makes the move."""
        return self.position.turn or 0


class Sketch(NamedTuple):
    """A reason that is drawn on a row. It takes the room of the shores."""

    reason: Reason | None  # It is None while the solver is still working it out.
    steps_shown: int | None = None  # None shows the finished picture.
    marked: NumberedMove | None = None  # This is the move that is being talked about.
    stake: range = range(0)  # These cells get a frame.


class Picture(NamedTuple):
    """A board, with all that is marked on it."""

    board: Board
    position: Position | None = None  # It is None unless moves may be made.
    analysis: Analysis | None = None  # It is None unless the moves' outcomes are shown.
    suggestion: Step | None = None  # The arrow shows this move, and Space plays it.
    owners: bytes | None = None  # For each cell, it holds the side whose colour the cell has.
    unplaced: BySide = ()  # This many pieces wait beside each player.
    sure_owners: bytes | None = None  # This part of `owners` is certain, where the rest is an estimate.
    last_move: Step | None = None
    earlier_moves: tuple[Step, ...] = ()  # These are the rest of the last round, with three or four sides.
    made_from: Deal | None = None  # Boards that are made from one deal keep the same scroll and zoom.
    # Where cells' names are optional, only these are shown. None shows all.
    shown_cell_names: Container[str] | None = None
    arrows: tuple[NumberedMove, ...] = ()
    sketch: Sketch | None = None
    is_diagram: bool = False  # If so, `owners` shades what is talked about, and nothing else is marked.
    waiting_side: int | None = None  # A person moves next for this side, while the computer thinks.
    # At the end of a game the board shows who took what. This is how the last move really left it.
    played_out: "Picture | None" = None
    seats: tuple[Seat, ...] = ()  # Only a board on a page has these.

    @property
    def as_played(self) -> "Picture":
        """The picture without any cells that have been put back to show who took them."""
        return self.played_out or self

    @property
    def liftable_side(self) -> int | None:
        """The side whose pieces can be lifted, or None if none can."""
        return self.position.turn if self.position else self.waiting_side


class PanelText(NamedTuple):
    """The contents of the result panel, from top to bottom."""

    heading: str  # This is the panel's small title.
    headline: str  # This is the main statement, in large type.
    side: int | None = None  # The headline has this side's colour.
    detail: str = ""
    advice: str = ""  # It says what to do next, in bold type.
    reason: str = ""  # It says why the advice is good.
    others: str = ""  # It names the next best moves.
    remark: str = ""  # It says how the last move ends, if that was a mistake.
    sums: Sequence[SumLine] = ()  # These stand under the detail, each in its side's colour.
    outcome: Outcome | None = None  # Its margin stands beside the rest as a large number, with the heading under it.
    choices: tuple[Choice, ...] = ()
    is_pending: bool = False  # The real text is on its way, so this one is not worth saying aloud.
    heading_choice: Choice | None = None  # This small button stands beside the heading.


class Pager(NamedTuple):
    """The way through the puzzles of a set, or the cases of a file."""

    text: str  # It says which page is in view, as in "Case 2 of 5".
    page: int  # It counts from 0.
    pages: int
    show: Callable[[int], object]  # It brings the page with that index into view.

    def page_turner(self, direction: int) -> Callable[[], object] | None:
        """Return a function that shows the next page (1) or the previous one (-1), or None if there is no such page."""
        page = self.page + direction
        if 0 <= page < self.pages:
            return partial(self.show, page)
        return None


class Shown(NamedTuple):
    """All that a page shows of an activity at one moment."""

    picture: Picture
    text: PanelText
    prompt: str  # If it is empty, the board says in its own words what to do.
    title: str  # It goes in the status bar and on exported pictures.
    can_undo: bool
    can_redo: bool
    can_tint: bool = False  # The cells may be coloured by the side that gets them.
    is_busy: bool = False  # The activity is about to make a move of its own.
    study_position: Position | None = None  # A lesson or Why? would start from it.
    study_refusal: str = ""  # It says, untranslated, why none may start.
    pager: Pager | None = None
    is_play_screen: bool = False  # The user's own game is under way, with its answers hidden.
    introduction: PanelText | None = None  # It stands in place of the move list while that is empty.
    is_finished: bool = False  # The line in view is played out, so it is for stepping through.
    winners: tuple[int, ...] = ()  # It is empty until the game is over.

    @property
    def refusal(self) -> str:
        """The reason why no move can be made, for a picture that takes none."""
        if self.picture.board.turn is None or not self.prompt:
            return tr("The game is over.")
        return self.prompt
