"""The transposition tables, in which searches remember positions.

A transposition table lies in memory that is lent to it. The memory starts as zeros, its size is a power of two, and it
may hold entries of other deals, which `deal_number` tells apart. A probe leaves its results in attributes, because a
kernel that runs without the GIL cannot return a tuple.
"""

from typing import Any

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import NO_MOVE, UNBOUNDED, as_words, bit_field, hash_pair, prefetch, to_field

    # transpositions.pxd repeats these as C constants. Each `_SHIFT` is the first bit of a field.
    STORED_MOVE_BITS = 13  # NO_MOVE needs one bit more than a move.

    # A proof's entry has four words, and a bucket has two entries, so that it fills one line of the cache.
    MINE_WORD = 0  # This holds the free tiles and the mover's penguins.
    THEIRS_WORD = 1  # This holds the free tiles and the rival's penguins.
    RESULT_WORD = 2  # This holds the lower bound, the upper bound, the best move and the work.
    GAME_WORD = 3  # This holds the passer plus 1, the penguins to place and the deal's number.
    ENTRY_WORDS = 4
    BUCKET_ENTRIES = 2
    BUCKET_WORDS = 8

    BOUND_BITS = 21  # A bound is stored with UNBOUNDED added.
    HIGH_SHIFT = 21
    PROOF_MOVE_SHIFT = 42
    WORK_SHIFT = 55
    WORK_BITS = 6

    UNPLACED_SHIFT = 2
    DEAL_SHIFT = 6

    # An estimate's entry is one word: the value, the best move, the depth, two flags and a part of the key.
    VALUE_BITS = 16
    VALUE_OFFSET = 32768  # This is added to a value, so that the stored number is never negative.
    ESTIMATE_MOVE_SHIFT = 16
    DEPTH_SHIFT = 29
    DEPTH_BITS = 6
    LOWER_BOUND_SHIFT = 35
    UPPER_BOUND_SHIFT = 36
    CHECK_SHIFT = 37
    CHECK_BITS = 27


class ProofTranspositions:
    """The transposition table of proved bounds. An entry holds the whole position, so no two can be confused.

    `passer` says who may pass (see `prover.py`). The mover does no worse as `passer` rises, so a lower bound also holds
    for every greater `passer`, and an upper bound for every smaller one. `deal_number` is at least 1.
    """

    def __init__(self, memory: Any, deal_number: int) -> None:
        self.memory = memory
        self.words = as_words(memory)
        self.bucket_mask = len(memory) // (8 * BUCKET_WORDS) - 1
        self.deal_number = deal_number
        self.low = 0
        self.high = 0
        self.move = NO_MOVE

    def prefetch_bucket(self, free: int, mine: int, theirs: int) -> None:
        """Start loading a position's bucket into the processor's cache, ahead of a `probe`."""
        prefetch(self.words, self._bucket(free, mine, theirs))

    def probe(self, free: int, mine: int, theirs: int, unplaced: int, passer: int) -> None:
        """Set `low`, `high` and `move` to what is known of a position, or else to -UNBOUNDED, UNBOUNDED and NO_MOVE."""
        self.low = -UNBOUNDED
        self.high = UNBOUNDED
        self.move = NO_MOVE
        bucket = self._bucket(free, mine, theirs)
        for slot in range(BUCKET_ENTRIES):
            entry = bucket + ENTRY_WORDS * slot
            if not self._holds_position(entry, free, mine, theirs, unplaced):
                continue
            stored_passer = self._passer(entry)
            result = self.words[entry + RESULT_WORD]
            if stored_passer <= passer:
                self.low = max(self.low, bit_field(result, 0, BOUND_BITS) - UNBOUNDED)
            if stored_passer >= passer:
                self.high = min(self.high, bit_field(result, HIGH_SHIFT, BOUND_BITS) - UNBOUNDED)
            if stored_passer == passer or self.move == NO_MOVE:
                self.move = bit_field(result, PROOF_MOVE_SHIFT, STORED_MOVE_BITS)

    def store(
        self, free: int, mine: int, theirs: int, unplaced: int, passer: int, low: int, high: int, move: int, nodes: int
    ) -> None:
        """Store bounds that took `nodes` to prove, over the position's old entry or else the bucket's cheapest."""
        work = _work_of(nodes)
        bucket = self._bucket(free, mine, theirs)
        replaced = bucket
        least_work = 1 << WORK_BITS
        for slot in range(BUCKET_ENTRIES):
            entry = bucket + ENTRY_WORDS * slot
            stored_work = self._work(entry)
            if self._holds_position(entry, free, mine, theirs, unplaced) and self._passer(entry) == passer:
                replaced = entry
                work = max(work, stored_work)
                break
            if stored_work < least_work:
                replaced = entry
                least_work = stored_work
        bounds = to_field(low + UNBOUNDED, 0) | to_field(high + UNBOUNDED, HIGH_SHIFT)
        self.words[replaced + MINE_WORD] = free | mine
        self.words[replaced + THEIRS_WORD] = free | theirs
        self.words[replaced + RESULT_WORD] = bounds | to_field(move, PROOF_MOVE_SHIFT) | to_field(work, WORK_SHIFT)
        self.words[replaced + GAME_WORD] = self._game_word(unplaced, passer)

    def upper_bounds(self, passer: int) -> list[tuple[int, int, int, int, int]]:
        """Return what fitting needs of each upper bound for `passer` in this deal, once all penguins are placed.

        That is the position's three bitboards, the bound, and the work that the bound took.
        """
        found = []
        for entry in range(0, BUCKET_WORDS * (self.bucket_mask + 1), ENTRY_WORDS):
            is_wanted = self.words[entry + GAME_WORD] == self._game_word(0, passer)
            high = bit_field(self.words[entry + RESULT_WORD], HIGH_SHIFT, BOUND_BITS) - UNBOUNDED
            if is_wanted and high < UNBOUNDED:
                free = self.words[entry + MINE_WORD] & self.words[entry + THEIRS_WORD]
                mine = self.words[entry + MINE_WORD] & ~free
                theirs = self.words[entry + THEIRS_WORD] & ~free
                found.append((free, mine, theirs, high, self._work(entry)))
        return found

    def _bucket(self, free: int, mine: int, theirs: int) -> int:
        """Return the index of the first word of a position's bucket, which the top 30 bits of its hash choose."""
        return BUCKET_WORDS * (bit_field(hash_pair(free | mine, free | theirs), 34, 30) & self.bucket_mask)

    def _game_word(self, unplaced: int, passer: int) -> int:
        return self._deal_and_unplaced(unplaced) | to_field(passer + 1, 0)

    def _deal_and_unplaced(self, unplaced: int) -> int:
        """Return an entry's game word without its passer."""
        return self.deal_number << DEAL_SHIFT | to_field(unplaced, UNPLACED_SHIFT)

    def _holds_position(self, entry: int, free: int, mine: int, theirs: int, unplaced: int) -> bool:
        """Return whether an entry is of the given position in this deal, with any passer."""
        return bool(
            self.words[entry + MINE_WORD] == free | mine
            and self.words[entry + THEIRS_WORD] == free | theirs
            and self.words[entry + GAME_WORD] >> UNPLACED_SHIFT == self._deal_and_unplaced(unplaced) >> UNPLACED_SHIFT
        )

    def _passer(self, entry: int) -> int:
        """Return the `passer` with which an entry was stored."""
        return bit_field(self.words[entry + GAME_WORD], 0, UNPLACED_SHIFT) - 1

    def _work(self, entry: int) -> int:
        """Return the work that an entry took to prove, or 0 if the entry is empty or of another deal."""
        if self.words[entry + GAME_WORD] >> DEAL_SHIFT != self.deal_number:
            return 0
        return bit_field(self.words[entry + RESULT_WORD], WORK_SHIFT, WORK_BITS)


def _work_of(nodes: int) -> int:
    """Return the work that an entry records for a proof of `nodes` nodes: one more than the number's bit length."""
    work = 1
    while nodes:
        work += 1
        nodes >>= 1
    return work


class EstimateTranspositions:
    """The transposition table of estimates. It knows a position only by a hash, so a collision can spoil an estimate.

    No proof depends on it. Entries come in pairs: the first keeps the deeper search, and the second the latest.
    """

    def __init__(self, memory: Any, deal_number: int) -> None:
        self.memory = memory
        self.words = as_words(memory)
        self.pair_mask = len(memory) // 16 - 1  # A pair has two words of 8 bytes.
        self.deal_number = deal_number
        self.value = 0
        self.depth = 0
        self.move = NO_MOVE
        self.is_lower_bound = False
        self.is_upper_bound = False

    def key(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        """Return the hash by which `probe` and `store` know a position of this deal."""
        return hash_pair(hash_pair(free | mine, free | theirs), self.deal_number << 4 | to_field(unplaced, 0))

    def probe(self, key: int) -> None:
        """Set `value`, `move`, `depth` and the two flags from a position's entry. An exact value has both flags.

        An unknown position has a depth of 0 and NO_MOVE.
        """
        pair = self._pair(key)
        entry = self.words[pair]
        if not _matches(entry, key):
            entry = self.words[pair + 1]
        if not _matches(entry, key):
            entry = to_field(NO_MOVE, ESTIMATE_MOVE_SHIFT)
        self.value = bit_field(entry, 0, VALUE_BITS) - VALUE_OFFSET
        self.move = bit_field(entry, ESTIMATE_MOVE_SHIFT, STORED_MOVE_BITS)
        self.depth = bit_field(entry, DEPTH_SHIFT, DEPTH_BITS)
        self.is_lower_bound = bit_field(entry, LOWER_BOUND_SHIFT, 1) != 0
        self.is_upper_bound = bit_field(entry, UPPER_BOUND_SHIFT, 1) != 0

    def store(self, key: int, depth: int, value: int, alpha: int, beta: int, move: int) -> None:
        """Store the value and the best move that a search to `depth` found in the window from `alpha` to `beta`."""
        entry = to_field(value + VALUE_OFFSET, 0) | to_field(move, ESTIMATE_MOVE_SHIFT)
        entry |= to_field(depth, DEPTH_SHIFT) | to_field(_check_of(key), CHECK_SHIFT)
        if value > alpha:
            entry |= to_field(1, LOWER_BOUND_SHIFT)
        if value < beta:
            entry |= to_field(1, UPPER_BOUND_SHIFT)

        pair = self._pair(key)
        first = self.words[pair]
        if _matches(first, key):
            self.words[pair] = entry
        elif bit_field(first, DEPTH_SHIFT, DEPTH_BITS) > depth:
            self.words[pair + 1] = entry
        else:
            self.words[pair] = entry
            self.words[pair + 1] = first

    def _pair(self, key: int) -> int:
        """Return the index of the first word of a position's pair, which the top 24 bits of its key choose."""
        return 2 * (bit_field(key, 40, 24) & self.pair_mask)


def _check_of(key: int) -> int:
    """Return the part of a key that an estimate's entry keeps: the bits just below those that choose the pair."""
    return bit_field(key, 40 - CHECK_BITS, CHECK_BITS)


def _matches(entry: int, key: int) -> bool:
    """Return whether an estimate's entry seems to be of the position with `key`."""
    return bit_field(entry, CHECK_SHIFT, CHECK_BITS) == _check_of(key)
