""" "Find the best move": puzzles, and retrying a mistake. The answers stay hidden until a move is tried."""

from typing import TYPE_CHECKING

from core.model.game import Position
from core.model.record import Line, Record
from core.study import review
from core.study.analysis import Analysis
from core.translation import tr
from desktop.state.activities.activity import Activity, Choice, Report

if TYPE_CHECKING:
    from desktop.state.controller import Controller


class Challenge(Activity):
    def __init__(self, controller: "Controller", start: Position, heading: str) -> None:
        super().__init__(controller, Record(start))
        self.heading = heading
        self._side = start.turn or 0
        self._hints = 0
        self._given_away = False

    @property
    def reveals(self) -> bool:
        return self.record.ply > 0

    @property
    def cost(self) -> int | None:
        """What the move tried lost. None before a try, and until that is known."""
        return review.lost(self.record.line, 1) if self.record.ply else None

    def task(self) -> str:
        return tr("Play your answer on the board.")

    def onward(self) -> tuple[Choice, ...]:
        """Where to go once it is solved."""
        return ()

    def won(self) -> None:
        """The user found the move."""

    def reviewed(self) -> None:
        if self.cost == 0 and not self._given_away:
            self.won()
        self.controller.changed.emit()

    def play(self, move: str) -> None:
        super().play(move)
        self.reviewed()  # a move tried before is reviewed already

    def prompt(self) -> str:
        if self.record.ply == 0:
            return tr("Find the best move for {side}", side=self.game.side_name(self._side))
        if self.record.ply == 1 and self.cost is not None:
            return tr("That is the best move") if self.cost == 0 else tr("There is a better move. Choose “Try again”.")
        return ""

    def report(self) -> Report:
        leave = Choice(tr("Back to my game"), self.escape)
        if self.record.ply == 0:
            return self._question(self.controller.answers.analysis, leave)
        report = super().report()._replace(heading=self.heading)
        again = Choice(tr("Try again"), self._try_again, primary=True)
        if self.cost is None:
            return Report(self.heading, tr("Checking…"), choices=(leave,))
        if self.record.ply > 1:
            return report._replace(choices=(*(self.onward() if self.cost == 0 else (again,)), leave))
        start, move, margin = self.record.start, self.record.line.move(1), self.record.line.margin(1) or 0
        if self.cost == 0:
            solution = self.controller.answers.of(start)
            return Report(
                self.heading,
                tr("This is the move") if self._given_away else tr("Solved!"),
                None,
                tr("With best play from here: {result}.", result=self.game.result(margin)),
                tr("Best: {move}", move=self.game.describe(start, move)),
                solution.reason() if solution and solution.best_move == move else "",
                (*self.onward(), leave),
            )
        detail = tr(
            "It is {cost:,} worse. With best play now: {result}.", cost=self.cost, result=self.game.result(margin)
        )
        return Report(self.heading, tr("Not the best"), None, detail, self._refutation(), report.reason, (again, leave))

    def _refutation(self) -> str:
        analysis, position = self.controller.answers.analysis, self.record.position
        if analysis is None or analysis.best_move is None or position.turn is None:
            return ""
        side, move = self.game.side_name(position.turn), self.game.describe(position, analysis.best_move)
        return tr("{side}’s reply: {move}", side=side, move=move)

    def _question(self, analysis: Analysis | None, leave: Choice) -> Report:
        headline = tr("{side} to move", side=self.game.side_name(self._side))
        report = Report(self.heading, headline, self._side, self.task())
        if analysis and self._hints > 0:
            report = report._replace(
                advice=tr("The result to find: {result}", result=self.game.result(analysis.margin))
            )
        if analysis and self._hints > 1:
            report = report._replace(reason=tr("About the best move: {reason}", reason=analysis.reason()))
        helps = [(tr("Hint"), self._hint), (tr("Another hint"), self._hint), (tr("Show the move"), self._give_away)]
        return report._replace(choices=(Choice(*helps[self._hints]), leave))

    def _try_again(self) -> None:
        self.record = Record(self.record.start)  # a wrong try is no side line
        self.controller.refresh()

    def _hint(self) -> None:
        self._hints += 1
        self.controller.changed.emit()

    def _give_away(self) -> None:
        analysis = self.controller.answers.analysis
        if analysis and analysis.best_move:
            self._given_away = True
            self.play(analysis.best_move)


class Retry(Challenge):
    """Move number `ply` of the game, played again."""

    def __init__(self, controller: "Controller", line: Line, ply: int) -> None:
        super().__init__(controller, line.position(ply - 1), tr("Retry move {ply:,}", ply=ply))
        self._line, self._ply = line, ply

    def task(self) -> str:
        played = self.game.describe(self.record.start, self._line.move(self._ply))
        return tr("Played in the game: {move}.", move=played)

    def onward(self) -> tuple[Choice, ...]:
        home = self.controller.home
        play_on = Choice(tr("Play on"), self._play_on, primary=True)
        others = any(ply != self._ply for ply in home.mistakes())
        return play_on, Choice(tr("Next mistake"), home.go_to_next_mistake, enabled=others)

    def _play_on(self) -> None:
        """The better move joins the game as a side line."""
        home = self.controller.home
        self.controller.go_home()
        home.go(self._ply - 1, self._line)
        home.play(self.record.line.move(1))
