"""Exact answers for Cards, each in time linear in the cards that are left."""

from collections.abc import Sequence

from core.cancelling import Monitor
from core.games.cards.fusion import FusedRow
from core.games.cards.rules import LEFT, CardPosition
from core.model.evaluation import UNLIMITED, BestLine, Budget, Outcome
from core.model.position import FIRST, SECOND, lead, margin_of, rival
from core.model.solver import RowSolver

# Up to here a best line can afford a solve per move, and so is the very line that the suggestions would play.
_SHORT_ROW = 200


class CardSolver(RowSolver[CardPosition]):
    def margin(self, position: CardPosition, monitor: Monitor) -> int:
        monitor.check()
        row, start, end, banked, turn = position
        return margin_of(banked) + (0 if turn is None else lead(turn, FusedRow(row.values, start, end).lead))

    def solve(self, position: CardPosition, monitor: Monitor) -> tuple[int, str | None]:
        best = self.margin(position, monitor)
        if position.turn is None:
            return best, None
        larger = max(position.moves(), key=lambda move: position.deal[position.card_of(move)])
        if self.margin(position.play(larger), monitor) == best:
            return best, larger
        return best, next(move for move in position.moves() if move != larger)

    def outcomes_along(self, position: CardPosition, moves: Sequence[str], monitor: Monitor) -> list[Outcome]:
        """From the end backwards, since a fused row can take a card back but cannot give one up."""
        cards, side = position.deal.values, position.turn or FIRST
        start, end, banked = position.start, position.end, margin_of(position.banked)
        taken = []
        for move in moves:
            taken.append(cards[start if move == LEFT else end - 1])
            start, end = (start + 1, end) if move == LEFT else (start, end - 1)
            banked, side = banked + lead(side, taken[-1]), rival(side)
        fused = FusedRow(cards, start, end)
        fused.make_room(len(moves))
        margins = [banked + lead(side, fused.lead)]
        for move, card in zip(reversed(moves), reversed(taken), strict=True):
            monitor.check()
            monitor.report(len(margins), len(moves))
            side = rival(side)
            banked -= lead(side, card)
            margins.append(banked + lead(side, fused.put_back(card, move == LEFT)))
        return list(map(self._rules.outcome, reversed(margins)))

    def best_line(self, position: CardPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        owners, left, moves = position.board().owners(), position.end - position.start, ""
        for _ in range(left if left <= _SHORT_ROW else 1):
            move = self.solve(position, monitor)[1]
            assert move is not None and position.turn is not None
            moves += move
            owners[position.card_of(move)] = position.turn
            position = position.play(move)
        fused = FusedRow(position.deal.values, position.start, position.end)
        rest, first, second = fused.play_out(position.turn or FIRST, owners)
        totals = position.banked[FIRST] + first, position.banked[SECOND] + second
        return BestLine(moves + rest, totals, bytes(owners), self._rules.outcome(margin_of(totals)))
