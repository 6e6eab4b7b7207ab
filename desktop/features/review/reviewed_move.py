"""What the review says of a move, on its card and in its list."""

from typing import NamedTuple

from core.model.document import Document
from core.model.evaluation import Assessment
from core.model.pattern import Telling
from core.model.position import Position, rival
from core.study import cost, review
from core.study.loss import Grade, Loss
from core.study.story import Story
from core.translation import capitalised, sentences, tr, tr_later
from desktop.features.review.findings import Findings
from desktop.state.diagram import choice_of, diagram
from desktop.state.shown import PanelText, Picture


class Row(NamedTuple):
    ply: int
    grade: Grade
    name: str
    what: tuple[str, ...]  # the longest wording first
    cost: str


def _avoided(loss: Loss) -> str:
    if loss.is_tie_break:
        return tr("Taking that would have lost the tie-break.")
    return tr("Taking that would have been {loss} worse.", loss=loss)


class ReviewedMove:
    """Move number `ply`, whose assessment is `found`."""

    def __init__(self, document: Document, findings: Findings, ply: int, found: Assessment) -> None:
        self.ply, self.found, self._findings = ply, found, findings
        self._game, self._words = document.game, document.words
        self.position: Position = findings.line.position(ply - 1)
        self.move, self.side = findings.line.move(ply), findings.line.mover(ply)
        self.loss = review.loss_of(found, self.side)
        self.grade, self.story = self.loss.grade(self.position.deal), findings.story(ply)
        self.is_yours = findings.people == [self.side]
        self._pattern = self.story and self.story.pattern
        self.telling: Telling | None = None
        if self._pattern and self._game.coach:
            self.telling = self._game.coach.tell(self._words, self.position, self._pattern, self.is_yours)

    @property
    def _is_hard(self) -> bool:
        return self._findings.hard is not None and self._findings.hard.ply == self.ply

    def row(self) -> Row:
        name = tr_later("Move {ply:,}") if self.is_yours else tr_later("Move {ply:,}, {side}")
        name = tr(name, ply=self.ply, side=self._words.side(self.side))
        if self._is_hard:
            return Row(self.ply, self.grade, name, (tr("A hard move"),), tr("well found"))
        what = (self.telling.brief, self.telling.name) if self.telling else (self.grade.title if self.story else "…",)
        return Row(self.ply, self.grade, name, what, cost.brief(self.found, self.side))

    def _heading(self) -> str:
        findings = self._findings
        if self.ply == findings.deciding:
            return tr("The move that decided the game")
        if findings.deciding is None and not findings.is_under_way and findings.mistakes[:1] == [self.ply]:
            return tr("Your worst move") if self.is_yours else tr("The worst move")
        return self.grade.title

    def _cost(self) -> str:
        if self.ply == self._findings.deciding and self.found.best and self.found.best.result_for(self.side) < 0:
            behind = tr("{side} was only a little behind.", side=self._words.side(self.side))
            return sentences(behind, cost.amount(self._words, self.loss))
        return cost.sentence(self._words, self.found, self.side)

    def as_played(self) -> tuple[Picture, PanelText]:
        """It keeps the better move for the reader to find, unless there is nothing else to go by."""
        game, position, story, pattern = self._game, self.position, self.story, self._pattern
        if self.grade is Grade.GOOD:
            return diagram(game, position, [self.move], is_good=True), self._praise()
        report = PanelText(self._heading(), "", advice=self._cost())
        if story is None:
            report = report._replace(headline=tr("Looking at why…"), is_pending=True)
            return diagram(game, position, [self.move], is_good=False), report
        if pattern and self.telling:
            report = report._replace(headline=self.telling.headline, detail=self.telling.sentence)
            return diagram(game, position, [self.move] if pattern.is_missed else pattern.line, False, pattern), report
        headline = tr_later("You had a better move") if self.is_yours else tr_later("{side} had a better move")
        report = report._replace(headline=tr(headline, side=self._words.side(self.side)))
        if game.coach:  # with no pattern, the reply alone would teach nothing
            return choice_of(game, position, self.move, story.better[0]), report._replace(detail=self._instead(story))
        moves = story.played[: 2 if position.play(self.move).turn == rival(self.side) else 1]
        return diagram(game, position, moves, is_good=False), report._replace(detail=self._reply(moves))

    def _instead(self, story: Story) -> str:
        point, own_point = (self._words.explain(self.position, move) for move in (story.better[0], self.move))
        text = tr("In place of the red move (1), play the green one (2).")
        return sentences(text, point if point != own_point else "")

    def _reply(self, moves: list[str]) -> str:
        if len(moves) < 2:
            return ""
        words, after = self._words, self.position.play(self.move)
        text = tr_later("After this move (1), {rival}’s best reply (2) is {reply}.")
        text = tr(text, rival=words.side(rival(self.side)), reply=words.name_move(after, moves[1]))
        return sentences(text, words.explain(after, moves[1]))

    def _praise(self) -> PanelText:
        if self._is_hard and self._findings.hard:
            headline = tr_later("You found a hard move") if self.is_yours else tr_later("{side} found a hard move")
            detail = tr("This move (1) passes up the most that was on offer.")
            advice = _avoided(self._findings.hard.avoided)
            return PanelText(tr("Well played"), tr(headline, side=self._words.side(self.side)), None, detail, advice)
        headline = tr("A best move") if self.loss.exact else tr("Close to the best")
        return PanelText(self.grade.title, headline, None, self._words.explain(self.position, self.move))

    def as_better(self) -> tuple[Picture, PanelText]:
        assert self.story is not None
        words, position, pattern, better = self._words, self.position, self._pattern, self.story.better[0]
        moves, detail = [better], words.explain(position, better)
        if pattern and self.telling:
            moves, detail = (pattern.line, self.telling.claim) if pattern.is_missed else (moves, detail)
        headline = self.telling.task if self.telling else capitalised(words.describe(position, better))
        assert self.found.best is not None
        advice = tr("With best play after it: {result}.", result=words.result(self.found.best))
        report = PanelText(tr("The better move"), headline, None, detail, advice)
        return diagram(self._game, position, moves, True, pattern), report
