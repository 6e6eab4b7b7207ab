"""Shows why a move ends as it does. The board has the picture of the best move, or of one other beside it."""

from collections.abc import Iterator
from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Evaluation
from core.model.pattern import PatternTexts
from core.model.position import Position
from core.model.record import Line
from core.study.analysis import Analysis, analyse
from core.study.comparison import Branch, Comparison, best_branch, compare_greed, compare_move
from core.study.rationale import move_to_compare
from core.translation import join_sentences, tr
from desktop.features.why.play_out import PlayOut
from desktop.features.why.steps import Steps
from desktop.solving import answers
from desktop.state.activity import Activity, MistakeInView, SolverNeeds
from desktop.state.aside import Aside
from desktop.state.diagram import diagram, sketch_of, waiting_diagram
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice


class _Found(NamedTuple):
    """A comparison, with what the next one can start from."""

    analysis: Analysis
    best: Branch
    comparison: Comparison
    is_final: bool


class Why(Aside):
    """Explains the best move, a mistake, or any move that the user makes on the board."""

    panel_name = "comparison"
    steps_on_space = True

    def __init__(self, under: Activity, position: Position, mistake: MistakeInView | None = None) -> None:
        super().__init__(under, position)
        self._mistake = mistake
        self._picked_move = mistake.move if mistake else None
        self._shows_tried = mistake is not None
        self._found: _Found | None = None
        self._is_working = True
        self._plies_to_play_out = 0  # The user has asked for these before the line was found.

    @property
    def comparison(self) -> Comparison | None:
        """The best move and the other one, or None until the solver has answered."""
        return self._found.comparison if self._found else None

    @property
    def branch_in_view(self) -> Branch | None:
        """The branch whose picture is on the board."""
        comparison = self.comparison
        if comparison is None:
            return None
        return comparison.tried if self._shows_tried and comparison.tried else comparison.best

    # The solver's work

    def solver_needs(self) -> SolverNeeds:
        """Ask for nothing more, since a longer search could change the best move while it is being explained."""
        return SolverNeeds()

    def enter(self) -> None:
        """Have the solver work out the best move's branch, and then the other one, unless that is done already."""
        if not self._is_working:
            return
        found = self._found
        known_analysis = found.analysis if found else self._known_analysis()
        move = self._picked_move
        shows_tried = self._shows_tried

        def work(monitor: Monitor) -> Iterator[_Found]:
            start = self._record.start
            analysis = known_analysis or analyse(self.game, start, monitor, answers.LINE_THINKING_ON_ALL_MOVES)
            best = found.best if found else best_branch(analysis, monitor, answers.LINE_THINKING)
            if not shows_tried:
                yield _Found(analysis, best, Comparison(start, best), is_final=False)
            yield _Found(analysis, best, self._compare(analysis, best, move, monitor), is_final=True)

        self.solver.submit(self, work, self._on_found)

    def _known_analysis(self) -> Analysis | None:
        """Return what the review or the window has said of the position already, so as not to contradict it."""
        start = self._record.start
        if self._mistake is None:
            return self.answers.analysis_of(start)
        outcome, best, best_move = self._mistake.assessment
        if best is None or best_move is None:
            return None
        return Analysis(self.game, start, Evaluation(best, best_move, moves={self._mistake.move: outcome}))

    def _compare(self, analysis: Analysis, best: Branch, move: str | None, monitor: Monitor) -> Comparison:
        """Set a move, or else the most tempting one, beside the best. This runs on the solver's thread."""
        if move is None or move == best.move:
            move = move_to_compare(analysis, monitor, answers.LINE_THINKING)
        if move is None:
            return Comparison(analysis.position, best)
        return compare_move(analysis, best, move, monitor, answers.LINE_THINKING)

    def _on_found(self, found: _Found) -> None:
        self._found = found
        self._is_working = not found.is_final
        if found.is_final and self._picked_move == found.best.move:
            self._shows_tried = False
        self.changed.emit()
        if plies := self._plies_to_play_out:
            self._plies_to_play_out = 0
            self.step(plies)

    # What the user does

    def play(self, move: str) -> None:
        """Show that move's picture, and set it beside the best one in place of the move that was there."""
        move = self._record.start.read(move)
        branches = self.comparison.branches if self.comparison else []
        for branch in branches:
            if branch.move == move and not branch.is_greedy and not self._is_working:
                self.show_branch(branch)
                return
        self._picked_move = move
        self._shows_tried = True
        self._is_working = True
        self.enter()
        self.changed.emit()

    def show_branch(self, branch: Branch) -> None:
        """Put the picture of one of the comparison's branches on the board."""
        self._shows_tried = self.comparison is not None and branch is not self.comparison.best
        self.changed.emit()

    def go_to(self, ply: int, line: Line | None = None) -> None:
        """Play the branch in view out as far as that ply, now or as soon as it is found."""
        if ply <= 0:
            return
        comparison = self.comparison
        branch = self.branch_in_view
        if comparison is None or branch is None or (self._is_working and self._shows_tried):
            self._plies_to_play_out += ply
            return
        play_out = PlayOut(self, self._record.start, comparison, branch, self._under)
        self.begin(play_out)
        play_out.step(ply)

    def _try_again(self) -> None:
        """Close, and let the user try another move in place of the mistake."""
        assert self._mistake is not None
        self.close()
        self._mistake.try_again()

    # What it shows

    def show(self) -> Shown:
        """Return the picture and the text of the branch in view, or say that the solver is still at work."""
        comparison = self.comparison
        branch = self.branch_in_view
        if comparison is None or branch is None:
            waiting = PanelText(tr("Why?"), tr("Looking at why…"), is_pending=True)
            return self._shown(waiting_diagram(self.game, self._record.start), waiting, tr("Why?"))
        texts = self._texts_of_idea(comparison, branch)
        text = self._panel_text(comparison, branch, texts)
        shown = self._shown(self._picture(comparison, branch), text, self._prompt(branch, texts))
        return shown._replace(can_redo=True)

    def _texts_of_idea(self, comparison: Comparison, branch: Branch) -> PatternTexts | None:
        """Return the texts of the fault or the pattern that the branch shows, if it shows one."""
        story = comparison.story
        if story is None or (branch is comparison.best and branch.pattern is None):
            return None
        return story.texts(self.document.words)

    def _picture(self, comparison: Comparison, branch: Branch) -> Picture:
        """Return on a row the branch's reason, and in Hex its move and the reply."""
        start = self._record.start
        is_good = branch is comparison.best or not comparison.is_tried_worse
        if branch.reason:
            fault = comparison.story.fault if comparison.story and not is_good else None
            return sketch_of(self.game, branch.reason, is_good, stake=fault.stake if fault else range(0))
        if comparison.best.reason:  # Greed on a row has no reason, and only an ending.
            return diagram(self.game, start, [branch.move], is_good)._replace(
                owners=branch.line.owners, is_diagram=False
            )
        pattern = branch.pattern or (comparison.best.pattern if branch is comparison.tried else None)
        return diagram(self.game, start, branch.line.moves[:2], is_good, pattern)

    def _prompt(self, branch: Branch, texts: PatternTexts | None) -> str:
        """Return the words over the board: the idea that the move misses, or else on a row the game's own idea."""
        if branch.reason is None:
            invitation = tr("Make any other move to compare it with the best")
            return f"{texts.headline}\n{invitation}" if texts else invitation
        if texts:
            return f"{texts.headline}\n{texts.claim}"
        return branch.reason.principle(self.document.words).as_prompt()

    def _panel_text(self, comparison: Comparison, branch: Branch, texts: PatternTexts | None) -> PanelText:
        """Return the branch's result, and under it the sum, or in Hex what the move does."""
        words = self.document.words
        is_best = branch is comparison.best
        text = PanelText(
            self._heading(branch, is_best),
            comparison.result_of(branch, words) if is_best else comparison.both_results(words),
            is_pending=self._is_working and self._shows_tried,
            choices=self._choices(branch),
        )
        if branch.is_greedy:
            side = words.side_name(comparison.side)
            meaning = tr(
                "With greed, {side} always takes the most on offer, and the other side plays its best.", side=side
            )
            is_as_good = branch.outcome.exact and comparison.best.outcome.exact and not comparison.is_tried_worse
            verdict = tr("Here that does as well as best play.") if is_as_good else ""
            return text._replace(detail=join_sentences(meaning, verdict))
        if branch.reason:
            detail = f"{texts.task}." if texts else branch.reason.point(words)
            return text._replace(detail=detail, sums=branch.reason.sum_lines(words))
        if texts is None:
            return text._replace(detail=self._detail_without_pattern(comparison, branch))
        detail = join_sentences(texts.lead_in, texts.claim) if branch.pattern else texts.sentence
        return text._replace(detail=detail)

    def _detail_without_pattern(self, comparison: Comparison, branch: Branch) -> str:
        """Say what the arrows are, and for a good move what it achieves. That would only flatter a worse one."""
        is_worse = branch is comparison.tried and comparison.is_tried_worse
        point = "" if is_worse else self.document.words.explain_move(comparison.position, branch.move)
        if len(branch.line.moves) == 1:
            return point
        if branch.line.outcome.exact:
            return join_sentences(point, tr("This move is (1), and the best next one (2)."))
        return join_sentences(point, tr("This move is (1), and the likely next one (2)."))

    def _heading(self, branch: Branch, is_best: bool) -> str:
        """Return the panel's small title, which says which move is in view, and whether its result is an estimate."""
        if is_best:
            heading = tr("The best move")
        elif branch.is_greedy:
            heading = tr("Greed against best play")
        elif self._mistake and branch.move == self._mistake.move:
            heading = self._mistake.heading()
        else:
            heading = tr("Another move")
        return heading if branch.outcome.exact else tr("{heading} (an estimate)", heading=heading)

    def _choices(self, branch: Branch) -> tuple[Choice, ...]:
        """Return the buttons for playing the branch out, for its working, and for another try at a mistake."""
        choices = [Choice(tr("Play it out"), self.redo, primary=True)]
        if reason := branch.reason:
            choices.append(Choice(tr("Step by step"), lambda: self.begin(Steps(self, reason))))
        if self._mistake:
            choices.append(Choice(tr("Try again"), self._try_again))
        return tuple(choices)


class GreedLesson(Why):
    """Compares always taking the most with best play, until the user makes a move to compare instead."""

    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position)
        self._shows_tried = True

    def _compare(self, analysis: Analysis, best: Branch, move: str | None, monitor: Monitor) -> Comparison:
        """Compare that move with the best, or for None compare always taking the most with best play."""
        if move:
            return super()._compare(analysis, best, move, monitor)
        return compare_greed(analysis, best, monitor, answers.LINE_THINKING)
