"""Exact values and best moves, from the prover's answers to "is the value at least this target?"."""

from collections.abc import Sequence
from functools import partial

from core.games.hex.engine.bits import MOVER_MAY_PASS, NOBODY_MAY_PASS, RIVAL_MAY_PASS, flood_fill, move_target
from core.games.hex.engine.context import TILES_PER_FISH, SearchContext, Work
from core.games.hex.engine.prover import Prover
from core.games.hex.engine.state import State

DECISIVE_TILE_LEAD = 65  # A board has at most 64 tiles, so no play can make up such a lead.


class Proof:
    """The proof of one position's value, which is the mover's lead in the fish still to be taken.

    The value is proved to lie from `low` to `high`, and `prove_value` brings the two together.
    """

    def __init__(self, context: SearchContext, state: State) -> None:
        self._context = context
        self._state = state
        self.low = -self._fish_within_reach(state.theirs)
        self.high = self._fish_within_reach(state.mine)
        self.moves: Sequence[int] = ()  # A caller that needs a move sets this to every legal one, in the order to try.
        self.move_for_low: int | None = None  # This move gets at least `low`. It is None while every move does.
        self._last_successful_move: int | None = None  # This move reached the target in the last successful test.

    def compare_with(self, threshold: int, estimate: int) -> Work[None]:
        """Narrow the bounds until they show whether the value is above `threshold`, below it or equal to it."""
        while self.low <= threshold <= self.high and self.low < self.high:
            seems_above = estimate > threshold and self.high > threshold
            target = threshold + 1 if seems_above or self.low == threshold else threshold
            for passer in _passers_to_try(is_likely=estimate >= target):
                if self._is_open(target):
                    yield from self._narrow(target, passer)

    def prove_value(self, estimate: int) -> Work[int]:
        """Narrow the bounds until they meet, starting near `estimate`, and return the value."""
        # Step 1. Find a lower bound, from the estimate down.
        target = min(estimate, self.high)
        while target > self.low:
            target = yield from self._narrow(target, RIVAL_MAY_PASS)

        # Step 2. Raise the target until the mover fails even with the right to pass, which gives an upper bound.
        target = self.low + 1
        while target <= self.high:
            with_passes = yield from self._narrow(target, MOVER_MAY_PASS)
            target = with_passes + 1

        # Step 3. What the mover gets with the right to pass, it nearly always gets without.
        if self.low < self.high:
            yield from self._narrow(self.high, RIVAL_MAY_PASS)

        # Step 4. Close any gap under the written rules.
        while self.low < self.high:
            yield from self._narrow(self.high, NOBODY_MAY_PASS)
        return self.low

    def tie_break(self, tile_lead: int) -> Work[int]:
        """Return the sign of the mover's final lead in tiles, when both sides put fish first. Call `prove_value` first.

        `tile_lead` is the mover's lead in tiles so far.
        """
        prover = self._context.tile_prover
        target = self._target_for_level_tiles(tile_lead)
        can_draw = yield from self._reaches(prover, target, is_likely=True)
        if not can_draw:
            return -1
        can_win = yield from self._reaches(prover, target + 1, is_likely=False)
        return 1 if can_win else 0

    def best_move(self, tile_lead: int, tie_break: int | None) -> Work[int]:
        """Return one of `moves` that keeps the value, and `tie_break` unless that is None. Call `prove_value` first.

        The move is the first that does so even if the rival may pass, or else the first that does so at all. So the
        choice does not depend on what the transposition tables hold.
        """
        if tie_break is None or tie_break < 0:  # Every move keeps a tie-break that is already lost.
            prover = self._context.fish_prover
            target = self.low
        else:
            prover = self._context.tile_prover
            target = self._target_for_level_tiles(tile_lead) + tie_break
        is_reached = yield from self._reaches(prover, target, is_likely=True)
        assert is_reached
        assert self._last_successful_move is not None
        return self._last_successful_move

    def _fish_within_reach(self, penguins: int) -> int:
        """Return the fish on the tiles that a side's penguins could still get to."""
        if self._state.unplaced:
            return self._context.board.worth(self._state.free)
        return self._context.board.worth(flood_fill(penguins, self._state.free))

    def _is_open(self, target: int) -> bool:
        """Return whether the bounds do not yet tell if the value reaches `target`."""
        return self.low < target <= self.high

    def _target_for_level_tiles(self, tile_lead: int) -> int:
        """Return the tile prover's value for taking the proved fish and ending level on tiles, from `tile_lead`."""
        return TILES_PER_FISH * self.low - max(-DECISIVE_TILE_LEAD, min(DECISIVE_TILE_LEAD, tile_lead))

    def _gain(self, prover: Prover, move: int) -> int:
        """Return what the tile that `move` lands on is worth in the values of `prover`."""
        fish = self._context.fish[move_target(move)]
        if prover is self._context.fish_prover:
            return fish
        return TILES_PER_FISH * fish + 1

    def _test(self, prover: Prover, target: int, passer: int) -> Work[int]:
        """Return a lower bound that is at least `target`, or else an upper bound that is less, in `passer`'s game."""
        upper_bounds = []
        for move in self.moves:
            gain = self._gain(prover, move)
            test_reply = partial(prover.test, *self._state.after(move), gain - target + 1, -passer)
            reply_value = yield from self._context.run_in_slices(test_reply)
            value = gain - reply_value
            if value >= target:
                self._last_successful_move = move
                return value
            upper_bounds.append(value)
        if passer == MOVER_MAY_PASS or not self.moves:  # A pass is left to try, or no moves were given.
            return (yield from self._context.run_in_slices(partial(prover.test, *self._state, target, passer)))
        return max(upper_bounds)

    def _narrow(self, target: int, passer: int) -> Work[int]:
        """Return the bound from testing `target` in `passer`'s game, and keep it if it holds in the real game."""
        value = yield from self._test(self._context.fish_prover, target, passer)
        if value >= target:
            if passer != MOVER_MAY_PASS and value > self.low:
                self.low = value
                self.move_for_low = self._last_successful_move
        elif passer != RIVAL_MAY_PASS:
            self.high = min(self.high, value)
        return value

    def _reaches(self, prover: Prover, target: int, is_likely: bool) -> Work[bool]:
        """Return whether the mover gets at least `target` in the real game. `is_likely` only orders the tests."""
        for passer in _passers_to_try(is_likely):
            value = yield from self._test(prover, target, passer)
            if passer == RIVAL_MAY_PASS and value >= target:
                return True
            if passer == MOVER_MAY_PASS and value < target:
                return False
        return value >= target


def _passers_to_try(is_likely: bool) -> tuple[int, int, int]:
    """Return the games in which to test a target, starting with the one that can prove the expected answer."""
    if is_likely:
        return RIVAL_MAY_PASS, MOVER_MAY_PASS, NOBODY_MAY_PASS
    return MOVER_MAY_PASS, RIVAL_MAY_PASS, NOBODY_MAY_PASS
