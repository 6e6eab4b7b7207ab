"""Exact answers for Cards, each in time linear in the cards that are left."""

from core.cancelling import Monitor
from core.games.cards.fusion import FusedRow
from core.games.cards.rules import CardPosition
from core.model.evaluation import BestLine
from core.model.position import FIRST, NOBODY, SECOND, lead

# Up to here a best line can afford a solve per move, and so is the very line that the suggestions would play.
_SHORT_ROW = 200


def margin(position: CardPosition, monitor: Monitor) -> int:
    monitor.check()
    banked = position.banked[FIRST] - position.banked[SECOND]
    if position.turn is None:
        return banked
    return banked + lead(position.turn, FusedRow(position.deal.values, position.start, position.end).lead)


def solve(position: CardPosition, monitor: Monitor) -> tuple[int, str | None]:
    best = margin(position, monitor)
    if position.turn is None:
        return best, None
    larger = max(position.moves(), key=lambda move: position.deal[position.card_of(move)])
    if margin(position.play(larger), monitor) == best:
        return best, larger
    return best, next(move for move in position.moves() if move != larger)


def best_line(position: CardPosition, monitor: Monitor) -> BestLine:
    owners = bytearray([NOBODY]) * len(position.deal)
    left = position.end - position.start
    moves = ""
    for _ in range(left if left <= _SHORT_ROW else 1):
        move = solve(position, monitor)[1]
        assert move is not None and position.turn is not None
        moves += move
        owners[position.card_of(move)] = position.turn
        position = position.play(move)
    fused = FusedRow(position.deal.values, position.start, position.end)
    rest, first, second = fused.play_out(position.turn or FIRST, owners)
    return BestLine(moves + rest, (position.banked[FIRST] + first, position.banked[SECOND] + second), bytes(owners))
