"""What a worksheet says of a position: all that its answer depends on, and that answer."""

from typing import Any, NamedTuple

from core.cancelling import Monitor
from core.model.dealer import GRADE_TITLES
from core.model.evaluation import BestLine, Budget
from core.model.game import AnyGame
from core.model.position import FIRST, Board, Position, rival
from core.model.reason import Reason
from core.model.run_table import RunTable
from core.model.sums import figure_text, lead_with_banked_text
from core.model.words import Words
from core.study.analysis import Analysis, analyse
from core.study.puzzles import theme_of, theme_sentence
from core.study.rationale import find_rationale
from core.study.result_words import result_clause
from core.translation import capitalised, join_sentences, join_with_and, tr

_MOST_MOVES_IN_A_KEY = 40
_MOST_OTHER_MOVES = 10
_EXPLANATION_SHARE = 5  # Each search that explains an answer gets the answer's budget divided by this.


class AnswerKey(NamedTuple):
    """One position's entry in a worksheet's answer key."""

    answer: str  # This gives the best move or moves, and the result.
    sentences: list[str]  # These explain the answer.
    is_proved: bool
    reason: Reason | None = None  # The key draws this.


def position_facts(game: AnyGame, position: Position) -> list[str]:
    """Return sentences on what a picture does not show: the turn, the scores, the unplaced pieces and the grade."""
    words = game.words
    board = position.board()
    sentences = [f"{words.turn_text(position.turn)}."]
    if remark := words.turn_remark(board):
        sentences.append(remark)
    if any(board.tiles_taken):
        sentences.append(tr("Taken so far: {scores}.", scores=_scores_with_tiles(words, board)))
    elif any(board.banked):
        sentences.append(tr("Taken so far: {scores}.", scores=words.scores_text(board.banked)))
    unplaced = game.rules.unplaced(position)
    if any(unplaced):
        sentences.append(tr("Penguins still to place: {scores}.", scores=words.scores_text(unplaced)))
    if position.turn is not None and (grade := game.dealer.grade_of(position)):
        sentences.append(tr("Grade: {grade}.", grade=tr(GRADE_TITLES[grade - 1])))
    return sentences


def _scores_with_tiles(words: Words[Any, Any], board: Board) -> str:
    """Return what each side has taken: "Blue 3 fish (2 tiles), Orange 1 fish (1 tile)"."""
    takings = zip(board.sides, board.banked, board.tiles_taken, strict=True)
    return ", ".join(
        f"{words.side_name(side)} {words.amount_text(fish)} ({words.cell_count_text(tiles)})"
        for side, fish, tiles in takings
    )


def answer_key(game: AnyGame, position: Position, monitor: Monitor, budget: Budget) -> AnswerKey:
    """Solve a position, and return its best moves, its result and their explanation in words."""
    words = game.words
    analysis = analyse(game, position, monitor, budget._replace(all_moves=True))
    result = words.result_text(analysis.outcome)
    if analysis.best_move is None:
        return AnswerKey(tr("The game is over. {result}.", result=result), sentences=[], is_proved=True)

    budget = budget.divided_by(_EXPLANATION_SHARE)
    # Every move must be valued before `is_best` can find the ties.
    losses = [analysis.loss(move, monitor, budget) for move in position.moves()]
    is_proved = all(loss.exact for loss in losses)
    best_moves = [move for move in position.moves() if analysis.is_best(move)]
    if len(best_moves) == 1:
        moves_text = f"{capitalised(words.move_as_action(position, analysis.best_move))} ({analysis.best_move})"
    else:
        moves_text = tr("{moves} are equally good", moves=join_with_and(best_moves))

    rationale = find_rationale(analysis, monitor, budget)
    sentences = []
    if not is_proved:
        sentences.append(tr("This is not proved: another move may be as good, or better."))
    if story := theme_of(game, position, monitor):
        sentences.append(theme_sentence(story, words))
    if rationale.reason:
        sentences += rationale.reason.working(words)
        sentences.append(_other_moves_sentence(analysis, best_moves))
    else:
        sentences.append(rationale.in_words(words))
    sentences.append(_line_sentence(words, analysis.best_line(monitor, budget)))
    return AnswerKey(f"{moves_text}. {result}.", list(filter(None, sentences)), is_proved, rationale.reason)


def _other_moves_sentence(analysis: Analysis, best_moves: list[str]) -> str:
    """Give the result of each of the best few other moves, so that a pupil's answer can be looked up."""
    words = analysis.game.words
    others = [move for move in analysis.runners_up(len(analysis.outcomes)) if move not in best_moves]
    clauses = [
        result_clause(words.move_as_noun(analysis.position, move), analysis.outcomes[move], analysis.side)
        for move in others[:_MOST_OTHER_MOVES]
    ]
    if len(others) > _MOST_OTHER_MOVES:
        clauses.append("…")
    return tr("Other moves: {results}.", results="; ".join(clauses)) if clauses else ""


def corner_sentence(game: AnyGame, position: Position) -> str:
    """Say how the corner of a filled table, which is the mover's lead on the cards left, gives the result."""
    span = position.board().span
    corner = RunTable(position.deal, span).lead(span)
    side = position.turn or FIRST
    own_banked = position.banked[side]
    rivals_banked = position.banked[rival(side)]
    name = game.words.side_name(side)
    meaning = tr("The table’s corner, {lead}, is {side}’s lead on these cards.", lead=figure_text(corner), side=name)
    if not any(position.banked):
        return meaning
    return join_sentences(meaning, f"{lead_with_banked_text(name, corner, own_banked, rivals_banked)}.")


def _line_sentence(words: Words[Any, Any], line: BestLine) -> str:
    """Return a sentence that lists the line's first moves, with the final scores if the line is proved."""
    moves_text = " ".join(line.moves[:_MOST_MOVES_IN_A_KEY])
    if len(line.moves) > _MOST_MOVES_IN_A_KEY:
        moves_text += " …"
    if line.outcome.exact:
        return tr("A best line: {moves} ({scores}).", moves=moves_text, scores=words.scores_text(line.totals))
    return tr("A likely line: {moves}", moves=moves_text)
