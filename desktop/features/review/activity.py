"""The report on a game. The board is as it was before the move in view, so a move on it is a second try."""

from copy import copy
from functools import partial

from core.model.position import Position
from core.model.record import Line
from core.study import review
from core.study.loss import Grade
from core.translation import tr, tr_later
from desktop.features.review.findings import Findings
from desktop.features.review.retry import Retry
from desktop.features.review.reviewed_move import ReviewedMove, Row
from desktop.state.activity import Activity, Mistake, Reveals, SolverNeeds
from desktop.state.diagram import diagram
from desktop.state.own_game import OwnGame
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice


class Review(Activity):
    """It has a cursor of its own, so closing it finds the game as it was left."""

    reveals = Reveals.REVIEW
    needs_revealed = Reveals.REVIEW
    panel_name = "review"

    def __init__(self, play: OwnGame, is_at_move: bool) -> None:
        """It opens on the move at the game's cursor, or else on the next of its list, once it has one."""
        super().__init__(play.context, play.document, copy(play.record))
        self._play, self._is_at_move, self._shows_better = play, is_at_move, False
        self.findings = Findings(play.document, self.solver)
        self.findings.changed.connect(self._follow_findings)

    @property
    def ply(self) -> int | None:
        """The number of the move in view."""
        return self.record.ply if self._is_at_move else None

    @property
    def position(self) -> Position:
        return self.record.line.position(self.record.ply - 1) if self._is_at_move else self.record.position

    def _reviewed(self, ply: int | None) -> ReviewedMove | None:
        found = review.known(self.record.line, ply) if ply else None
        return ReviewedMove(self.document, self.findings, ply, found) if ply and found else None

    def rows(self) -> list[Row]:
        return [move.row() for ply in self.findings.plies if (move := self._reviewed(ply))]

    # Keeping up with the solver

    def enter(self) -> None:
        self.on_review_advanced()

    def leave(self) -> None:
        super().leave()
        self.findings.pause()

    def on_review_advanced(self) -> None:
        self.findings.list_moves(self.record.ply)
        if not self._is_at_move and self.findings.plies:
            self._move_to(self._next())
            self.findings.list_moves(self.record.ply)
        self.awaits_review = not (self.findings.is_listed or self._reviewed(self.ply))
        self.findings.work(self.ply)

    def _follow_findings(self) -> None:
        self.on_review_advanced()
        self.changed.emit()

    # What the user does

    def _next(self) -> int:
        return self.findings.following(self.record.ply, self._is_at_move)

    def _move_to(self, ply: int) -> None:
        self.record.go(max(1, ply))
        self._is_at_move, self._shows_better = True, False

    def go(self, ply: int, line: Line | None = None) -> None:
        if line not in (None, self.record.line):
            self.back_to_game()
            self._play.go(ply, line)
            return
        self._move_to(ply)
        self._follow_findings()

    def go_to_next(self) -> None:
        if self.findings.plies:
            self.go(self._next())
        elif self.findings.is_listed:
            self.refused.emit(tr("There is no mistake to go to."))
        else:
            self._is_at_move = False
            self.changed.emit()

    def play(self, move: str) -> None:
        move, retry = self.position.read(move), self.retry()
        self.begin(retry)
        retry.play(move)

    def retry(self) -> Retry:
        """Of the move at the cursor."""
        move = self._reviewed(self.ply)
        if move and move.story:
            return Retry(self._play, self, move.story.pattern, move.is_yours)
        return Retry(self._play, self)

    def _toggle_better(self) -> None:
        self._shows_better = not self._shows_better
        self.changed.emit()

    @property
    def mistake_in_view(self) -> Mistake | None:
        move = self._reviewed(self.ply)
        if move is None:
            return None
        heading = partial(tr, tr_later("Move {ply:,}"), ply=move.ply)
        return Mistake(move.position, move.move, move.found, heading, partial(self.run_command, "retry"))

    # What it wants shown

    def solver_needs(self) -> SolverNeeds:
        return SolverNeeds(whole_review=True)

    def show(self) -> Shown:
        prompt, position = tr("Review"), self.position
        if move := self._reviewed(self.ply):
            picture, report = move.as_better() if self._shows_better and move.story else move.as_played()
            report = report._replace(choices=self._choices(move))
        else:
            picture, report = self._without_a_move()
        if self.ply:
            prompt = tr("Move {ply:,}: {side} to move", ply=self.ply, side=self.document.words.side(position.turn or 0))
        if move and move.telling and move.side in self.findings.people and not self._shows_better:
            prompt = f"{prompt}\n{move.telling.task}"
        report = report._replace(aside=Choice(tr("Close"), self.back_to_game))
        return self._shown(picture, report, prompt)._replace(
            is_finished=True, study_position=position if self.ply else None
        )

    def _without_a_move(self) -> tuple[Picture, PanelText]:
        picture = self._play.show().picture._replace(position=None, analysis=None, suggestion=None)
        if self.ply:
            picture = diagram(self.game, self.position, [], True)
        if self.ply or not self.findings.is_done:
            detail = tr("The report opens as soon as it is ready.")
            return picture, PanelText(tr("Review"), tr("Going through the game…"), None, detail, is_pending=True)
        headline = tr("No mistake so far") if self.findings.is_under_way else tr("No mistake that mattered")
        done = Choice(tr("Back to my game"), self.back_to_game, primary=True)
        return picture, PanelText(tr("Review"), headline, None, self._why_nothing_is_told(), choices=(done,))

    def _why_nothing_is_told(self) -> str:
        line = self.record.line
        sides_at_fault = {line.mover(ply) for ply in review.mistakes(line)}
        if sides_at_fault.intersection(self.findings.people):
            return tr("A little was dropped once the game was decided, but nothing while it mattered.")
        if sides_at_fault:
            return tr("Only the computer gave something away.")
        return tr("No move gave away enough to matter.")

    def _choices(self, move: ReviewedMove) -> tuple[Choice, ...]:
        is_for_retrying = move.grade is not Grade.GOOD and move.side in self.findings.people
        hard = self.findings.hard
        is_last_mistake = hard is not None and self._next() == hard.ply
        label = tr("A hard move") if is_last_mistake else tr("Next mistake")
        has_others = any(ply != move.ply for ply in self.findings.plies)
        onward = self.command_choice(label, "mistake", not is_for_retrying, has_others)
        if move.grade is Grade.GOOD:
            return (onward,)
        toggle = tr("Show the move played") if self._shows_better else tr("Show the better move")
        return (
            self.command_choice(tr("Try again"), "retry", is_for_retrying),
            Choice(toggle, self._toggle_better, enabled=move.story is not None),
            self.command_choice(tr("Compare the endings"), "explain mistake"),
            onward,
        )
