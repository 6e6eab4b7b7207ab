"""What can be proved of one position: first who wins, then by how much, and then what other moves lose."""

from collections.abc import Sequence
from itertools import islice

from core.games.hex.engine.bits import GRAIN
from core.games.hex.engine.context import SearchContext, Work
from core.games.hex.engine.deepening import Deepening
from core.games.hex.engine.moves import largest_group
from core.games.hex.engine.proof import Proof
from core.games.hex.engine.state import scores_of, state_of, text_of
from core.games.hex.position import HexPosition
from core.model.evaluation import Budget, Outcome, Proved
from core.model.position import lead, margin_of

MOST_TILES_PROVED = 46  # more would take minutes
GUIDE_SHARE, LEAST_GUIDE, MOST_GUIDE = 6, 30_000, 1_000_000  # a part of the proof's nodes, and its limits


def proof_nodes(largest: int, others: int) -> int:
    """Roughly what a proof takes, by the tiles in the largest fight and in the others.

    Endings from self-play take from a tenth of it to several times as much.
    """
    return int(10 * 142**largest * 120**others // 100 ** (largest + others))


class RootProof:
    """Of a game that is not over. What it finds does not depend on any estimate but its own."""

    def __init__(self, context: SearchContext, position: HexPosition, glance: Deepening, wanted: Sequence[int]) -> None:
        """`glance` has looked one move ahead."""
        assert position.turn is not None
        self._context, self._ice, self._side, self._wanted = context, position.deal, position.turn, wanted
        self._state = state = state_of(position)
        self.fish_lead, self._tile_lead = (lead(self._side, margin_of(each)) for each in scores_of(position))
        self._proof = Proof(context, state)
        self._proof.moves, self._values = glance.natural_order, glance.values.copy()
        self._best: int | None = None
        self.outcomes: dict[int, Outcome] = {}
        largest = (largest_group(glance.fought, state.mine | state.theirs) & glance.fought).bit_count()
        self.cost = proof_nodes(largest, glance.tiles - largest)
        self._may_be_known = not context.is_repeatable and glance.tiles <= MOST_TILES_PROVED

    def is_known(self) -> bool:
        """Whether an earlier search has left the proof in the table. It takes a slice at most."""
        if not self._may_be_known:
            return False
        return next(Proof(self._context, self._state).settle(self._guess(self._proof.moves[0])), True) is not None

    def _guess(self, move: int) -> int:
        return (self._values[move] + GRAIN // 2) // GRAIN

    def steps(self) -> Work[None]:
        proof, level = self._proof, -self.fish_lead
        yield from self._guide()
        guess = self._guess(proof.moves[0])
        yield from proof.compare(level, guess)
        value = yield from proof.settle(guess)
        tie_break = (yield from proof.tie_break(self._tile_lead)) if value == level else None
        self._best = yield from proof.best_move(self._tile_lead, tie_break)
        self.outcomes[self._best] = self._exact(value - level, tie_break or 0)
        for move in [move for move in proof.moves if move in self._wanted and move != self._best]:
            yield
            gain = self._context.fish[move & 63]
            reply = Proof(self._context, self._state.after(move))
            reply.low = max(reply.low, gain - value)
            fish = self.fish_lead + gain - (yield from reply.settle(gain - self._guess(move)))
            self.outcomes[move] = self._exact(fish, 0 if fish else -(yield from reply.tie_break(-self._tile_lead - 1)))

    def _guide(self) -> Work[None]:
        """Order the moves by a short search. It has a budget in nodes, so that ties go the same way on every run."""
        nodes = min(self.cost // GUIDE_SHARE, MOST_GUIDE)
        if nodes < LEAST_GUIDE:
            return
        if self._may_be_known:  # the last move's proof may have settled who wins, and that should not be lost from view
            yield from islice(self._proof.compare(-self.fish_lead, self._guess(self._proof.moves[0])), 2)
        context = SearchContext(self._context.fish, self._context.monitor, Budget(nodes=nodes))
        guide, charged = Deepening(context, self._state), 0
        for _ in guide.steps():
            self._context.meter.charge(context.meter.nodes - charged)
            charged = context.meter.nodes
            if charged >= nodes:
                break
            yield
        self._proof.moves, self._values = guide.moves, guide.values

    def _exact(self, fish: int, tie_break: int) -> Outcome:
        return Outcome.of_margin(lead(self._side, fish), True, lead(self._side, tie_break))

    def proved(self) -> Proved:
        proof, move = self._proof, self._proof.move if self._best is None else self._best
        low, high = sorted(lead(self._side, self.fish_lead + each) for each in (proof.low, proof.high))
        outcomes = {text_of(self._ice, each): outcome for each, outcome in self.outcomes.items()}
        text = None if move is None else text_of(self._ice, move)
        return Proved(self._side, (low, high), text, outcomes)
