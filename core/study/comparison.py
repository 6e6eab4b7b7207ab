"""Why one way of playing is worse than another: both played to the end, and what changes hands between them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from core.cancelling import Monitor
from core.model.cell_group import CellGroup
from core.model.evaluation import Assessment, BestLine, Budget
from core.model.game import AnyGame
from core.model.pattern import Pattern
from core.model.position import Position, rival
from core.study import review
from core.study.analysis import Analysis, analyse
from core.study.contrast import FEWEST_TEMPTATIONS, QUICK_SHARE, richest_other_moves, tempting_move
from core.study.loss import Loss
from core.study.story import story_of
from core.translation import capitalised, join_sentences, tr, tr_as, tr_later, with_sign


class Branch(NamedTuple):
    """One way to play a position to its end, with a name for it."""

    make_name: Callable[[], str]  # This is a function, so that the name follows the window's language.
    line: BestLine

    @property
    def name(self) -> str:
        """The branch's name for use in a sentence, such as "tile 7" or "greed"."""
        return self.make_name()


class Change(NamedTuple):
    """The cells that a side gets only in the best branch (`lost`), and only in the tried branch (`gained`)."""

    lost: list[int]
    gained: list[int]


class LedgerEntry(NamedTuple):
    """The cells that one side loses and gains, each as a group that can be put into words."""

    side: int
    lost: CellGroup
    gained: CellGroup


class Ledger(NamedTuple):
    """The cells that change hands between two branches.

    The rival has an entry only if its change is not simply the reverse, as when some cells go to nobody.
    """

    entries: list[LedgerEntry]


class Comparison(NamedTuple):
    """Two ways to play a position to its end, and the sentences that explain their difference."""

    game: AnyGame
    position: Position
    tried: Branch
    best: Branch
    assessment: Assessment | None = None  # This is of the tried move. A comparison of whole strategies has none.

    @property
    def side(self) -> int:
        """The side that has the choice."""
        return self.position.turn or 0

    @property
    def loss(self) -> Loss:
        """How much worse the tried branch is than the best one."""
        # The assessment is preferred, since lines that are not proved can end far from the estimated loss.
        if self.assessment:
            return review.loss_of(self.assessment, self.side)
        return Loss.of(self.tried.line.outcome, self.best.line.outcome, self.side)

    def pattern(self, monitor: Monitor) -> Pattern | None:
        """Search for the pattern that makes the tried move a mistake. None if it is no mistake, or shows none."""
        if self.game.coach is None or self.assessment is None or not self.loss.is_mistake:
            return None
        tried_move = self.tried.line.moves[0]
        return story_of(self.game, self.position, tried_move, self.assessment, monitor).pattern

    def change(self, side: int) -> Change:
        """Return the cells that `side` loses and gains when the tried branch is played in place of the best."""
        lost = []
        gained = []
        owners = zip(self.tried.line.owners, self.best.line.owners, strict=True)
        for cell, (tried_owner, best_owner) in enumerate(owners):
            if tried_owner == best_owner:
                continue
            if tried_owner == side:
                gained.append(cell)
            elif best_owner == side:
                lost.append(cell)
        return Change(lost, gained)

    def headline(self) -> str:
        """Return the difference in a few words: "Tile 7 loses 6; tile 9 wins"."""
        loss = self.loss
        winner = self.best.line.outcome.winner
        if not loss.is_worse:
            text = tr_later("{tried} is as good as {best}") if loss.exact else tr_later("{tried} is close to {best}")
        elif loss.is_tie_break:
            text = tr_later("{tried} takes fewer tiles than {best}")
        elif not loss.exact or winner == self.tried.line.outcome.winner:
            text = tr_later("{tried} is {loss} worse than {best}")
        elif winner is None:
            text = tr_later("{tried} loses {loss}; {best} draws")
        else:
            text = tr_later("{tried} loses {loss}; {best} wins")
        return capitalised(tr(text, tried=self.tried.name, best=self.best.name, loss=loss))

    def reply_sentence(self) -> str:
        """Return a sentence that names the rival's reply to the tried move. Empty if the rival does not move next."""
        words = self.game.words
        moves = self.tried.line.moves
        after = self.position.play(moves[0])
        if after.turn != rival(self.side):
            return ""
        return tr(
            "{rival}’s answer to “{label}” is {reply}.",
            rival=words.side_name(rival(self.side)),
            label=words.move_as_list_entry(self.position, moves[0]),
            reply=words.move_as_noun(after, moves[1]),
        )

    def caveat(self) -> str:
        """Return a warning that the lines are only likely ones. Empty if both are proved."""
        if self.tried.line.outcome.exact and self.best.line.outcome.exact:
            return ""
        return tr("These are likely lines only, so their endings can differ from the estimate.")

    def ledger(self) -> Ledger:
        """Work out which cells change hands. This takes a pass over the whole deal."""
        own_change = self.change(self.side)
        rival_change = self.change(rival(self.side))
        entries = [self._ledger_entry(self.side, own_change)]
        is_plain_swap = rival_change.lost == own_change.gained and rival_change.gained == own_change.lost
        if not is_plain_swap:
            entries.append(self._ledger_entry(rival(self.side), rival_change))
        return Ledger(entries)

    def _ledger_entry(self, side: int, change: Change) -> LedgerEntry:
        """Return a side's entry, with its lost and gained cells each made into a `CellGroup`."""
        deal = self.position.deal
        return LedgerEntry(side, CellGroup.of(deal, change.lost), CellGroup.of(deal, change.gained))

    def ledger_text(self, ledger: Ledger) -> str:
        """Return sentences on which cells change hands, with figures that add up to the loss, or else the caveat."""
        if caveat := self.caveat():
            return caveat
        parts = [self._entry_sentence(entry) for entry in ledger.entries]
        if self.loss.amount:
            parts.append(self._sum_sentence())
        return join_sentences(*parts)

    def _entry_sentence(self, entry: LedgerEntry) -> str:
        """Return a sentence on the cells that a side loses and gains. Empty if there are none."""
        name = self.game.words.side_name(entry.side)
        lost = self._name_cells(entry.lost)
        gained = self._name_cells(entry.gained)
        if lost and gained:
            return tr("{side} loses {lost} and gains {gained}.", side=name, lost=lost, gained=gained)
        if lost:
            return tr("{side} loses {lost}.", side=name, lost=lost)
        if gained:
            return tr("{side} gains {gained}.", side=name, gained=gained)
        return ""

    def _name_cells(self, group: CellGroup) -> str:
        """Return the group's cells and their worth in words, or an empty text for an empty group."""
        return self.game.words.name_cells(self.position.deal, group) if group.size else ""

    def _sum_sentence(self) -> str:
        """Return a sentence that adds the changes in both sides' totals up to the loss."""
        return tr(
            "That is {own} for {side} and {other} for {rival}: {loss} in all.",
            own=self._signed_gain(self.side),
            side=self.game.words.side_name(self.side),
            other=self._signed_gain(rival(self.side)),
            rival=self.game.words.side_name(rival(self.side)),
            loss=self.loss,
        )

    def _signed_gain(self, side: int) -> str:
        """Return how much more `side` ends with in the tried branch than in the best: "+5" or "−6"."""
        gain = self.tried.line.totals[side] - self.best.line.totals[side]
        return with_sign(gain)


def compare_moves(
    game: AnyGame,
    position: Position,
    move: str | None,
    monitor: Monitor,
    budget: Budget,
    assessment: Assessment | None = None,
) -> Comparison:
    """Compare `move` with the best move. For None, or the best move itself, the most tempting other move stands in.

    `assessment` is the review's assessment of `move`, if there is one already.
    """
    analysis = analyse(game, position, monitor, budget._replace(all_moves=True))
    best_move = analysis.best_move
    if assessment and assessment.best_move:
        best_move = assessment.best_move
    assert best_move is not None
    if move is None or move == best_move:
        move = _stand_in_move(analysis, monitor, budget) or best_move
        assessment = None
    if assessment is None:
        assessment = _assess(analysis, move, best_move, monitor, budget)
    if assessment.best_move and assessment.best_move != move:
        best_move = assessment.best_move
    tried = Branch(partial(game.words.move_as_noun, position, move), analysis.line_after(move, monitor, budget))
    best = Branch(
        partial(game.words.move_as_noun, position, best_move), analysis.line_after(best_move, monitor, budget)
    )
    return Comparison(game, position, tried, best, assessment)


def _stand_in_move(analysis: Analysis, monitor: Monitor, budget: Budget) -> str | None:
    """Return a move to compare with the best: the tempting one, or else the richest other. None if none exists."""
    if move := tempting_move(analysis, monitor, budget):
        return move
    other_moves = richest_other_moves(analysis, FEWEST_TEMPTATIONS)
    return other_moves[0] if other_moves else None


def _assess(analysis: Analysis, move: str, best_move: str, monitor: Monitor, budget: Budget) -> Assessment:
    """Assess `move` from the analysis if both outcomes are proved, and otherwise as a review would."""
    if analysis.outcome.exact:
        outcome = analysis.outcome_after(move, monitor, budget)
        if outcome.exact:
            return Assessment(outcome, analysis.outcome, best_move)
    return review.assess(analysis.game, analysis.position, move, monitor)


def compare_greed(game: AnyGame, position: Position, monitor: Monitor, budget: Budget) -> Comparison:
    """Compare always grabbing the most with best play, for the side to move. Its rival plays best in both."""
    best_line = analyse(game, position, monitor, budget).best_line(monitor, budget)
    greedy_play = greedy_line(game, position, monitor, budget.divided_by(QUICK_SHARE))
    tried = Branch(lambda: tr_as("a way to play", "greed"), greedy_play)
    best = Branch(lambda: tr_as("a way to play", "best play"), best_line)
    return Comparison(game, position, tried, best)


def greedy_line(
    game: AnyGame, start: Position, monitor: Monitor, budget: Budget, first_move: str | None = None
) -> BestLine:
    """Play to the end with the side to move always taking its first greedy move, and its rival playing best.

    A `first_move` is played before that. The budget is for each of the rival's moves.
    """
    position = start
    moves = []
    is_exact = True
    if first_move:
        moves.append(first_move)
        position = position.play(first_move)
    while position.turn is not None:
        if position.turn == start.turn:
            move = game.rules.greedy_moves(position)[0]
        else:
            analysis = analyse(game, position, monitor, budget)
            assert analysis.best_move is not None
            move = analysis.best_move
            is_exact = is_exact and analysis.outcome.exact
        moves.append(move)
        position = position.play(move)
    return game.rules.play_out(start, moves, is_exact)
