"""One position's estimates and proofs, and how a budget is shared between them."""

from collections.abc import Iterator, Sequence

from core.games.hex.engine.bits import GRAIN
from core.games.hex.engine.context import SearchContext, Work
from core.games.hex.engine.deepening import Deepening
from core.games.hex.engine.proof import Proof
from core.games.hex.engine.state import state_of, text_of
from core.games.hex.position import HexPosition
from core.model.evaluation import Evaluation, Outcome
from core.model.position import lead, margin_of, rival

MOST_TILES_PROVED = 44  # more would take minutes


def proof_nodes(tiles: int) -> int:
    """What a proof usually takes with so many tiles fought over. From self-play endings, in which it varies tenfold."""
    return int(10 * 29**tiles // 20**tiles)


class RootSearch:
    """Of a game that is not over. The `wanted` moves get outcomes too."""

    def __init__(self, context: SearchContext, position: HexPosition, wanted: Sequence[int] | None = ()) -> None:
        """None wants every move."""
        assert position.turn is not None
        self._context, self._ice, self._side = context, position.deal, position.turn
        self._state = state_of(position)
        mine, theirs = position.penguins[self._side], position.penguins[rival(self._side)]
        # The mover's leads so far, with the tiles under the penguins.
        self._fish = lead(self._side, margin_of(position.banked))
        self._fish += self._ice.fish_on(mine) - self._ice.fish_on(theirs)
        self._tiles = lead(self._side, margin_of(position.tiles_taken))
        self._tiles += mine.bit_count() - theirs.bit_count()
        self._deepening = Deepening(context, self._state)
        self._wanted = list(self._deepening.moves if wanted is None else wanted)
        self._proof = Proof(context, self._state)
        self._best: tuple[int, Outcome] | None = None  # once proved
        self._proved: dict[int, Outcome] = {}

    def reserve(self, is_proved_so_far: bool) -> float:
        """The nodes to leave for the rest of a line. A proof is dearest at its first move."""
        left = self._context.nodes_left()
        if left == float("inf"):
            return 0
        is_near = proof_nodes(self._deepening.tiles) < left
        return left // 4 if is_near and is_proved_so_far else left - left // (3 if is_near else 16)

    def steps(self, leave: float = 0) -> Iterator[None]:
        """Work until all is proved, or until only `leave` nodes of the budget are left."""
        context, deepening = self._context, self._deepening
        cost = proof_nodes(deepening.tiles)
        may_prove = context.budget.depth is None
        # One slice is enough for a proof that an earlier search has left in the table.
        may_be_known = not context.is_repeatable and deepening.tiles <= MOST_TILES_PROVED
        if may_be_known and context.nodes_left() > leave and next(self._prove(), True):
            return
        estimates, proofs = self._estimate(), self._prove()
        estimated = proved = 0  # nodes
        while (left := context.nodes_left() - leave) > 0:
            # A proof that fails is wasted, so it gets the more, the likelier it is to finish.
            ratio = 12 if cost < left + proved else 2 if cost < 4 * (left + proved) else 0
            is_warm = estimated >= min(cost // 16, (left + estimated) // 8)
            nodes = context.meter.nodes
            if may_prove and (deepening.is_finished or (is_warm and proved < ratio * max(estimated, cost // 4, 1))):
                if next(proofs, True):
                    return
                proved += context.meter.nodes - nodes
            elif deepening.is_finished:
                return
            else:
                next(estimates, None)
                estimated += context.meter.nodes - nodes
            yield

    def _estimate(self) -> Work[None]:
        while not self._deepening.is_finished:
            yield from self._deepening.deepen([move for move in self._wanted if move not in self._proved])
            yield

    def _prove(self) -> Work[None]:
        deepening = self._deepening
        value = yield from self._proof.settle((deepening.value + GRAIN // 2) // GRAIN)
        tie_break = None if self._fish + value else (yield from self._proof.tie_break(self._tiles))
        best = yield from self._proof.best_move(deepening.natural_order, self._tiles, tie_break)
        self._proved[best] = self._exact(self._fish + value, tie_break or 0)
        self._best = best, self._proved[best]
        for move in sorted(set(self._wanted) - {best}, key=deepening.moves.index):
            yield
            gain = self._context.fish[move & 63]
            reply = Proof(self._context, self._state.after(move))
            reply.low = gain - value
            fish = self._fish + gain - (yield from reply.settle(gain - deepening.values[move] // GRAIN))
            self._proved[move] = self._exact(fish, 0 if fish else -(yield from reply.tie_break(-self._tiles - 1)))

    def _exact(self, fish: int, tie_break: int) -> Outcome:
        return Outcome(lead(self._side, fish), True, lead(self._side, tie_break))

    def estimate(self, move: int | None = None) -> Outcome:
        """Of a wanted move, or the best one, by the same search, within what has been proved of the best."""
        deepening = self._deepening
        best = max(GRAIN * self._proof.low, min(GRAIN * self._proof.high, deepening.value))
        value = best if move is None or move == deepening.moves[0] else min(best, deepening.values[move])
        tenths = 10 * self._fish + (10 * value + GRAIN // 2) // GRAIN
        return Outcome(lead(self._side, tenths) / 10, exact=False)

    def evaluation(self) -> Evaluation:
        move, outcome = self._best or (self._deepening.moves[0], self.estimate())
        moves = {text_of(self._ice, each): self._proved.get(each) or self.estimate(each) for each in self._wanted}
        return Evaluation(outcome, text_of(self._ice, move), self._deepening.depth, moves, is_final=False)
