"""One position's estimates and proofs, and how a budget is shared between them."""

from collections.abc import Iterator, Sequence

from core.games.hex.engine.context import SearchContext, Work, advance
from core.games.hex.engine.deepening import Deepening
from core.games.hex.engine.root_proof import RootProof
from core.games.hex.engine.state import packed_move_text, state_of, tenths_of_fish
from core.games.hex.position import HexPosition
from core.model.evaluation import Evaluation, Outcome
from core.model.position import lead

AMPLE_NODES = 1_000_000  # More nodes than this improve an estimate only a little.

# A share is how many nodes the proof gets for each node of the estimate. An unfinished proof is wasted, so the share
# depends on whether the proof is expected to fit the budget, or is a long shot. Proving the winner is far cheaper than
# proving the margin, but seldom finds a better move, so only an ample budget is risked on the longer shots.
SHARE_IF_AFFORDABLE = 12
SHARE_IF_LONG_SHOT = 2
LONG_SHOT_BUDGETS = 4  # A proof that is expected to need this many budgets is not tried.
AMPLE_SHARE_IF_AFFORDABLE = 40
AMPLE_SHARE_IF_LONG_SHOT = 1
AMPLE_LONG_SHOT_BUDGETS = 16

# The estimate has a head start, so that there is a fair answer early. It is the least of three numbers:
# the proof's expected nodes over the first divisor, the budget over the second, and MAX_HEAD_START.
HEAD_START_PROOF_DIVISOR = 32
HEAD_START_BUDGET_DIVISOR = 8
MAX_HEAD_START = AMPLE_NODES // 4


class RootSearch:
    """The search of a position with two sides whose game is not over. It estimates and proves by turns.

    The `wanted` packed moves (with None, all moves) get outcomes too. `biases` are added to the moves' estimates.
    """

    def __init__(
        self,
        context: SearchContext,
        position: HexPosition,
        wanted: Sequence[int] | None = (),
        biases: dict[int, int] | None = None,
    ) -> None:
        assert position.turn is not None
        self._context = context
        self._ice = position.deal
        self._side = position.turn
        self._deepening = Deepening(context, state_of(position), biases)
        self._wanted = list(self._deepening.moves if wanted is None else wanted)
        self.proof = RootProof(context, position, self._deepening, self._wanted)

    def evaluation(self) -> Evaluation:
        """Return the answer so far: the estimates, corrected by what is proved."""
        return self._estimated_evaluation().corrected_by(self.proof.proved())

    def reserve(self, is_proved_so_far: bool) -> float:
        """Return how many of the budget's nodes to leave for the later moves of a line that runs through here.

        `is_proved_so_far` says whether the line's earlier moves are proved. An unlimited budget needs no reserve.
        """
        nodes_left = self._context.nodes_left()
        if nodes_left == float("inf"):
            return 0
        if self.proof.expected_nodes >= nodes_left:
            return nodes_left - nodes_left // 16  # Many more moves will need an estimate.
        if is_proved_so_far:
            return nodes_left // 4  # A proof is dearest at its first move.
        return nodes_left - nodes_left // 3

    def steps(self, leave: float = 0) -> Iterator[None]:
        """Estimate and prove until nothing more can be found, or only `leave` nodes of the budget are left.

        This yields after each slice.
        """
        context = self._context
        may_prove = context.budget.proves and context.budget.depth is None
        is_proof_known = may_prove and context.nodes_left() > leave and self.proof.is_known()
        proof_share = self._proof_share(context.nodes_left() - leave)
        estimating = self._estimate_steps()
        proving = self.proof.steps()
        estimate_nodes = 0
        proof_nodes = 0
        while True:
            nodes_left = context.nodes_left() - leave
            if nodes_left <= 0:
                return
            has_had_head_start = estimate_nodes >= self._head_start(nodes_left + estimate_nodes)
            is_proof_behind = has_had_head_start and proof_nodes < proof_share * max(estimate_nodes, 1)
            is_proofs_turn = is_proof_known or self._deepening.is_finished or is_proof_behind
            nodes_before = context.meter.nodes
            if may_prove and is_proofs_turn:
                if not advance(proving):
                    return
                proof_nodes += context.meter.nodes - nodes_before
                if proof_nodes >= AMPLE_NODES:  # The rest of the proof was not known after all.
                    is_proof_known = False
            elif self._deepening.is_finished:
                return
            else:
                advance(estimating)
                estimate_nodes += context.meter.nodes - nodes_before
            yield

    def proof_steps(self) -> Iterator[None]:
        """Spend the whole budget on the proof, unless the proof is out of reach, and yield after each slice."""
        is_in_reach = self._proof_share(self._context.nodes_left()) > 0 or self.proof.is_known()
        if not is_in_reach:
            return
        for _ in self.proof.steps():
            if self._context.nodes_left() <= 0:
                return
            yield

    def _proof_share(self, budget_nodes: float) -> int:
        """Return how many nodes the proof gets for each node of the estimate, or 0 if the proof is out of reach."""
        expected_nodes = self.proof.expected_nodes
        is_ample = budget_nodes > AMPLE_NODES
        if expected_nodes < budget_nodes:
            return AMPLE_SHARE_IF_AFFORDABLE if is_ample else SHARE_IF_AFFORDABLE
        if is_ample:
            return AMPLE_SHARE_IF_LONG_SHOT if expected_nodes < AMPLE_LONG_SHOT_BUDGETS * budget_nodes else 0
        return SHARE_IF_LONG_SHOT if expected_nodes < LONG_SHOT_BUDGETS * budget_nodes else 0

    def _head_start(self, budget_nodes: float) -> float:
        """Return how many nodes the estimate gets before the proof begins."""
        part_of_proof = self.proof.expected_nodes // HEAD_START_PROOF_DIVISOR
        part_of_budget = budget_nodes // HEAD_START_BUDGET_DIVISOR
        # An unlimited budget's part is NaN, which `min` skips as long as it does not come first.
        return min(part_of_proof, part_of_budget, MAX_HEAD_START)

    def _estimate_steps(self) -> Work[None]:
        """Deepen the estimates of the best move and of the wanted moves that are not yet proved, until finished."""
        while not self._deepening.is_finished:
            unproved_moves = [move for move in self._wanted if move not in self.proof.outcomes]
            yield from self._deepening.deepen(unproved_moves)
            yield

    def _estimated_evaluation(self) -> Evaluation:
        """Return the evaluation by the estimates alone, with no regard to what is proved."""
        deepening = self._deepening
        moves = {packed_move_text(self._ice, move): self._estimate(deepening.values[move]) for move in self._wanted}
        best_move = packed_move_text(self._ice, deepening.moves[0])
        return Evaluation(self._estimate(deepening.value), best_move, deepening.depth, moves, is_final=False)

    def _estimate(self, value: int) -> Outcome:
        """Return the estimated outcome, to a tenth of a fish, if the mover gains a lead of `value` grains from here."""
        return Outcome.of_margin(lead(self._side, tenths_of_fish(self.proof.fish_lead, value)) / 10, exact=False)
