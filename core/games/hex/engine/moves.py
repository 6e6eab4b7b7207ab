"""Move generation and move ordering: the board's groups and slides, the lists of moves, and the history heuristics.

They share one kernel, since every further kernel adds to the time that compiling takes.
"""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import (
        MAX_MOVES,
        MAX_PLIES,
        MOVE_BITS,
        NO_MOVE,
        NORTH_EAST,
        NORTH_WEST,
        SOUTH_EAST,
        SOUTH_WEST,
        around,
        as_words,
        bit,
        bit_field,
        flood_fill,
        lowest_cell,
        move_target,
        pack_move,
        popcount,
        slides_along,
        step,
        to_field,
        without_lowest,
    )

    # moves.pxd repeats these as C constants.
    RANK_BITS = 30
    RANK_OFFSET = 536870912  # This is 2 ** 29, and is added to a rank so that the stored number is never negative.
    CUTOFF_BONUS = 256  # A move's history score gains this when the move causes a cut-off.
    FAILURE_PENALTY = 96  # The score loses this when the move was tried before the one that caused the cut-off.
    DECAY_SHIFT = 4  # Each update forgets a sixteenth of the score, which keeps it within a C short.


def groups_of(floes: int, free: int, penguins: int) -> int:
    """Return the tiles and penguins of the groups that hold `floes`, which must be whole floes."""
    members = around(floes) & penguins
    while around(members) & free & ~floes:
        floes |= flood_fill(members, free & ~floes)
        members = around(floes) & penguins
    return floes | members


def _first_group(free: int, penguins: int) -> int:
    """Return the tiles and penguins of the group that holds the lowest-numbered free tile."""
    group = 0
    grown = bit(lowest_cell(free))
    while grown != group:
        group = grown | (around(grown) & free) | (around(grown & free) & penguins)
        grown = group | (around(group) & free) | (around(group & free) & penguins)
    return group


def smallest_group(free: int, penguins: int) -> int:
    """Return the tiles and penguins of the group with the fewest free tiles. There must be a free tile."""
    smallest = _first_group(free, penguins)
    remaining = free & ~smallest
    while remaining:
        group = _first_group(remaining, penguins)
        remaining &= ~group
        if popcount(group & free) < popcount(smallest & free):
            smallest = group
    return smallest


def largest_group(free: int, penguins: int) -> int:
    """Return the tiles and penguins of the group with the most of both together, or 0 if no tile is free."""
    largest = 0
    while free:
        group = _first_group(free, penguins)
        free &= ~group
        if popcount(group) > popcount(largest):
            largest = group
    return largest


def _ray(cell: int, direction: int) -> int:
    """Return the cells from `cell`, which is left out, to the edge of the board in `direction`."""
    ray = step(bit(cell), direction)
    for _ in range(6):  # A ray has at most seven cells.
        ray |= step(ray, direction)
    return ray


class Board:
    """A deal, with lookups for what tiles are worth and where a penguin can slide.

    A tile is worth `per_fish` for each of its fish, plus `per_tile`.
    """

    def __init__(self, fish: list[int], per_fish: int, per_tile: int) -> None:
        self.per_fish = per_fish
        self.per_tile = per_tile
        self.tile_worth = [tile_fish * per_fish + per_tile for tile_fish in fish]

        # Plane n holds the tiles whose number of fish has bit n set, so four popcounts add up any tiles' fish.
        self.fish_planes = [0] * 4
        for cell in range(64):
            for plane in range(4):
                self.fish_planes[plane] |= to_field((fish[cell] >> plane) & 1, cell)
        richer_tiles = self.fish_planes[1] | self.fish_planes[2] | self.fish_planes[3]
        self.tiles = self.fish_planes[0] | richer_tiles
        self.one_fish_tiles = self.fish_planes[0] & ~richer_tiles

        self.falling_diagonals = [0] * 64
        self.rising_diagonals = [0] * 64
        for cell in range(64):
            self.falling_diagonals[cell] = _ray(cell, SOUTH_EAST) | _ray(cell, NORTH_WEST)
            self.rising_diagonals[cell] = _ray(cell, SOUTH_WEST) | _ray(cell, NORTH_EAST)

        # The slides within a row are looked up by the penguin's column and the byte of the row's free tiles.
        self.row_slides = [0] * 2048
        for column in range(8):
            for free_in_row in range(256):
                self.row_slides[column << 8 | free_in_row] = flood_fill(bit(column), free_in_row & ~bit(column))

    def worth(self, tiles: int) -> int:
        """Return what the tiles of a bitboard are worth together."""
        fish = popcount(tiles & self.fish_planes[0]) + 2 * popcount(tiles & self.fish_planes[1])
        fish += 4 * popcount(tiles & self.fish_planes[2]) + 8 * popcount(tiles & self.fish_planes[3])
        return fish * self.per_fish + popcount(tiles) * self.per_tile

    def slides(self, cell: int, free: int) -> int:
        """Return the tiles that a penguin on `cell` can slide to."""
        column = cell & 7
        row_start = cell & 56
        in_row = to_field(self.row_slides[column << 8 | bit_field(free, row_start, 8)], row_start)
        falling = slides_along(self.falling_diagonals[cell], bit(cell), free)
        rising = slides_along(self.rising_diagonals[cell], bit(cell), free)
        return in_row | falling | rising


class MoveStack:
    """A list of moves for each ply of a search. The list of a ply starts at index `MAX_MOVES * ply`.

    An entry is a word with the move's rank above the move, so that comparing entries compares their ranks.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.memory = bytearray(8 * MAX_MOVES * MAX_PLIES)
        self.entries = as_words(self.memory)

    def generate(self, start: int, free: int, mine: int, unplaced: int) -> int:
        """List the mover's legal moves from index `start` on, and return the index after the last."""
        end = start
        if unplaced:
            targets = free & self.board.one_fish_tiles
            while targets:
                target = lowest_cell(targets)
                self.entries[end] = pack_move(target, target)
                end += 1
                targets = without_lowest(targets)
            return end
        while mine:
            origin = lowest_cell(mine)
            mine = without_lowest(mine)
            targets = self.board.slides(origin, free)
            while targets:
                self.entries[end] = pack_move(origin, lowest_cell(targets))
                end += 1
                targets = without_lowest(targets)
        return end

    def move(self, index: int) -> int:
        """Return the packed move of the entry at `index`."""
        return bit_field(self.entries[index], 0, MOVE_BITS)

    def rank(self, index: int) -> int:
        """Return the rank that `set_rank` gave to the entry at `index`."""
        return bit_field(self.entries[index], MOVE_BITS, RANK_BITS) - RANK_OFFSET

    def set_rank(self, index: int, rank: int) -> None:
        """Store a rank in the entry at `index`, and keep the entry's move."""
        self.entries[index] = to_field(rank + RANK_OFFSET, MOVE_BITS) | self.move(index)

    def pick_best(self, index: int, end: int) -> int:
        """Swap the best-ranked of the moves from `index` up to `end` into `index`, and return that move."""
        best_index = index
        best_entry = self.entries[index]
        for other in range(index + 1, end):
            if self.entries[other] > best_entry:
                best_index = other
                best_entry = self.entries[other]
        self.entries[best_index] = self.entries[index]
        self.entries[index] = best_entry
        return bit_field(best_entry, 0, MOVE_BITS)

    def put_first(self, start: int, end: int, move: int) -> int:
        """Swap `move` to the front of a list, and return where the other moves start: `start` if `move` is absent."""
        for index in range(start, end):
            if self.move(index) == move:
                self.entries[index] = self.entries[start]
                self.entries[start] = move
                return start + 1
        return start


class MoveHistory:
    """The history heuristic: a score for how often each move has lately caused a cut-off, for each of two sides."""

    def __init__(self) -> None:
        self.scores = [0] * 8192  # Two sides have 4096 moves each.

    def score(self, move: int, side: int) -> int:
        return self.scores[side * NO_MOVE + move]

    def record_cutoff(self, stack: MoveStack, start: int, cutoff_index: int, side: int) -> None:
        """Raise the score of the move at `cutoff_index`, and lower those of the moves from `start` up to it."""
        for index in range(start, cutoff_index + 1):
            slot = side * NO_MOVE + stack.move(index)
            self.scores[slot] = _updated_score(self.scores[slot], index == cutoff_index)


class ContinuationHistory:
    """The history heuristic for a move's target, given the target of the move one ply back, and of that two plies back.

    The methods take a move's `index` in the MoveStack, which tells its ply.
    """

    def __init__(self) -> None:
        self.scores = [0] * 16384  # Two distances and two sides have 64 * 64 pairs of targets each.
        # The targets of the line that is being searched come after two made-up ones, so that ply 0 can look back.
        self.targets = [0 for _ in range(MAX_PLIES + 2)]

    def record_move(self, index: int, move: int) -> None:
        """Note that the line that is being searched goes on with `move`."""
        self.targets[index // MAX_MOVES + 2] = move_target(move)

    def _slot(self, index: int, plies_back: int, move: int, side: int) -> int:
        """Return the index in `scores` for `move` after the move that was played `plies_back` plies earlier."""
        earlier_target = self.targets[index // MAX_MOVES + 2 - plies_back]
        return (plies_back - 1) << 13 | side << 12 | earlier_target << 6 | move_target(move)

    def score(self, index: int, move: int, side: int) -> int:
        """Return the score of `move` after the last two moves. The rival's move counts double."""
        after_rival_move = self.scores[self._slot(index, 1, move, side)]
        after_own_move = self.scores[self._slot(index, 2, move, side)]
        return 2 * after_rival_move + after_own_move

    def record_cutoff(self, stack: MoveStack, start: int, cutoff_index: int, side: int) -> None:
        """Raise the scores of the move at `cutoff_index`, and lower those of the moves from `start` up to it."""
        for index in range(start, cutoff_index + 1):
            for plies_back in range(1, 3):
                slot = self._slot(index, plies_back, stack.move(index), side)
                self.scores[slot] = _updated_score(self.scores[slot], index == cutoff_index)


def _updated_score(score: int, caused_cutoff: bool) -> int:
    """Return a history score after its move has been tried once more."""
    change = CUTOFF_BONUS if caused_cutoff else -FAILURE_PENALTY
    return score + change - (score >> DECAY_SHIFT)
