"""What every activity offers, with the behaviour of a plain analysis board as the default."""

from enum import Enum, IntEnum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.model.document import Document
from core.model.game import AnyGame
from core.model.position import Position
from core.model.record import Line, Record
from core.study.analysis import Analysis
from core.translation import tr
from desktop.solving.answers import Answers
from desktop.solving.worker import Worker
from desktop.state import reports
from desktop.state.preferences import Preferences
from desktop.state.shown import Picture, Report, Shown
from desktop.ui.choice import Choice

ALL_STEPS = 1 << 30  # more than any line or lesson has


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
    WHY = auto()  # was the last move a mistake
    WHY_NOT = auto()  # another move than the suggestion
    TABLE = auto()
    TREE = auto()
    GREED = auto()
    COLLECT = auto()
    SHOW_ANSWERS = auto()
    HINT = auto()
    RESIGN = auto()
    REMATCH = auto()
    OFFERED_LEVEL = auto()  # a new game against it
    NEW_GAME = auto()
    EXPORT = auto()  # a lesson's pictures


class Reveals(IntEnum):
    """How much an activity gives away. Each includes those before it."""

    NOTHING = 0
    REVIEW = 1
    ANSWERS = 2


class Wants(NamedTuple):
    """What an activity wants of the solver."""

    analysis: bool = False  # of its position
    contrast: bool = False  # of the suggestion with the most tempting move
    whole_review: bool = False  # and not only that of the moves in view


class Activity(QObject):
    changed = Signal()  # anything that is shown
    work_changed = Signal()  # anything that is autosaved
    refused = Signal(str)
    requested = Signal(object)  # a Request, or an Activity to begin; unheard once the user has gone on

    needs = Reveals.NOTHING  # it ends once the activity under it reveals less
    lies_on_top = False  # of the activity that began it, rather than in its place
    awaits_review = False  # it has nothing to show until that is done

    def __init__(self, context: Context, document: Document, record: Record) -> None:
        super().__init__()
        self.context, self._document, self._record = context, document, record
        self.game, self.answers, self.solver, self.preferences = context

    @property
    def document(self) -> Document:
        """What the window's title names, and Save writes."""
        return self._document

    @property
    def record(self) -> Record:
        """What the move list shows."""
        return self._record

    @property
    def position(self) -> Position | None:
        """None while the board is impossible."""
        return self.record.position

    @property
    def reveals(self) -> Reveals:
        return Reveals.NOTHING

    @property
    def analysis(self) -> Analysis | None:
        """Only if it may be shown."""
        return self._own_analysis if self.reveals is Reveals.ANSWERS else None

    @property
    def _own_analysis(self) -> Analysis | None:
        """None while another activity is in view, since the solver then looks at that one's position."""
        return self.answers.analysis if self.answers.position == self.position else None

    def wants(self) -> Wants:
        return Wants(analysis=self.reveals is Reveals.ANSWERS)

    def show(self) -> Shown:
        """It changes nothing, and starts no work."""
        raise NotImplementedError

    def picture_in_words(self) -> list[str]:
        """In parts, where it shows something else than a board."""
        return []

    def _shown(self, picture: Picture, report: Report, prompt: str = "") -> Shown:
        record = self.record
        return Shown(picture, report, prompt, self.document.title, record.ply > 0, record.ply < record.line.end)

    def _picture(self, suggestion: str | None, takes_moves: bool = True) -> Picture:
        rules, record, position = self.game.rules, self.record, self.record.position
        earlier = range(max(1, record.ply - len(position.banked) + 2), record.ply)
        return Picture(
            position.board(),
            position if takes_moves and position.turn is not None else None,
            self.analysis,
            rules.step(position, suggestion) if suggestion else None,
            unplaced=rules.unplaced(position),
            last_move=rules.step(*last) if (last := record.last_move) else None,
            earlier_moves=tuple(rules.step(record.line.position(ply - 1), record.line.move(ply)) for ply in earlier),
        )

    def _result(self) -> Report:
        heading = tr("Best result")
        if self.record.position.turn is None:
            return reports.game_over_report(self.document, self.record)
        if self.reveals is not Reveals.ANSWERS:
            show = self.choice(tr("Show answers"), Request.SHOW_ANSWERS)
            turn = self.record.position.turn
            return Report(tr("Answers are hidden"), self.document.words.turn(turn), turn, choices=(show,))
        if analysis := self.analysis:
            return reports.analysis_report(self.document.words, analysis, self.answers.contrast)
        if self.answers.stopped:
            return Report(heading, tr("Not solved"), choices=(self.choice(tr("Solve"), Request.SOLVE, primary=True),))
        return Report(heading, tr("Solving…"), is_pending=True)

    def choice(self, label: str, request: Request, primary: bool = False, enabled: bool = True) -> Choice:
        return Choice(label, partial(self._request, request), primary, enabled)

    def _request(self, request: "Request | Activity") -> None:
        self.requested.emit(request)

    # What the user does

    def play(self, move: str) -> None:
        """Only called while its picture takes moves."""
        raise NotImplementedError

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
        self._request(Request.CLOSE)

    def skip_pause(self) -> None:
        """The user has touched the board, so whatever is delayed only to be easy to follow should happen now."""

    def note_review(self) -> None:
        """More of its record has been reviewed."""

    def reword(self) -> None:
        """The language has changed, so any words that it keeps are out of date."""

    def enter(self) -> None:
        """It has come into view."""

    def leave(self) -> None:
        """It has gone out of view, for now or for good."""
        self.solver.cancel(self)


class Aside(Activity):
    """It lies on top of another activity and looks at a position of that one, which it leaves as it is."""

    reveals, lies_on_top = Reveals.ANSWERS, True

    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under.context, under.document, Record(position))
        self._under, self.needs, self._under_shown = under, under.reveals, under.show()

    def reword(self) -> None:
        self.escape()

    def _shown(self, picture: Picture, report: Report, prompt: str = "") -> Shown:
        close = Choice(tr("Close"), self.escape)
        shown = super()._shown(picture, report._replace(choices=(*report.choices, close)), prompt)
        return shown._replace(lesson=self._under_shown.lesson, why_no_lesson=self._under_shown.why_no_lesson)
