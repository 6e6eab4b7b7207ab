"""Well-known slips. Each says what a program with it could print for a row, or None where that costs too much."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from core.cancelling import Monitor
from core.checking.inputs import Values
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.model.position import FIRST, BySide, Position, lead, margin_of
from core.study.answer_text import answer_text
from core.study.best_totals import best_totals

Prediction = Callable[[Values], set[str] | None]
LONGEST_SEARCHED = 8  # cells, for a prediction that searches the written rules
_LONGEST_PLAYED = 300
_INT_32 = 1 << 31
_FEWEST_WITNESSES = 3  # failing rows that a prediction must explain


class Slip(NamedTuple):
    words: str  # what a program with it does
    predict: Prediction

    def fits(self, row: Values, printed: str) -> bool:
        """Tell whether a program with it could print that. A row that is too long to work out tells nothing."""
        texts = self.predict(row)
        return texts is None or printed in texts


def slips_that_explain(
    game: AnyRowGame, wanted: str, printed: Mapping[Values, str], failing: list[Values]
) -> list[Slip]:
    """Return each slip that explains all that the program printed, on enough of the failing rows."""
    rows = list(dict.fromkeys([*failing, *printed]))
    slips = (Slip(words, cache(predict)) for words, predict in _predictions(game, wanted))
    fitting = (slip for slip in slips if all(slip.fits(row, printed[row]) for row in rows))
    return [slip for slip in fitting if sum(slip.predict(row) is not None for row in failing) >= _FEWEST_WITNESSES]


def slips_in_words(slips: list[Slip]) -> str:
    """Return a sentence. Where the rows cannot tell several slips apart, it names each and chooses none."""
    names = list(dict.fromkeys(slip.words for slip in slips))
    if len(names) == 1:
        return f"Your program {names[0]}: that gives its answer on every row that it was tested for."
    return f"Either your program {'; or it '.join(names)}. Rows within these limits do not tell which."


def overflow_in_words(failing: list[Values]) -> str:
    """Return a sentence if the rows fail just where 32 bits run out. `failing` starts with the smallest."""
    sizes = [sum(map(abs, row)) for row in failing]
    if len(sizes) >= _FEWEST_WITNESSES and min(sizes) >= _INT_32 - 1 and sizes[0] <= _INT_32 * (len(failing[0]) + 1):
        return f"This looks like 32-bit overflow: all {len(sizes)} failing rows add up to 2^31 or more."
    return ""


def _predictions(game: AnyRowGame, wanted: str) -> Iterator[tuple[str, Prediction]]:
    first, second = game.words.sides

    def text_of(totals: BySide) -> str:
        return answer_text(game, wanted, game.rules.outcome(margin_of(totals)), totals)

    def best_margin(row: Values) -> int:
        return game.solver.margin(game.rules.start(Row(row)), Monitor())

    if wanted == "winner":
        yield f"gives a tie to {first}", lambda row: {first if best_margin(row) >= 0 else second}
    if wanted == "margin":
        yield f"prints {first}’s total in place of the margin", partial(_first_totals, game)
        yield f"prints {second}’s lead in place of {first}’s", lambda row: {str(-best_margin(row))}
    for pick in (0, -1):
        yield "plays greedily, always taking the most on offer", partial(_played_greedily, game, pick, text_of)
    if game.words.marks and wanted in ("margin", "winner"):
        for takers in ("both", "stuck", "neither"):
            slip = "stops as soon as one side is stuck, where the other should play on"
            yield slip, partial(_stopped_when_stuck, game, takers, text_of)
        for forgotten in ("first", "last", "both"):
            slip = "forgets the tiles under stuck penguins, which their side takes"
            yield slip, partial(_without_tiles_underfoot, game, forgotten, text_of)


def _played_greedily(game: AnyRowGame, pick: int, text_of: Callable[[BySide], str], row: Values) -> set[str] | None:
    if len(row) > _LONGEST_PLAYED:
        return None
    position = game.rules.start(Row(row))
    while position.turn is not None:
        position = position.play(game.rules.greedy_moves(position)[pick])
    return {text_of(position.banked)}


def _first_totals(game: AnyRowGame, row: Values) -> set[str] | None:
    """Along any best line, since in Penguins they differ."""
    endings = best_totals(game, Row(row), LONGEST_SEARCHED)
    return None if endings is None else {str(totals[FIRST]) for totals in endings}


def _stopped_when_stuck(
    game: AnyRowGame, takers: str, text_of: Callable[[BySide], str], row: Values
) -> set[str] | None:
    """`takers` says whose penguins then take the tiles under them."""
    if len(row) > LONGEST_SEARCHED:
        return None

    def final_margin(position: Position, stuck: dict[int, int]) -> int:
        margin = margin_of(position.banked)
        if takers == "both":
            return margin + sum(lead(side, row[cell]) for cell, side in position.board().pieces.items())
        if takers == "stuck":  # only the first to be stuck
            return margin - sum(lead(side, fish) for side, fish in list(stuck.items())[1:])
        return margin - sum(lead(side, fish) for side, fish in stuck.items())

    def search(position: Position, alpha: int, beta: int) -> int:
        side = position.turn or FIRST
        for move in position.moves():
            after, stuck = position.play(move), game.rules.stuck_sides(position, move)
            stuck = dict(sorted(stuck.items(), key=lambda entry: entry[0] == side))
            alpha = max(alpha, lead(side, final_margin(after, stuck)) if stuck else -search(after, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha

    return {text_of((search(game.rules.start(Row(row)), -sum(row) - 1, sum(row) + 1), 0))}


def _without_tiles_underfoot(
    game: AnyRowGame, forgotten: str, text_of: Callable[[BySide], str], row: Values
) -> set[str] | None:
    """`forgotten` says which side gets nothing for its penguins' tiles: the first to be stuck, the last, or both."""
    if len(row) > LONGEST_SEARCHED:
        return None

    def gain(position: Position, move: str, after: Position) -> int:
        margin = margin_of(after.banked) - margin_of(position.banked)
        stuck = game.rules.stuck_sides(position, move)
        for side, fish in stuck.items():
            is_last = after.turn is None and (len(stuck) == 1 or side == position.turn)
            if forgotten == "both" or is_last == (forgotten == "last"):
                margin -= lead(side, fish)
        return margin

    known: dict[object, int] = {}

    def still_to_come(position: Position) -> int:
        if position.turn is None:
            return 0
        board = position.board()
        key = frozenset(board.pieces.items()), board.holes, board.turn  # what is banked changes nothing to come
        if key not in known:
            afters = {move: position.play(move) for move in position.moves()}
            margins = [gain(position, move, after) + still_to_come(after) for move, after in afters.items()]
            known[key] = max(margins) if position.turn == FIRST else min(margins)
        return known[key]

    return {text_of((still_to_come(game.rules.start(Row(row))), 0))}
