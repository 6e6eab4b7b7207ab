"""What the review shows and says of one move: on the board, in the result panel and in the list."""

from typing import NamedTuple

from core.model.document import Document
from core.model.evaluation import Assessment
from core.model.pattern import PatternTexts
from core.model.position import Position, rival
from core.study import cost_words, review
from core.study.loss import Grade, Loss
from core.study.story import Story
from core.translation import capitalised, join_sentences, tr
from desktop.features.review.findings import Findings
from desktop.state.diagram import diagram, played_and_better_diagram
from desktop.state.shown import PanelText, Picture


class ListRow(NamedTuple):
    """One move in the review's list."""

    ply: int
    grade: Grade
    name: str
    descriptions: tuple[str, ...]  # The longest comes first, and the first that fits is shown.
    cost: str


class ReviewedMove:
    """A move that the solver has assessed. If it is a mistake, its `story` is None until the solver has that too."""

    def __init__(self, document: Document, findings: Findings, ply: int, assessment: Assessment) -> None:
        self._game = document.game
        self._words = document.words
        self._findings = findings
        self.ply = ply
        self.assessment = assessment
        self.position: Position = findings.line.position(ply - 1)  # This is the position before the move.
        self.move = findings.line.move(ply)
        self._side = findings.line.mover(ply)
        self._loss = review.loss_of(assessment, self._side)
        self.grade = self._loss.grade(self.position.deal)
        self.is_by_a_person = self._side in findings.people
        self.is_yours = findings.people == [self._side]  # The game's only person made it, and is spoken to as "you".
        self.story = findings.story(ply)
        self._pattern = self.story.pattern if self.story else None
        self.pattern_texts: PatternTexts | None = None
        if self._pattern and self._game.coach:
            self.pattern_texts = self._game.coach.describe_pattern(
                self._words, self.position, self._pattern, self.is_yours
            )

    @property
    def _side_name(self) -> str:
        return self._words.side_name(self._side)

    @property
    def _avoided_loss(self) -> Loss | None:
        """What the tempting move would have lost, if this is the game's hard move, and otherwise None."""
        hard_move = self._findings.hard_move
        return hard_move.avoided if hard_move and hard_move.ply == self.ply else None

    # In the list

    def list_row(self) -> ListRow:
        """Return the move's row in the list: its name, what was wrong and its cost, or praise for a hard move."""
        if self.is_yours:
            name = tr("Move {ply:,}", ply=self.ply)
        else:
            name = tr("Move {ply:,}, {side}", ply=self.ply, side=self._side_name)
        if self._avoided_loss is not None:
            return ListRow(self.ply, self.grade, name, (tr("A hard move"),), tr("well found"))
        return ListRow(
            self.ply, self.grade, name, self._descriptions(), cost_words.cost_phrase(self.assessment, self._side)
        )

    def _descriptions(self) -> tuple[str, ...]:
        """Return a few words on what was wrong, in a longer and a shorter form if the mistake has a pattern."""
        if self.pattern_texts:
            return self.pattern_texts.brief, self.pattern_texts.name
        if self.story:
            return (self.grade.title,)
        return ("…",)

    # The move that was played

    def show_played_move(self) -> tuple[Picture, PanelText]:
        """Return the board and the text for the move as it was played.

        The better move is kept for the user to find, unless there is nothing else to go by.
        """
        if self.grade is Grade.GOOD:
            return diagram(self._game, self.position, [self.move], is_good=True), self._praise()
        if self.story is None:
            text = self._mistake_text(tr("Looking at why…"))._replace(is_pending=True)
            return diagram(self._game, self.position, [self.move], is_good=False), text
        if self._pattern and self.pattern_texts:
            moves = [self.move] if self._pattern.is_missed else self._pattern.line
            picture = diagram(self._game, self.position, moves, is_good=False, pattern=self._pattern)
            return picture, self._mistake_text(self.pattern_texts.headline, self.pattern_texts.sentence)
        if self._game.coach:  # In a game with patterns, a reply that fits none would teach nothing.
            return self._show_beside_better_move(self.story.better[0])
        return self._show_with_best_reply(self.story)

    def _show_beside_better_move(self, better_move: str) -> tuple[Picture, PanelText]:
        """Return the board with both moves marked, and a text that says what only the better one achieves."""
        detail = tr("In place of the red move (1), play the green one (2).")
        point_of_better = self._words.explain_move(self.position, better_move)
        if point_of_better != self._words.explain_move(self.position, self.move):
            detail = join_sentences(detail, point_of_better)
        picture = played_and_better_diagram(self._game, self.position, self.move, better_move)
        return picture, self._mistake_text(self._had_better_move_headline(), detail)

    def _show_with_best_reply(self, story: Story) -> tuple[Picture, PanelText]:
        """Return the board and the text for the mistake and, if the rival moves next, the rival's best reply."""
        after = self.position.play(self.move)
        is_rivals_turn = after.turn == rival(self._side)
        moves = story.played[:2] if is_rivals_turn else story.played[:1]
        detail = self._explain_reply(after, moves[1]) if len(moves) == 2 else ""
        picture = diagram(self._game, self.position, moves, is_good=False)
        return picture, self._mistake_text(self._had_better_move_headline(), detail)

    def _explain_reply(self, after: Position, reply: str) -> str:
        """Name the rival's best reply in the position after the mistake, and say what that reply does."""
        words = self._words
        naming = tr(
            "After this move (1), {rival}’s best reply (2) is {reply}.",
            rival=words.side_name(rival(self._side)),
            reply=words.move_as_noun(after, reply),
        )
        return join_sentences(naming, words.explain_move(after, reply))

    def _had_better_move_headline(self) -> str:
        if self.is_yours:
            return tr("You had a better move")
        return tr("{side} had a better move", side=self._side_name)

    def _mistake_text(self, headline: str, detail: str = "") -> PanelText:
        """Return the panel's text for a mistake, with its heading above and its cost as the advice."""
        return PanelText(self._mistake_heading(), headline, detail=detail, advice=self._cost_in_words())

    def _mistake_heading(self) -> str:
        """Call the mistake the deciding move or the worst move if it is that, and otherwise name its grade."""
        findings = self._findings
        if self.ply == findings.deciding_ply:
            return tr("The move that decided the game")
        is_worst_listed_first = findings.deciding_ply is None and not findings.is_game_under_way
        if is_worst_listed_first and findings.mistakes[:1] == [self.ply]:
            return tr("Your worst move") if self.is_yours else tr("The worst move")
        return self.grade.title

    def _cost_in_words(self) -> str:
        """Say what the mistake cost. A deciding move by a side that was losing already is said to widen a small gap."""
        best = self.assessment.best
        was_losing = best is not None and best.result_for(self._side) < 0
        if self.ply == self._findings.deciding_ply and was_losing:
            behind = tr("{side} was only a little behind.", side=self._side_name)
            return join_sentences(behind, cost_words.amount_sentence(self._words, self._loss))
        return cost_words.cost_sentences(self._words, self.assessment, self._side)

    def _praise(self) -> PanelText:
        """Return the text for a good move."""
        if self._avoided_loss is not None:
            return self._praise_for_hard_move(self._avoided_loss)
        headline = tr("A best move") if self._loss.exact else tr("Close to the best")
        return PanelText(self.grade.title, headline, detail=self._words.explain_move(self.position, self.move))

    def _praise_for_hard_move(self, avoided: Loss) -> PanelText:
        """Return the text for a hard move that was found, which says what the tempting move would have lost."""
        side = self._side_name
        headline = tr("You found a hard move") if self.is_yours else tr("{side} found a hard move", side=side)
        detail = tr("This move (1) passes up the most that was on offer.")
        if avoided.is_tie_break:
            advice = tr("Taking that would have lost the tie-break.")
        else:
            advice = tr("Taking that would have been {loss} worse.", loss=avoided)
        return PanelText(tr("Well played"), headline, detail=detail, advice=advice)

    # The move that should have been played

    def show_better_move(self) -> tuple[Picture, PanelText]:
        """Return the board and the text for the better move. The move must be a mistake whose story has come."""
        assert self.story is not None
        assert self.assessment.best is not None
        words = self._words
        better_move = self.story.better[0]
        if self.pattern_texts:
            headline = self.pattern_texts.task
        else:
            headline = capitalised(words.move_as_action(self.position, better_move))
        if self._pattern and self.pattern_texts and self._pattern.is_missed:
            moves = self._pattern.line
            detail = self.pattern_texts.claim
        else:
            moves = [better_move]
            detail = words.explain_move(self.position, better_move)
        advice = tr("With best play after it: {result}.", result=words.result_text(self.assessment.best))
        picture = diagram(self._game, self.position, moves, is_good=True, pattern=self._pattern)
        return picture, PanelText(tr("The better move"), headline, detail=detail, advice=advice)
