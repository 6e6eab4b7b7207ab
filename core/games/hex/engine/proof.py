"""Exact values and best moves, from the prover's answers to "is it at least this much?"."""

from collections.abc import Sequence
from functools import partial

from core.games.hex.engine.bits import flood
from core.games.hex.engine.context import FISH_IN_TILES, SearchContext, Work
from core.games.hex.engine.prover import Prover
from core.games.hex.engine.state import State

RIVAL_WAITS, NOBODY_WAITS, MOVER_WAITS = -1, 0, 1
MOST_TILES = 64


class Proof:
    """The mover's lead in the fish still to be taken lies from `low` to `high`, which `settle` brings together."""

    def __init__(self, context: SearchContext, state: State) -> None:
        self._context, self._state = context, state
        self.low, self.high = -self._within_reach(state.theirs), self._within_reach(state.mine)
        self.moves: Sequence[int] = ()  # if given, every legal move, in the order to try them
        self.move: int | None = None  # one of them that gets at least `low`; None while any does
        self._reached_by: int | None = None  # in the last test

    def _within_reach(self, penguins: int) -> int:
        tiles = self._state.free if self._state.unplaced else flood(penguins, self._state.free)
        return self._context.board.worth(tiles)

    def _test(self, prover: Prover, target: int, waiter: int) -> Work[int]:
        """A lower bound that is at least `target`, or else an upper bound that is less."""
        values = []
        for move in self.moves:
            fish = self._context.fish[move & 63]
            gain = fish if prover is self._context.fish_prover else FISH_IN_TILES * fish + 1
            reply = partial(prover.test, *self._state.after(move), gain - target + 1, -waiter)
            values.append(gain - (yield from self._context.run(reply)))
            if values[-1] >= target:
                self._reached_by = move
                return values[-1]
        if waiter == MOVER_WAITS or not values:  # a pass is left to try, or no order was given
            return (yield from self._context.run(partial(prover.test, *self._state, target, waiter)))
        return max(values)

    def _narrow(self, target: int, waiter: int) -> Work[int]:
        """Test, and keep what that proves of the real game."""
        value = yield from self._test(self._context.fish_prover, target, waiter)
        if value >= target and waiter != MOVER_WAITS and value > self.low:
            self.low, self.move = value, self._reached_by
        elif value < target and waiter != RIVAL_WAITS:
            self.high = min(self.high, value)
        return value

    def compare(self, level: int, estimate: int) -> Work[None]:
        """Find out whether the lead is above `level`, below it, or just that."""
        while self.low <= level <= self.high and self.low < self.high:
            target = level + 1 if self.low == level or (estimate > level and self.high > level) else level
            for waiter in _waiters(is_likely=estimate >= target):
                if self.low < target <= self.high:
                    yield from self._narrow(target, waiter)

    def settle(self, estimate: int) -> Work[int]:
        target = min(estimate - 1, self.high)  # a test that succeeds needs one move, and one that fails needs all
        while target > self.low:
            target = yield from self._narrow(target, RIVAL_WAITS)
        target = self.low + 1
        while target <= self.high:
            target = 1 + (yield from self._narrow(target, MOVER_WAITS))
            # So much with the right to wait is nearly always as much without it.
            if self.low < target - 1 <= self.high:
                yield from self._narrow(target - 1, RIVAL_WAITS)
        while self.low < self.high:
            yield from self._narrow(self.high, NOBODY_WAITS)
        return self.low

    def _reaches(self, prover: Prover, target: int, is_likely: bool) -> Work[bool]:
        for waiter in _waiters(is_likely):
            is_reached = (yield from self._test(prover, target, waiter)) >= target
            if is_reached == (waiter == RIVAL_WAITS):
                break
        return is_reached

    def _level_target(self, tile_lead: int) -> int:
        """In the tile prover's values, what ends with level tiles. `tile_lead` is the mover's so far."""
        return FISH_IN_TILES * self.low - max(-MOST_TILES - 1, min(MOST_TILES + 1, tile_lead))

    def tie_break(self, tile_lead: int) -> Work[int]:
        """After `settle`: the sign of the mover's final lead in tiles, when both put fish first."""
        reaches = partial(self._reaches, self._context.tile_prover)
        level = self._level_target(tile_lead)
        if not (yield from reaches(level, is_likely=True)):
            return -1
        return int((yield from reaches(level + 1, is_likely=False)))

    def best_move(self, tile_lead: int, tie_break: int | None) -> Work[int]:
        """After `settle`: one of the `moves` that keeps the value, and the tie-break if there is one.

        It is the first that does so even if the rival may wait, or else the first of all, whatever the tables hold.
        """
        by_tiles = tie_break is not None and tie_break >= 0
        prover = self._context.tile_prover if by_tiles else self._context.fish_prover
        target = self._level_target(tile_lead) + (tie_break or 0) if by_tiles else self.low
        is_reached = yield from self._reaches(prover, target, is_likely=True)
        assert is_reached and self._reached_by is not None
        return self._reached_by


def _waiters(is_likely: bool) -> tuple[int, int, int]:
    """The games in which to test a target: first the one that can show what is expected."""
    return (RIVAL_WAITS, MOVER_WAITS, NOBODY_WAITS) if is_likely else (MOVER_WAITS, RIVAL_WAITS, NOBODY_WAITS)
