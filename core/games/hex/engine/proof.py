"""Exact values and best moves, from the solver's answers to "is it at least this much?"."""

from collections.abc import Sequence
from functools import partial

from core.games.hex.engine.context import FISH_IN_TILES, SearchContext, Work
from core.games.hex.engine.prover import Prover
from core.games.hex.engine.state import State

RIVAL_WAITS, NOBODY_WAITS, MOVER_WAITS = -1, 0, 1
MOST_TILES = 64


class Proof:
    """The mover's lead in the fish still to be taken lies from `low` to `high`, which `settle` brings together."""

    def __init__(self, context: SearchContext, state: State) -> None:
        self._context, self._state = context, state
        self.high = sum(context.fish)
        self.low = -self.high

    def _test(self, prover: Prover, state: State, target: int, waiter: int) -> Work[int]:
        return self._context.run(partial(prover.test, *state, target, waiter))

    def settle(self, estimate: int) -> Work[int]:
        test = partial(self._test, self._context.fish_prover, self._state)
        target = min(estimate, self.high)
        while target > self.low:
            value = yield from test(target, RIVAL_WAITS)
            if value >= target:
                self.low = value
            target = value
        target = self.low + 1
        while target <= self.high:
            value = yield from test(target, MOVER_WAITS)
            if value < target:
                self.high = value
            target = value + 1
        while self.low < self.high:
            value = yield from test(self.high, NOBODY_WAITS)
            if value >= self.high:
                self.low = value
            else:
                self.high = value
        return self.low

    def _reaches(self, prover: Prover, state: State, target: int, is_likely: bool) -> Work[bool]:
        for waiter in (RIVAL_WAITS, MOVER_WAITS) if is_likely else (MOVER_WAITS, RIVAL_WAITS):
            is_reached = (yield from self._test(prover, state, target, waiter)) >= target
            if is_reached == (waiter == RIVAL_WAITS):
                return is_reached
        return (yield from self._test(prover, state, target, NOBODY_WAITS)) >= target

    def _level_target(self, tile_lead: int) -> int:
        """In the tile prover's values, what ends with level tiles. `tile_lead` is the mover's so far."""
        return FISH_IN_TILES * self.low - max(-MOST_TILES - 1, min(MOST_TILES + 1, tile_lead))

    def tie_break(self, tile_lead: int) -> Work[int]:
        """After `settle`: the sign of the mover's final lead in tiles, when both put fish first."""
        reaches = partial(self._reaches, self._context.tile_prover, self._state)
        level = self._level_target(tile_lead)
        if not (yield from reaches(level, is_likely=True)):
            return -1
        return int((yield from reaches(level + 1, is_likely=False)))

    def best_move(self, moves: Sequence[int], tile_lead: int, tie_break: int | None) -> Work[int]:
        """After `settle`: the first of the legal `moves` that keeps the value, and the tie-break if there is one."""
        by_tiles = tie_break is not None and tie_break >= 0
        prover = self._context.tile_prover if by_tiles else self._context.fish_prover
        target = self._level_target(tile_lead) + (tie_break or 0) if by_tiles else self.low
        for move in moves[:-1]:
            fish = self._context.fish[move & 63]
            gain = FISH_IN_TILES * fish + 1 if by_tiles else fish
            if not (yield from self._reaches(prover, self._state.after(move), gain - target + 1, move != moves[0])):
                return move
        return moves[-1]
