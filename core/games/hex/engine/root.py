"""One position's estimates and proofs, and how a budget is shared between them."""

from collections.abc import Iterator, Sequence

from core.games.hex.engine.context import SearchContext, Work
from core.games.hex.engine.deepening import Deepening
from core.games.hex.engine.root_proof import RootProof
from core.games.hex.engine.state import state_of, tenths_of, text_of
from core.games.hex.position import HexPosition
from core.model.evaluation import Evaluation, Outcome
from core.model.position import lead

AMPLE_NODES = 1_000_000  # more improve an estimate only a little


class RootSearch:
    """Of a game for two that is not over. The `wanted` moves get outcomes too; None wants every move."""

    def __init__(
        self,
        context: SearchContext,
        position: HexPosition,
        wanted: Sequence[int] | None = (),
        biases: dict[int, int] | None = None,
    ) -> None:
        assert position.turn is not None
        self._context, self._ice, self._side = context, position.deal, position.turn
        self._deepening = Deepening(context, state_of(position), biases)
        self._wanted = list(self._deepening.moves if wanted is None else wanted)
        self.proof = RootProof(context, position, self._deepening, self._wanted)

    def reserve(self, is_proved_so_far: bool) -> float:
        """The nodes to leave for the rest of a line. A proof is dearest at its first move."""
        left = self._context.nodes_left()
        if left == float("inf"):
            return 0
        is_near = self.proof.cost < left
        return left // 4 if is_near and is_proved_so_far else left - left // (3 if is_near else 16)

    def _proof_share(self, nodes: float) -> int:
        """A proof's nodes for each of the estimate's. One that fails is wasted, so it depends on its chances.

        Who wins is far cheaper than the margin, but seldom finds a better move, so it must wait for an ample budget.
        """
        cost = self.proof.cost
        if nodes > AMPLE_NODES:
            return 40 if cost < nodes else 1 if cost < 16 * nodes else 0
        return 12 if cost < nodes else 2 if cost < 4 * nodes else 0

    def steps(self, leave: float = 0) -> Iterator[None]:
        """Work until all is proved, or until only `leave` nodes of the budget are left."""
        context, deepening, cost = self._context, self._deepening, self.proof.cost
        may_prove = context.budget.proves and context.budget.depth is None
        is_known = may_prove and context.nodes_left() > leave and self.proof.is_known()
        share = self._proof_share(context.nodes_left() - leave)
        estimates, proofs = self._estimates(), self.proof.steps()
        estimated = proved = 0  # nodes
        while (left := context.nodes_left() - leave) > 0:
            is_warm = estimated >= min(cost // 32, (left + estimated) // 8, AMPLE_NODES // 4)
            is_due = is_known or deepening.is_finished or (is_warm and proved < share * max(estimated, 1))
            nodes = context.meter.nodes
            if may_prove and is_due:
                if next(proofs, True):
                    return
                proved += context.meter.nodes - nodes
                is_known = is_known and proved < AMPLE_NODES
            elif deepening.is_finished:
                return
            else:
                next(estimates, None)
                estimated += context.meter.nodes - nodes
            yield

    def proof_steps(self) -> Iterator[None]:
        """Spend the whole budget on the proof, unless it is out of reach."""
        if self._proof_share(self._context.nodes_left()) or self.proof.is_known():
            for _ in self.proof.steps():
                if self._context.nodes_left() <= 0:
                    return
                yield

    def _estimates(self) -> Work[None]:
        while not self._deepening.is_finished:
            yield from self._deepening.deepen([move for move in self._wanted if move not in self.proof.outcomes])
            yield

    def estimates(self) -> Evaluation:
        """With no regard to what is proved."""
        deepening = self._deepening
        moves = {text_of(self._ice, move): self._estimate(deepening.values[move]) for move in self._wanted}
        best_move = text_of(self._ice, deepening.moves[0])
        return Evaluation(self._estimate(deepening.value), best_move, deepening.depth, moves, is_final=False)

    def _estimate(self, value: int) -> Outcome:
        return Outcome.of_margin(lead(self._side, tenths_of(self.proof.fish_lead, value)) / 10, exact=False)

    def evaluation(self) -> Evaluation:
        return self.estimates().within(self.proof.proved())
