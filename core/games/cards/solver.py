"""Exact answers for Cards, each in time linear in the cards that are left."""

from collections.abc import Sequence

from core.cancelling import Monitor
from core.games.cards.fusion import FusedRow
from core.games.cards.rules import LEFT, RIGHT, CardPosition
from core.model.evaluation import UNLIMITED, BestLine, Budget, Outcome
from core.model.position import FIRST, SECOND, lead, margin_of, rival
from core.model.solver import RowSolver

# Up to this many cards, a best line can afford a solve per move, and so is the line that the suggestions would play.
_SHORT_ROW = 200


class CardSolver(RowSolver[CardPosition]):
    """The exact solver of Cards, which works by fusing the row (see `fusion.py`)."""

    def margin(self, position: CardPosition, monitor: Monitor) -> int:
        """Return the final margin with best play: the banked margin, plus the value of the fused cards left."""
        monitor.raise_if_cancelled()
        deal, start, end, banked, turn = position
        if turn is None:
            return margin_of(banked)
        return margin_of(banked) + lead(turn, FusedRow(deal.values, start, end).lead)

    def solve(self, position: CardPosition, monitor: Monitor) -> tuple[int, str | None]:
        """Return the margin and a best move, which is None once the game is over. On a tie, prefer the larger card."""
        margin = self.margin(position, monitor)
        if position.turn is None:
            return margin, None
        greedy_move = LEFT if position.deal[position.start] >= position.deal[position.end - 1] else RIGHT
        if self.margin(position.play(greedy_move), monitor) == margin:
            return margin, greedy_move
        other_move = RIGHT if greedy_move == LEFT else LEFT
        return margin, other_move

    def outcomes_along(self, position: CardPosition, moves: Sequence[str], monitor: Monitor) -> list[Outcome]:
        """Return the outcome of the position, and the outcome after each move.

        They are found from the end backwards, since a fused row can take a card back but cannot give one up.
        """
        values = position.values_taken_by(moves)
        side = position.turn or FIRST
        banked_margin = margin_of(position.banked)
        for value in values:
            banked_margin += lead(side, value)
            side = rival(side)

        fused = FusedRow(position.deal.values, position.start + moves.count(LEFT), position.end - moves.count(RIGHT))
        fused.make_room(len(moves))
        margins = [banked_margin + lead(side, fused.lead)]
        for move, value in zip(reversed(moves), reversed(values), strict=True):
            monitor.raise_if_cancelled()
            monitor.set_progress(len(margins), len(moves))
            side = rival(side)
            banked_margin -= lead(side, value)
            movers_lead = fused.put_back(value, move == LEFT)
            margins.append(banked_margin + lead(side, movers_lead))
        return [self._rules.outcome(margin) for margin in reversed(margins)]

    def best_line(self, position: CardPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        """Return a best line to the end of the game. On a long row, only its first move need be the suggested one."""
        owners = position.board().owners()
        suggested_count = position.cards_left if position.cards_left <= _SHORT_ROW else 1
        suggested_moves = ""
        for _ in range(suggested_count):
            _, move = self.solve(position, monitor)
            assert move is not None
            assert position.turn is not None
            suggested_moves += move
            owners[position.cell_taken_by(move)] = position.turn
            position = position.play(move)

        fused = FusedRow(position.deal.values, position.start, position.end)
        later_moves, first_sum, second_sum = fused.play_out(position.turn or FIRST, owners)
        totals = (position.banked[FIRST] + first_sum, position.banked[SECOND] + second_sum)
        return BestLine(suggested_moves + later_moves, totals, bytes(owners), self._rules.outcome(margin_of(totals)))
