"""Exact answers for Cards, each in time linear in the cards that are left."""

from collections.abc import Sequence

from core.cancelling import Monitor
from core.games.cards.fusion import FusedRow
from core.games.cards.rules import LEFT, CardPosition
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


def margins_along(position: CardPosition, moves: Sequence[str], monitor: Monitor) -> list[int]:
    """From the end backwards, since a fused row can take a card back but cannot give one up."""
    cards, side = position.deal.values, position.turn or FIRST
    start, end, banked = position.start, position.end, position.banked[FIRST] - position.banked[SECOND]
    taken = []
    for move in moves:
        taken.append(cards[start if move == LEFT else end - 1])
        start, end = (start + 1, end) if move == LEFT else (start, end - 1)
        banked, side = banked + lead(side, taken[-1]), 1 - side
    fused = FusedRow(cards, start, end)
    fused.make_room(len(moves))
    margins = [banked + lead(side, fused.lead)]
    for move, card in zip(reversed(moves), reversed(taken), strict=True):
        monitor.check()
        monitor.report(len(margins), len(moves))
        side = 1 - side
        banked -= lead(side, card)
        margins.append(banked + lead(side, fused.put_back(card, move == LEFT)))
    return margins[::-1]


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
