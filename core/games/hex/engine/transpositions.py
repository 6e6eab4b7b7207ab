"""What searches remember. A table lies in memory that is lent to it, which starts as zeros and may hold other deals."""

from typing import Any

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import NO_MOVE, field, placed, prefetch, scramble, words_of

UNBOUNDED = 1 << 19  # beyond any value


class ProofTable:
    """Proved bounds. An entry holds the whole position, so no two positions can be confused.

    Its four words are the free tiles with the mover's penguins; the free tiles with the rival's; the bounds, the move
    and the work; and the deal's number (from 1), the penguins to place and the waiter (see `prover`).
    The mover does no worse as `waiter` rises, so a bound also serves the games on one side of its own.
    """

    def __init__(self, memory: Any, deal: int) -> None:
        self.memory = memory
        self.words = words_of(memory)
        self.buckets = len(memory) // 128 - 1  # as a mask; each has four entries
        self.deal = deal
        self.low = 0
        self.high = 0
        self.move = NO_MOVE

    def _bucket(self, free: int, mine: int, theirs: int) -> int:
        return 16 * (field(scramble(free | mine, free | theirs), 34, 30) & self.buckets)

    def expect(self, free: int, mine: int, theirs: int) -> None:
        """Start fetching what `look_up` will need."""
        bucket = self._bucket(free, mine, theirs)
        prefetch(self.words, bucket)
        prefetch(self.words, bucket + 8)

    def look_up(self, free: int, mine: int, theirs: int, unplaced: int, waiter: int) -> None:
        """Sets `low`, `high` and `move`."""
        self.low = -UNBOUNDED
        self.high = UNBOUNDED
        self.move = NO_MOVE
        bucket = self._bucket(free, mine, theirs)
        for at in range(bucket, bucket + 16, 4):
            if self._holds(at, free, mine, theirs, unplaced):
                found = field(self.words[at + 3], 0, 2) - 1
                if found <= waiter:
                    self.low = max(self.low, field(self.words[at + 2], 0, 21) - UNBOUNDED)
                if found >= waiter:
                    self.high = min(self.high, field(self.words[at + 2], 21, 21) - UNBOUNDED)
                if found == waiter or self.move == NO_MOVE:
                    self.move = field(self.words[at + 2], 42, 13)

    def _holds(self, at: int, free: int, mine: int, theirs: int, unplaced: int) -> bool:
        return bool(
            self.words[at] == free | mine
            and self.words[at + 1] == free | theirs
            and self.words[at + 3] >> 2 == self.deal << 4 | placed(unplaced, 0)
        )

    def store(
        self, free: int, mine: int, theirs: int, unplaced: int, waiter: int, low: int, high: int, move: int, nodes: int
    ) -> None:
        """In place of the same position, or else of the entry that took the least work."""
        work = 1
        while nodes:
            work += 1
            nodes >>= 1
        bucket = self._bucket(free, mine, theirs)
        chosen = bucket
        least = 64
        for at in range(bucket, bucket + 16, 4):
            cost = field(self.words[at + 2], 55, 6) if self.words[at + 3] >> 6 == self.deal else 0
            if self._holds(at, free, mine, theirs, unplaced) and field(self.words[at + 3], 0, 2) - 1 == waiter:
                chosen = at
                work = max(work, cost)
                break
            if cost < least:
                chosen = at
                least = cost
        self.words[chosen] = free | mine
        self.words[chosen + 1] = free | theirs
        bounds = placed(low + UNBOUNDED, 0) | placed(high + UNBOUNDED, 21)
        self.words[chosen + 2] = bounds | placed(move, 42) | placed(work, 55)
        self.words[chosen + 3] = self.deal << 6 | placed(unplaced, 2) | placed(waiter + 1, 0)


class TranspositionTable:
    """Estimates, known by a hash only: a mix-up can spoil an estimate, but never a proof.

    An entry is one word. Of each pair, the first keeps the deeper search and the second the latest.
    """

    def __init__(self, memory: Any, deal: int) -> None:
        self.memory = memory
        self.words = words_of(memory)
        self.pairs = len(memory) // 16 - 1  # as a mask
        self.deal = deal
        self.value = 0
        self.depth = 0
        self.move = NO_MOVE
        self.is_lower_bound = False
        self.is_upper_bound = False

    def key(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        return scramble(scramble(free | mine, free | theirs), self.deal << 4 | placed(unplaced, 0))

    def look_up(self, key: int) -> None:
        """Sets `move` and `depth`, which is 0 for an unknown position, and otherwise the rest too."""
        at = 2 * (field(key, 40, 24) & self.pairs)
        if field(self.words[at], 37, 27) != field(key, 13, 27):
            at += 1
        word = self.words[at] if field(self.words[at], 37, 27) == field(key, 13, 27) else placed(NO_MOVE, 16)
        self.value = field(word, 0, 16) - 32768
        self.move = field(word, 16, 13)
        self.depth = field(word, 29, 6)
        self.is_lower_bound = field(word, 35, 1) != 0
        self.is_upper_bound = field(word, 36, 1) != 0

    def store(self, key: int, depth: int, value: int, alpha: int, beta: int, move: int) -> None:
        at = 2 * (field(key, 40, 24) & self.pairs)
        kept = self.words[at]
        if field(kept, 37, 27) != field(key, 13, 27):
            if field(kept, 29, 6) > depth:
                at += 1
            else:
                self.words[at + 1] = kept
        word = placed(value + 32768, 0) | placed(move, 16) | placed(depth, 29) | placed(field(key, 13, 27), 37)
        self.words[at] = word | placed(value > alpha, 35) | placed(value < beta, 36)
