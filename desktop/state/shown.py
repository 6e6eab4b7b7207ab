"""What an activity wants on the screen."""

from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from core.model.deal import Deal
from core.model.position import Board, BySide, Position, Step
from core.study.analysis import Analysis
from core.translation import tr
from desktop.ui.choice import Choice


class NumberedMove(NamedTuple):
    """An arrow in a line of play that is drawn on the board."""

    step: Step
    position: Position  # before it
    is_good: bool | None = None  # None for the play that follows a move

    @property
    def side(self) -> int:
        return self.position.turn or 0


class Picture(NamedTuple):
    board: Board
    position: Position | None = None  # only if moves may be made
    analysis: Analysis | None = None  # only if its moves' outcomes are shown
    suggestion: Step | None = None  # what the arrow shows, and Space plays
    owners: bytes | None = None  # the side whose colour each cell has
    unplaced: BySide = ()  # the pieces that wait beside each player
    sure_owners: bytes | None = None  # where `owners` is partly an estimate, the part that is certain
    last_move: Step | None = None
    earlier_moves: tuple[Step, ...] = ()  # with three or four sides, the rest of the last round
    made_from: Deal | None = None  # boards made from one deal keep the same scroll and zoom
    named: Container[str] | None = None  # the cells that show their names, where that is optional; None for all
    arrows: tuple[NumberedMove, ...] = ()
    is_diagram: bool = False  # `owners` shades what is talked about, and nothing else is marked
    waiting_side: int | None = None  # the person who is next, while the computer thinks

    @property
    def side_at_hand(self) -> int | None:
        """The side whose pieces can be lifted."""
        return self.position.turn if self.position else self.waiting_side


class Report(NamedTuple):
    heading: str
    headline: str
    side: int | None = None  # whose colour the headline has
    detail: str = ""
    advice: str = ""
    reason: str = ""
    others: str = ""
    choices: tuple[Choice, ...] = ()
    is_pending: bool = False  # the answer is on its way, so this is not worth saying aloud
    aside: Choice | None = None  # a small button beside the heading


class Pager(NamedTuple):
    """The way through the puzzles of a set, or the cases of a file."""

    text: str
    page: int  # from 0
    pages: int
    show: Callable[[int], object]

    def turn(self, heading: int) -> Callable[[], object] | None:
        """None at that end."""
        return partial(self.show, self.page + heading) if 0 <= self.page + heading < self.pages else None


class Shown(NamedTuple):
    picture: Picture
    report: Report
    prompt: str  # empty for the board's own words on what to do
    title: str  # for the status bar and exported pictures
    can_undo: bool
    can_redo: bool
    can_tint: bool = False  # by who gets what
    is_busy: bool = False  # it is about to make a move of its own
    lesson: Position | None = None  # where one would start
    why_no_lesson: str = ""  # where one would give too much away
    pager: Pager | None = None
    table: tuple[Choice, ...] = ()  # the buttons of the screen for playing, if that is what is shown
    is_finished: bool = False  # the line in view is played out, so it is for stepping through
    winners: tuple[int, ...] = ()  # once the game is over

    @property
    def refusal(self) -> str:
        """Why no move can be made, while the picture takes none."""
        return self.prompt or tr("The game is over.")
