"""What can be proved of one position: first who wins, then by how much, and then what the other moves lose."""

from collections.abc import Sequence
from itertools import islice

from core.games.hex.engine.bits import GRAINS_PER_FISH, move_target, popcount
from core.games.hex.engine.context import SearchContext, Work, advance
from core.games.hex.engine.deepening import Deepening
from core.games.hex.engine.moves import largest_group
from core.games.hex.engine.proof import Proof
from core.games.hex.engine.state import fish_and_tiles_of, packed_move_text, state_of
from core.games.hex.position import HexPosition
from core.model.evaluation import Budget, Outcome, ProofSoFar
from core.model.position import lead, margin_of

MAX_TILES_PROVED = 46  # A proof of more would take minutes, so no earlier search will have left one.

# Each tile multiplies a proof's nodes by a GROWTH, which is a percentage. The figures come from endings of self-play.
BASE_PROOF_NODES = 10
GROWTH_IN_LARGEST_FIGHT = 142
GROWTH_IN_OTHER_FIGHTS = 120

# The search that orders a proof's moves gets a sixth of the proof's expected nodes.
ORDERING_DIVISOR = 6
MIN_ORDERING_NODES = 30_000  # If it would get fewer, the order from the first ply is kept.
MAX_ORDERING_NODES = 1_000_000

RECALL_SLICES = 2  # This many slices go to looking for a winner that an earlier search has proved.


def expected_proof_nodes(largest_fight: int, other_fights: int) -> int:
    """Return roughly how many nodes a proof takes, from the number of tiles in the largest fight and in the others.

    Endings from self-play take from a tenth of the result to several times as much.
    """
    growth = GROWTH_IN_LARGEST_FIGHT**largest_fight * GROWTH_IN_OTHER_FIGHTS**other_fights
    return int(BASE_PROOF_NODES * growth // 100 ** (largest_fight + other_fights))


class RootProof:
    """The proof of a position whose game is not over, of its best move, and of the outcomes of the `wanted` moves.

    `first_ply` must have searched only one ply. The proof makes its own estimates from there, so what it finds does not
    depend on how far any other search has got.
    """

    def __init__(
        self, context: SearchContext, position: HexPosition, first_ply: Deepening, wanted: Sequence[int]
    ) -> None:
        assert position.turn is not None
        self._context = context
        self._ice = position.deal
        self._side = position.turn
        self._wanted = wanted
        self._state = state_of(position)
        fish, tiles = fish_and_tiles_of(position)
        self.fish_lead = lead(self._side, margin_of(fish))  # This is the mover's lead so far.
        self._tile_lead = lead(self._side, margin_of(tiles))

        self._proof = Proof(context, self._state)
        self._proof.moves = first_ply.proof_order
        self._estimates = first_ply.values.copy()
        self._best_move: int | None = None
        self.outcomes: dict[int, Outcome] = {}  # This maps packed moves to their outcomes, as they are proved.

        largest_fight = largest_group(first_ply.fight_tiles, self._state.mine | self._state.theirs)
        largest_tiles = popcount(largest_fight & first_ply.fight_tiles)
        self.expected_nodes = expected_proof_nodes(largest_tiles, first_ply.fight_tile_count - largest_tiles)
        self._may_be_known = not context.is_repeatable and first_ply.fight_tile_count <= MAX_TILES_PROVED

    def is_known(self) -> bool:
        """Return whether the value can be proved within one slice, from what earlier searches have stored."""
        if not self._may_be_known:
            return False
        trial = Proof(self._context, self._state).prove_value(self._guess_value())
        return not advance(trial)

    def winner_steps(self) -> Work[None]:
        """Prove which side ends with more fish, or that they end level, and yield after each slice."""
        yield from self._proof.compare_with(-self.fish_lead, self._guess_value())

    def steps(self) -> Work[None]:
        """Prove the winner, the margin, the best move and the wanted moves in turn, and yield after each slice."""
        yield from self._order_moves()
        yield from self.winner_steps()
        value = yield from self._proof.prove_value(self._guess_value())
        yield from self._prove_best_move(value)
        for move in self._proof.moves:
            if move in self._wanted and move != self._best_move:
                yield
                yield from self._prove_other_move(move, value)

    def proved(self) -> ProofSoFar:
        """Return all that is proved so far, with margins from the first side's view and moves as text."""
        worst = lead(self._side, self.fish_lead + self._proof.low)
        best = lead(self._side, self.fish_lead + self._proof.high)
        bounds = (min(worst, best), max(worst, best))
        move = self._proof.move_for_low if self._best_move is None else self._best_move
        move_text = None if move is None else packed_move_text(self._ice, move)
        outcomes = {packed_move_text(self._ice, proved_move): outcome for proved_move, outcome in self.outcomes.items()}
        return ProofSoFar(self._side, bounds, move_text, outcomes)

    def _guess_move_value(self, move: int) -> int:
        """Return a move's estimate, rounded to whole fish."""
        return (self._estimates[move] + GRAINS_PER_FISH // 2) // GRAINS_PER_FISH

    def _guess_value(self) -> int:
        """Return the estimate of the move that the proof tries first, rounded to whole fish."""
        return self._guess_move_value(self._proof.moves[0])

    def _order_moves(self) -> Work[None]:
        """Order the moves by a short search. Its budget is in nodes, so that ties go the same way on every run."""
        nodes = min(self.expected_nodes // ORDERING_DIVISOR, MAX_ORDERING_NODES)
        if nodes < MIN_ORDERING_NODES:
            return
        if self._may_be_known:
            # The last move's proof may have settled who wins, and that should not drop out of view meanwhile.
            yield from islice(self.winner_steps(), RECALL_SLICES)
        own_context = SearchContext(self._context.fish, self._context.monitor, Budget(nodes=nodes))
        search = Deepening(own_context, self._state)
        nodes_charged = 0
        for _ in search.steps():
            self._context.meter.charge(own_context.meter.nodes - nodes_charged)
            nodes_charged = own_context.meter.nodes
            if nodes_charged >= nodes:
                break
            yield
        self._proof.moves = search.moves
        self._estimates = search.values

    def _prove_best_move(self, value: int) -> Work[None]:
        """Find a move that keeps the position's proved `value` and any tie-break, and record the move's outcome."""
        final_lead = self.fish_lead + value
        tie_break = None
        if final_lead == 0:
            tie_break = yield from self._proof.tie_break(self._tile_lead)
        self._best_move = yield from self._proof.best_move(self._tile_lead, tie_break)
        self.outcomes[self._best_move] = self._exact_outcome(final_lead, tie_break or 0)

    def _prove_other_move(self, move: int, best_value: int) -> Work[None]:
        """Solve the position after `move`, which is worth at most `best_value`, and record the move's outcome."""
        gain = self._context.fish[move_target(move)]
        reply = Proof(self._context, self._state.after(move))
        reply.low = max(reply.low, gain - best_value)
        reply_value = yield from reply.prove_value(gain - self._guess_move_value(move))
        final_lead = self.fish_lead + gain - reply_value
        rival_tie_break = 0
        if final_lead == 0:
            rival_tile_lead = -(self._tile_lead + 1)  # The move has taken one more tile.
            rival_tie_break = yield from reply.tie_break(rival_tile_lead)
        self.outcomes[move] = self._exact_outcome(final_lead, -rival_tie_break)

    def _exact_outcome(self, fish: int, tie_break: int) -> Outcome:
        """Return the exact outcome for the mover's final lead in `fish` and the mover's `tie_break`."""
        return Outcome.of_margin(lead(self._side, fish), True, lead(self._side, tie_break))
