"""Why one way of playing is worse than another: both played to the end, and what changes hands between them."""

from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import BestLine, Budget, Loss, Outcome
from core.model.game import AnyGame
from core.model.position import Position
from core.study.analysis import Analysis, analyse, line_after
from core.translation import capitalised, tr

_TEMPTATIONS = 12  # how many moves are tried in the search for a tempting one
_LONG_ROW = 2000  # from here on only one is, since each takes a solve


class Branch(NamedTuple):
    """One way for the game to go."""

    name: str
    line: BestLine
    outcome: Outcome


class Change(NamedTuple):
    """What a side lacks in the worse branch, and what it has there instead."""

    lost: list[int]
    gained: list[int]


class Comparison(NamedTuple):
    game: AnyGame
    position: Position
    tried: Branch
    best: Branch
    estimate: Loss | None = None  # the search's own, where the two lines are only likely ones

    @property
    def side(self) -> int:
        return self.position.turn or 0

    @property
    def loss(self) -> Loss:
        tried, best = self.tried.outcome, self.best.outcome
        return Loss(best.lead(self.side) - tried.lead(self.side), tried.exact and best.exact)

    def change(self, side: int) -> Change:
        change = Change([], [])
        for cell, (tried, best) in enumerate(zip(self.tried.line.owners, self.best.line.owners, strict=True)):
            if tried != best and side in (tried, best):
                (change.gained if tried == side else change.lost).append(cell)
        return change

    def headline(self) -> str:
        """Such as "Tile 7 loses 6; tile 9 wins"."""
        winners = [self.game.winner(branch.outcome) for branch in (self.tried, self.best)]
        if self.estimate:
            text = (
                tr("{tried} is {loss} worse than {best}")
                if self.estimate.amount >= 1
                else tr("{tried} is close to {best}")
            )
            return capitalised(text.format(tried=self.tried.name, best=self.best.name, loss=self.estimate))
        if self.loss.amount <= 0 and self.tried.outcome.tie_break == self.best.outcome.tie_break:
            text = tr("{tried} is as good as {best}") if self.loss.exact else tr("{tried} is close to {best}")
        elif self.loss.amount == 0:
            text = tr("{tried} takes fewer tiles than {best}")
        elif winners[0] == winners[1] or not self.loss.exact:
            text = tr("{tried} is {loss} worse than {best}")
        else:
            text = (
                tr("{tried} loses {loss}; {best} draws")
                if winners[1] is None
                else tr("{tried} loses {loss}; {best} wins")
            )
        return capitalised(text.format(tried=self.tried.name, best=self.best.name, loss=self.loss))

    def reply(self) -> str:
        """The rival's answer to the worse move. Empty if the rival has none."""
        moves, after = self.tried.line.moves, self.position.play(self.tried.line.moves[0])
        if after.turn != 1 - self.side:
            return ""
        text = tr("{rival} answers {move} with {reply}.")
        names = self.game.name_move(self.position, moves[0]), self.game.name_move(after, moves[1])
        return text.format(rival=self.game.side_name(after.turn), move=names[0], reply=names[1])

    def story(self) -> str:
        """What changes hands, in figures that add up to the loss."""
        side, rival = self.side, 1 - self.side
        own, other = self.change(side), self.change(rival)
        caveat = (
            "" if self.loss.exact else tr("These are likely lines only, so their figures can differ from the estimate.")
        )
        sentences = [caveat, self._change_in_words(side, own)]
        if (other.lost, other.gained) != (own.gained, own.lost):  # some of it goes to nobody
            sentences.append(self._change_in_words(rival, other))
        (mine, theirs), (my_best, their_best) = (
            (branch.line.totals[side], branch.line.totals[rival]) for branch in (self.tried, self.best)
        )
        if self.loss.amount > 0:
            text = tr("That is {own:+,} for {side} and {other:+,} for {rival}: {loss:,} in all.")
            names = {"side": self.game.side_name(side), "rival": self.game.side_name(rival)}
            sentences.append(text.format(own=mine - my_best, other=theirs - their_best, loss=self.loss.amount, **names))
        return " ".join(filter(None, sentences)).replace(" -", " −")

    def _change_in_words(self, side: int, change: Change) -> str:
        if change.lost:
            text = tr("{side} loses {lost} and gains {gained}.") if change.gained else tr("{side} loses {lost}.")
        else:
            text = tr("{side} gains {gained}.") if change.gained else ""
        lost, gained = (cells and self.game.name_cells(self.position.deal, cells) for cells in change)
        return text.format(side=self.game.side_name(side), lost=lost, gained=gained)


def compare_moves(game: AnyGame, position: Position, move: str | None, monitor: Monitor, budget: Budget) -> Comparison:
    """`move` against the best one. For None, or the best move itself, the most tempting other move stands in."""
    analysis = analyse(game, position, monitor, budget._replace(all_moves=True))
    best = analysis.best_move
    assert best is not None
    if move is None or move == best:
        move = tempting_move(analysis, monitor, budget) or next(iter(_others(analysis, 2)), best)
    tried, right = (line_after(game, position, each, monitor, budget) for each in (move, best))
    right = right._replace(exact=right.exact and analysis.outcome.exact)
    names = game.name_move(position, move), game.name_move(position, best)
    branches = _branch(game, position, names[0], tried), _branch(game, position, names[1], right)
    if tried.exact and right.exact:
        return Comparison(game, position, *branches)
    side = position.turn or 0
    gap = analysis.outcome.lead(side) - analysis.outcome_after(move, monitor, budget).lead(side)
    return Comparison(game, position, *branches, Loss(gap, exact=False))


def compare_greed(game: AnyGame, position: Position, monitor: Monitor, budget: Budget) -> Comparison:
    """The side to move always grabs the most, and its rival plays best, against best play by both."""
    best = analyse(game, position, monitor, budget).best_line(monitor, budget)
    greedy = greedy_line(game, position, monitor, budget.share(8))
    return Comparison(
        game, position, _branch(game, position, tr("greed"), greedy), _branch(game, position, tr("best play"), best)
    )


def greedy_line(game: AnyGame, position: Position, monitor: Monitor, budget: Budget) -> BestLine:
    """The side to move plays the first of its greedy moves each time, and the other side plays best."""
    side, moves, exact, owners = position.turn, [], True, position.board().owners()
    while position.turn is not None:
        if position.turn == side:
            move = game.greedy_moves(position)[0]
        else:
            analysis = analyse(game, position, monitor, budget)
            move, exact = analysis.best_move or "", exact and analysis.outcome.exact
        moves.append(move)
        owners[game.step(position, move).target] = position.turn
        position = position.play(move)
    return BestLine(moves, position.banked, bytes(owners), exact)


def _branch(game: AnyGame, position: Position, name: str, line: BestLine) -> Branch:
    outcome = Outcome(line.totals[0] - line.totals[1])
    if game.counts_tiles:
        for move in line.moves:
            position = position.play(move)
        outcome = game.final_outcome(position)
    return Branch(name, line, outcome._replace(exact=line.exact))


def _others(analysis: Analysis, count: int) -> list[str]:
    return [move for move in analysis.game.richest_moves(analysis.position, count) if move != analysis.best_move]


def tempting_move(analysis: Analysis, monitor: Monitor, budget: Budget) -> str | None:
    """Of the moves that are worse than the best, the one that goes to the greatest value."""
    side = analysis.position.turn or 0
    for move in _others(analysis, _TEMPTATIONS if len(analysis.position.deal) < _LONG_ROW else 2):
        if analysis.outcome.lead(side) - analysis.outcome_after(move, monitor, budget.share(8)).lead(side) >= 1:
            return move
    return None


def contrast(analysis: Analysis, monitor: Monitor, budget: Budget) -> str:
    """One sentence on why the tempting move is not the suggestion. Empty if none was found."""
    game, position, side = analysis.game, analysis.position, analysis.position.turn or 0
    if (move := tempting_move(analysis, monitor, budget)) is None:
        moves = game.richest_moves(position, _TEMPTATIONS)
        is_moot = len(moves) > 1 and all(map(analysis.is_best, moves)) and len(moves) < _TEMPTATIONS
        return tr("Every move here ends the same.") if is_moot else ""
    after, outcome = position.play(move), analysis.outcomes[move]
    loss = Loss(analysis.outcome.lead(side) - outcome.lead(side), outcome.exact and analysis.outcome.exact)
    sentence = capitalised(tr("{move} would be {loss} worse", move=game.name_move(position, move), loss=loss))
    if after.turn != 1 - side or not (reply := analyse(game, after, monitor, budget.share(8)).best_move):
        return f"{sentence}."
    text = tr("{sentence}: {rival} answers with {reply}.")
    return text.format(sentence=sentence, rival=game.side_name(after.turn), reply=game.name_move(after, reply))
