"""What every activity offers, with the behaviour of a plain analysis board as the default."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from core.errors import IllegalMoveError
from core.model.game import Board, Position
from core.model.record import Line, Record
from core.translation import tr

if TYPE_CHECKING:
    from desktop.state.controller import Controller
    from desktop.window.page import GamePage


class Choice(NamedTuple):
    label: str
    act: Callable[[], object]
    primary: bool = False
    enabled: bool = True


class Report(NamedTuple):
    """The result panel's contents."""

    heading: str
    headline: str
    side: int | None = None  # whose colour the headline has
    detail: str = ""
    advice: str = ""
    reason: str = ""
    choices: tuple[Choice, ...] = ()


class Activity:
    reviews_whole_line = False  # or only the moves in view
    takes_notes = False  # the record's tree and comments are the user's to change

    def __init__(self, controller: "Controller", record: Record) -> None:
        self.controller = controller
        self.game = controller.game
        self.record = record

    @property
    def position(self) -> Position | None:
        """None while the board is impossible."""
        return self.record.position

    @property
    def board(self) -> Board:
        return self.record.position.board()

    @property
    def reveals(self) -> bool:
        return self.controller.preferences.is_on("answers")

    @property
    def reveals_review(self) -> bool:
        return self.reveals

    @property
    def takes_moves(self) -> bool:
        return self.record.position.turn is not None

    @property
    def has_draft(self) -> bool:
        """Whether it holds work that is not in the document yet."""
        return False

    @property
    def can_undo(self) -> bool:
        return self.record.ply > 0

    @property
    def can_redo(self) -> bool:
        return self.record.ply < self.record.line.end

    def prompt(self) -> str:
        """Empty for the board's own words on what to do."""
        return ""

    def report(self) -> Report:
        analysis, answers = self.controller.answers.analysis, self.controller.answers
        heading, position = tr("Best result"), self.record.position
        if position.turn is None:
            first, second = position.banked
            detail = tr("Final score: {first:,} to {second:,}", first=first, second=second)
            return self._result_report(tr("Game over"), first - second)._replace(detail=detail)
        if not self.reveals:
            show = Choice(tr("Show answers"), lambda: self.controller.preferences.switch("answers", True))
            return Report(heading, tr("Answers are hidden"), choices=(show,))
        if analysis is None and answers.stopped:
            return Report(
                heading, tr("Not solved"), choices=(Choice(tr("Solve"), self.controller.resume_solving, True),)
            )
        if analysis is None or analysis.best_move is None:
            return Report(heading, tr("Solving…"))
        return self._result_report(heading, analysis.margin)._replace(
            detail=tr("with best play by both from here"),
            advice=tr("Suggested: {move}", move=self.game.describe(position, analysis.best_move)),
            reason=analysis.reason(),
        )

    def _result_report(self, heading: str, margin: int) -> Report:
        return Report(heading, self.game.result(margin), self.game.winner(margin))

    def furnish(self, page: "GamePage") -> None:
        """Choose the page's tools."""
        page.use_playing_tools()

    def play(self, move: str) -> None:
        if not self.takes_moves:
            raise IllegalMoveError(self.prompt() or tr("The game is over."))
        self.record.play(move)
        self.controller.refresh()

    def go(self, ply: int, line: Line | None = None) -> None:
        self.record.go(ply, line)
        self.controller.refresh()

    def step(self, plies: int) -> None:
        self.go(self.record.ply + plies)

    def undo(self) -> None:
        self.step(-1)

    def redo(self) -> None:
        self.step(1)

    def escape(self) -> None:
        self.controller.go_home()

    def commit(self) -> bool:
        """Put any draft into the document, before a save. False if it cannot be."""
        return True

    def enter(self) -> None:
        """It has become the current activity."""

    def leave(self) -> None:
        """It is no longer the current activity."""

    def hurry(self) -> None:
        """The user is ready: finish whatever only waits for show."""

    def solved(self) -> None:
        """An answer has come about the position in view."""

    def reviewed(self) -> None:
        """More of the line in view has been reviewed."""
