"""Why one way of playing is worse than another: both played to the end, and what changes hands between them."""

from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Assessment, BestLine, Budget
from core.model.game import AnyGame
from core.model.pattern import Pattern
from core.model.position import Position, rival
from core.study import review
from core.study.analysis import Analysis, analyse
from core.study.loss import Loss
from core.study.story import story_of
from core.translation import capitalised, grouped, sentences, tr, tr_as, tr_later

_TEMPTATIONS = 12  # how many moves are tried in the search for a tempting one
_LONG_ROW = 2000  # from here on only one is, since each takes a solve


class Branch(NamedTuple):
    """One way for the game to go."""

    name: str
    line: BestLine


class Change(NamedTuple):
    """What a side lacks in the worse branch, and what it has there instead."""

    lost: list[int]
    gained: list[int]


class Comparison(NamedTuple):
    game: AnyGame
    position: Position
    tried: Branch
    best: Branch
    found: Assessment | None = None  # of the tried move, by the review's measure

    @property
    def side(self) -> int:
        return self.position.turn or 0

    @property
    def loss(self) -> Loss:
        """Where the two lines are only likely ones, their endings are no measure of it."""
        if self.found:
            return review.loss_of(self.found, self.side)
        return Loss.of(self.tried.line.outcome, self.best.line.outcome, self.side)

    def pattern(self, monitor: Monitor) -> Pattern | None:
        if not (self.game.coach and self.found and self.loss.is_mistake):
            return None
        return story_of(self.game, self.position, self.tried.line.moves[0], self.found, monitor).pattern

    def change(self, side: int) -> Change:
        change = Change([], [])
        for cell, (tried, best) in enumerate(zip(self.tried.line.owners, self.best.line.owners, strict=True)):
            if tried != best and side in (tried, best):
                (change.gained if tried == side else change.lost).append(cell)
        return change

    def headline(self) -> str:
        """Such as "Tile 7 loses 6; tile 9 wins"."""
        loss, winner = self.loss, self.best.line.outcome.winner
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

    def reply(self) -> str:
        """The rival's answer to the worse move. Empty if the rival has none."""
        moves, words = self.tried.line.moves, self.game.words
        if (after := self.position.play(moves[0])).turn != rival(self.side):
            return ""
        text, reply = tr_later("{rival}’s answer to “{label}” is {reply}."), words.name_move(after, moves[1])
        return tr(text, rival=words.side(rival(self.side)), label=words.list_move(self.position, moves[0]), reply=reply)

    def caveat(self) -> str:
        if self.tried.line.outcome.exact and self.best.line.outcome.exact:
            return ""
        return tr("These are likely lines only, so their endings can differ from the estimate.")

    def ledger(self) -> str:
        """What changes hands, in figures that add up to the loss."""
        if caveat := self.caveat():
            return caveat
        sides = self.side, rival(self.side)
        own, other = map(self.change, sides)
        told = [self._change_in_words(self.side, own)]
        if (other.lost, other.gained) != (own.gained, own.lost):  # some of it goes to nobody
            told.append(self._change_in_words(rival(self.side), other))
        if self.loss.amount:
            text = tr_later("That is {own} for {side} and {other} for {rival}: {loss} in all.")
            mine, theirs = (_signed(self.tried.line.totals[side] - self.best.line.totals[side]) for side in sides)
            name, other_name = map(self.game.words.side, sides)
            told.append(tr(text, own=mine, side=name, other=theirs, rival=other_name, loss=self.loss))
        return sentences(*told)

    def _change_in_words(self, side: int, change: Change) -> str:
        if change.lost:
            text = (
                tr_later("{side} loses {lost} and gains {gained}.")
                if change.gained
                else tr_later("{side} loses {lost}.")
            )
        else:
            text = tr_later("{side} gains {gained}.") if change.gained else ""
        lost, gained = (cells and self.game.words.name_cells(self.position.deal, cells) for cells in change)
        return tr(text, side=self.game.words.side(side), lost=lost, gained=gained)


def _signed(number: int) -> str:
    return f"{'−' if number < 0 else '+'}{grouped(abs(number))}"


def compare_moves(
    game: AnyGame,
    position: Position,
    move: str | None,
    monitor: Monitor,
    budget: Budget,
    found: Assessment | None = None,
) -> Comparison:
    """`move` against the best one. For None, or the best move itself, the most tempting other move stands in.

    `found` is the review's assessment of `move`, if there is one already.
    """
    analysis = analyse(game, position, monitor, budget._replace(all_moves=True))
    best_move = (found and found.best_move) or analysis.best_move
    assert best_move is not None
    if move is None or move == best_move:
        move = tempting_move(analysis, monitor, budget) or next(iter(_others(analysis, 2)), best_move)
        found = None
    if found is None and analysis.outcome.exact and (after := analysis.outcome_after(move, monitor, budget)).exact:
        found = Assessment(after, analysis.outcome, best_move)
    found = found or review.assess(game, position, move, monitor)
    best_move = found.best_move if found.best_move and found.best_move != move else best_move
    tried, best = (
        Branch(game.words.name_move(position, each), analysis.line_after(each, monitor, budget))
        for each in (move, best_move)
    )
    return Comparison(game, position, tried, best, found)


def compare_greed(game: AnyGame, position: Position, monitor: Monitor, budget: Budget) -> Comparison:
    """The side to move always grabs the most, and its rival plays best, against best play by both."""
    best = analyse(game, position, monitor, budget).best_line(monitor, budget)
    greedy = greedy_line(game, position, monitor, budget.share(8))
    return Comparison(
        game,
        position,
        Branch(tr_as("a way to play", "greed"), greedy),
        Branch(tr_as("a way to play", "best play"), best),
    )


def greedy_line(game: AnyGame, start: Position, monitor: Monitor, budget: Budget, first: str | None = None) -> BestLine:
    """After `first`, the side to move plays the first of its greedy moves each time, and the other side plays best."""
    position, moves, exact = start.play(first) if first else start, [first] if first else [], True
    while position.turn is not None:
        if position.turn == start.turn:
            moves.append(game.rules.greedy_moves(position)[0])
        else:
            analysis = analyse(game, position, monitor, budget)
            moves.append(analysis.best_move or "")
            exact = exact and analysis.outcome.exact
        position = position.play(moves[-1])
    return game.rules.play_out(start, moves, exact)


def _others(analysis: Analysis, count: int) -> list[str]:
    return [move for move in analysis.game.rules.richest_moves(analysis.position, count) if move != analysis.best_move]


def tempting_move(analysis: Analysis, monitor: Monitor, budget: Budget) -> str | None:
    """Of the moves that are worse than the best, the one that goes to the greatest value."""
    moves = _others(analysis, _TEMPTATIONS if len(analysis.position.deal) < _LONG_ROW else 2)
    return next((move for move in moves if analysis.loss(move, monitor, budget.share(8)).is_worse), None)


def contrast(analysis: Analysis, monitor: Monitor, budget: Budget) -> str:
    """One sentence on why the tempting move is not the suggestion. Empty if none was found."""
    game, position, other = analysis.game, analysis.position, rival(analysis.side)
    if (move := tempting_move(analysis, monitor, budget)) is None:
        moves = game.rules.richest_moves(position, _TEMPTATIONS)
        is_moot = 1 < len(moves) < _TEMPTATIONS and all(map(analysis.is_best, moves))
        return tr("Every move here ends the same.") if is_moot else ""
    after, loss = position.play(move), analysis.loss(move, monitor)
    text = (
        tr_later("{tried} would lose the tie-break.")
        if loss.is_tie_break
        else tr_later("{tried} would be {loss} worse.")
    )
    sentence = capitalised(tr(text, tried=game.words.name_move(position, move), loss=loss))
    if after.turn != other or not (reply := analyse(game, after, monitor, budget.share(8)).best_move):
        return sentence
    text = tr_later("{rival}’s answer to it is {reply}.")
    return sentences(sentence, tr(text, rival=game.words.side(other), reply=game.words.name_move(after, reply)))
