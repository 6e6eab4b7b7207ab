"""What a worksheet says of a position: all that its answer depends on, and that answer."""

from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Budget
from core.model.game import AnyGame
from core.model.position import Position
from core.study.analysis import analyse
from core.study.comparison import contrast
from core.translation import capitalised, listed, tr

_MOVES_IN_A_KEY = 40
_LINE_SHARE = 5  # the lines that explain an answer get this many times less thought than it does


class Key(NamedTuple):
    answer: str
    sentences: list[str]
    is_proved: bool


def facts(game: AnyGame, position: Position) -> list[str]:
    """What the board itself does not show."""
    words, board = game.words, position.board()
    told = [f"{words.turn(position.turn)}.", words.remark(board)]
    if any(board.tiles_taken):
        taken = zip(board.sides, board.banked, board.tiles_taken, strict=True)
        scores = (f"{words.side(side)} {words.amount(fish)} ({words.count(tiles)})" for side, fish, tiles in taken)
        told.append(tr("Taken so far: {scores}.", scores=", ".join(scores)))
    elif any(board.banked):
        told.append(tr("Taken so far: {scores}.", scores=words.scores(board.banked)))
    if any(unplaced := game.rules.unplaced(position)):
        told.append(tr("Penguins still to place: {scores}.", scores=words.scores(unplaced)))
    return list(filter(None, told))


def answer_key(game: AnyGame, position: Position, monitor: Monitor, budget: Budget) -> Key:
    analysis, words = analyse(game, position, monitor, budget._replace(all_moves=True)), game.words
    result = words.result(analysis.outcome)
    if analysis.best_move is None:
        return Key(tr("The game is over. {result}.", result=result), [], True)
    budget = budget.share(_LINE_SHARE)
    losses = [analysis.loss(move, monitor, budget) for move in position.moves()]
    best = [move for move in position.moves() if analysis.is_best(move)]
    line, is_proved = analysis.best_line(monitor, budget), all(loss.exact for loss in losses)
    if len(best) == 1:
        moves = f"{capitalised(words.describe(position, best[0]))} ({best[0]})"
        sentences = [contrast(analysis, monitor, budget)]
    else:
        moves, sentences = tr("{moves} are equally good", moves=listed(best)), []
    played = " ".join(line.moves if len(line.moves) <= _MOVES_IN_A_KEY else [*line.moves[:_MOVES_IN_A_KEY], "…"])
    if line.outcome.exact:
        sentences.append(tr("A best line: {moves} ({scores}).", moves=played, scores=words.scores(line.totals)))
    else:
        sentences.append(tr("A likely line: {moves}", moves=played))
    if not is_proved:
        sentences.insert(0, tr("This is not proved: another move may be as good, or better."))
    return Key(f"{moves}. {result}.", list(filter(None, sentences)), is_proved)
