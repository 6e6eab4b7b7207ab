"""What every activity offers, with the behaviour of a plain analysis board as the default."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.errors import IllegalMoveError
from core.model.document import Document
from core.model.game import AnyGame
from core.model.position import Board, Position
from core.model.record import Line, Record
from core.study.analysis import Analysis
from core.translation import tr
from desktop.solving.answers import Answers
from desktop.solving.worker import Worker
from desktop.state import reports
from desktop.state.picture import Picture
from desktop.state.preferences import Preferences
from desktop.state.reports import Report
from desktop.ui.choice import Choice


class Context(NamedTuple):
    """What all of a game's activities share."""

    game: AnyGame
    answers: Answers
    solver: Worker
    preferences: Preferences


class Request(Enum):
    """What an activity's buttons ask for that it cannot do itself."""

    CLOSE = auto()  # go back to the activity that it began from
    BACK_TO_GAME = auto()
    SOLVE = auto()
    THINK_LONGER = auto()
    PLAY_SUGGESTION = auto()
    PREVIEW = auto()
    RETRY = auto()
    NEXT_MISTAKE = auto()
    MISTAKE = auto()  # at the cursor
    WHY = auto()  # was the last move a mistake
    WHY_NOT = auto()  # another move than the suggestion
    TABLE = auto()
    TREE = auto()
    GREED = auto()
    COLLECT = auto()
    LET_COMPUTER_MOVE = auto()
    SHOW_ANSWERS = auto()
    REMATCH = auto()
    NEW_GAME = auto()


class Pager(NamedTuple):
    """The way through the puzzles of a set, or the cases of a file."""

    text: str
    back: Callable[[], object] | None
    forward: Callable[[], object] | None


class Activity(QObject):
    changed = Signal()  # anything that is shown
    work_changed = Signal()  # anything that is autosaved
    refused = Signal(str)
    requested = Signal(object)  # a Request, or an Activity to take this one's place
    opened = Signal(object)  # an Activity to lie on top of this one

    reviews_whole_line = False  # or only the moves in view
    is_aside = False  # it only looks at the activity under it
    tints_owners = True  # when “Who gets what” is on
    pager: Pager | None = None

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.game, self.answers, self.solver, self.preferences = context

    @property
    def document(self) -> Document:
        """What the window's title names, and Save writes."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        """For the status bar and exported pictures."""
        return self.document.title

    @property
    def record(self) -> Record:
        """What the move list shows."""
        return self.document.record

    @property
    def position(self) -> Position | None:
        """None while the board is impossible."""
        return self.record.position

    @property
    def board(self) -> Board:
        return self.record.position.board()

    @property
    def shows_answers(self) -> bool:
        return self.preferences.is_on("answers") and not self.document.hides_answers

    @property
    def needs_analysis(self) -> bool:
        return self.shows_answers

    @property
    def is_allowed(self) -> bool:
        """False once it would give away what the user has since hidden."""
        return True

    @property
    def lesson_position(self) -> Position | None:
        """Where a lesson would start. None while one would give too much away."""
        return None

    @property
    def is_busy(self) -> bool:
        """Whether it is about to make a move of its own."""
        return False

    @property
    def suggested_move(self) -> str | None:
        """What the arrow shows, and Space plays."""
        return analysis.best_move if (analysis := self.shown_analysis) else None

    @property
    def shows_review(self) -> bool:
        return self.shows_answers

    @property
    def shown_analysis(self) -> Analysis | None:
        return self.answers.analysis if self.shows_answers else None

    @property
    def takes_moves(self) -> bool:
        return self.record.position.turn is not None

    @property
    def can_undo(self) -> bool:
        return self.record.ply > 0

    @property
    def can_redo(self) -> bool:
        return self.record.ply < self.record.line.end

    # What it wants shown

    def picture(self) -> Picture:
        record, position, move = self.record, self.record.position, self.suggested_move
        picture = Picture(
            self.board,
            position if self.takes_moves else None,
            self.shown_analysis,
            self.game.step(position, move) if move else None,
            unplaced=self.game.unplaced(position),
            last_move=self.game.step(*last) if (last := record.last_move) else None,
        )
        return self.with_owners(picture)

    def with_owners(self, picture: Picture) -> Picture:
        if not ((analysis := self.shown_analysis) and self.preferences.is_on("owners") and self.tints_owners):
            return picture
        self.answers.want_best_line()
        line = self.answers.best_line
        return picture._replace(owners=line and line.owners, sure_owners=self.game.sure_owners(analysis.position))

    def prompt(self) -> str:
        """Empty for the board's own words on what to do."""
        return ""

    def report(self) -> Report:
        analysis, heading = self.answers.analysis, tr("Best result")
        if self.record.position.turn is None:
            return reports.game_over_report(self.game, self.record.position)
        if not self.shows_answers:
            show = self.choice(tr("Show answers"), Request.SHOW_ANSWERS)
            return Report(heading, tr("Answers are hidden"), choices=(show,))
        if analysis is None and self.answers.stopped:
            return Report(heading, tr("Not solved"), choices=(self.choice(tr("Solve"), Request.SOLVE, primary=True),))
        return (
            reports.analysis_report(analysis, self.answers.contrast())
            if analysis
            else Report(heading, tr("Solving…"), is_pending=True)
        )

    def choice(self, label: str, request: Request, primary: bool = False, enabled: bool = True) -> Choice:
        return Choice(label, partial(self._request, request), primary, enabled)

    def _request(self, request: Request) -> None:
        self.requested.emit(request)

    def ask_for(self, other: "Activity") -> None:
        """It takes this one's place, unless the user has gone on to something else."""
        self.requested.emit(other)

    def open(self, other: "Activity") -> None:
        """It lies on top of this one until it is closed."""
        self.opened.emit(other)

    def take_over(self, moves: list[str], source: "Activity") -> bool:
        """Keep moves that were made from this position in `source`, if this is a game. Then `source` is done."""
        return False

    # What the user does

    def play(self, move: str) -> None:
        self.check_takes_moves()
        self.record.play(move)
        self.changed.emit()

    def check_takes_moves(self) -> None:
        if not self.takes_moves:
            raise IllegalMoveError(self.prompt() or tr("The game is over."))

    def go(self, ply: int, line: Line | None = None) -> None:
        self.record.go(ply, line)
        self.changed.emit()

    def step(self, plies: int) -> None:
        self.go(self.record.ply + plies)

    def undo(self) -> None:
        self.step(-1)

    def redo(self) -> None:
        self.step(1)

    def escape(self) -> None:
        self.requested.emit(Request.CLOSE)

    def skip_pause(self) -> None:
        """The user has touched the board, so whatever is delayed only to be easy to follow should happen now."""

    # What the controller tells it

    def enter(self) -> None:
        """It has come into view."""

    def leave(self) -> None:
        """It has gone out of view, for now or for good."""

    def on_reviewed(self) -> None:
        """More of the line in view has been reviewed."""
