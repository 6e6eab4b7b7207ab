"""A deal as the kernels see it: what tiles are worth, where penguins can go, and which ice is fought over."""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import (
        MOST_MOVES,
        MOST_PLIES,
        around,
        bit,
        count,
        field,
        flood,
        lowest,
        placed,
        seen_along,
        step,
        words_of,
    )


def group_of(seeds: int, free: int, penguins: int) -> int:
    """The ice `seeds`, the penguins that touch it, the ice that those touch, and so on. `seeds` are whole floes."""
    members = around(seeds) & penguins
    while around(members) & free & ~seeds:
        seeds |= flood(members, free & ~seeds)
        members = around(seeds) & penguins
    return seeds | members


def _first_group(free: int, penguins: int) -> int:
    """That of the lowest free tile."""
    found = 0
    grown = bit(lowest(free))
    while grown != found:
        found = grown | around(grown) & free | around(grown & free) & penguins
        grown = found | around(found) & free | around(found & free) & penguins
    return found


def smallest_group(free: int, penguins: int) -> int:
    """The one with the fewest free tiles, and its penguins."""
    smallest = _first_group(free, penguins)
    left = free & ~smallest
    while left:
        group = _first_group(left, penguins)
        left &= ~group
        if count(group & free) < count(smallest & free):
            smallest = group
    return smallest


def largest_group(free: int, penguins: int) -> int:
    """The one with the most cells, penguins included."""
    largest = 0
    while free:
        group = _first_group(free, penguins)
        free &= ~group
        if count(group) > count(largest):
            largest = group
    return largest


class BoardTables:
    """A tile is worth `per_fish` for each of its fish, and `per_tile` more."""

    def __init__(self, fish: list[int], per_fish: int, per_tile: int) -> None:
        self.per_fish = per_fish
        self.per_tile = per_tile
        self.values = [each * per_fish + per_tile for each in fish]
        self.digits = [0] * 4  # the cells whose fish have each binary digit
        self.falling = [0] * 64  # the other cells on each slanted line through a cell
        self.rising = [0] * 64
        self.in_row = [0] * 2048  # the slides in a row, by the place and the row's free tiles
        for cell in range(64):
            for digit in range(4):
                self.digits[digit] |= placed(fish[cell] >> digit & 1, cell)
            self.falling[cell] = self._ray(cell, 1) | self._ray(cell, 4)
            self.rising[cell] = self._ray(cell, 2) | self._ray(cell, 5)
        for index in range(2048):
            self.in_row[index] = flood(bit(index >> 8), index & 255 & ~bit(index >> 8))
        self.singles = self.digits[0] & ~(self.digits[1] | self.digits[2] | self.digits[3])

    def _ray(self, cell: int, way: int) -> int:
        ray = step(bit(cell), way)
        for _ in range(6):
            ray |= step(ray, way)
        return ray

    def worth(self, tiles: int) -> int:
        fish = count(tiles & self.digits[0]) + 2 * count(tiles & self.digits[1])
        fish += 4 * count(tiles & self.digits[2]) + 8 * count(tiles & self.digits[3])
        return fish * self.per_fish + count(tiles) * self.per_tile

    def slides(self, cell: int, free: int) -> int:
        row = cell & 56
        level = placed(self.in_row[(cell & 7) << 8 | field(free, row, 8)], row)
        return level | seen_along(self.falling[cell], bit(cell), free) | seen_along(self.rising[cell], bit(cell), free)


class MoveStack:
    """A list of moves for each ply, each move with a rank. The list of a ply starts at `MOST_MOVES * ply`."""

    def __init__(self, board: BoardTables) -> None:
        self.board = board
        self.memory = bytearray(8 * MOST_MOVES * MOST_PLIES)
        self.words = words_of(self.memory)

    def fill(self, start: int, free: int, mine: int, unplaced: int) -> int:
        """List every legal move, and return where the list ends."""
        end = start
        if unplaced:
            targets = free & self.board.singles
            while targets:
                self.words[end] = 65 * lowest(targets)
                end += 1
                targets &= targets - 1
            return end
        while mine:
            origin = lowest(mine)
            mine &= mine - 1
            targets = self.board.slides(origin, free)
            while targets:
                self.words[end] = origin << 6 | lowest(targets)
                end += 1
                targets &= targets - 1
        return end

    def move(self, index: int) -> int:
        return field(self.words[index], 0, 12)

    def rank(self, index: int) -> int:
        return field(self.words[index], 12, 30) - (1 << 29)

    def set_rank(self, index: int, rank: int) -> None:
        self.words[index] = self.words[index] & 4095 | placed(rank + (1 << 29), 12)

    def pick(self, index: int, end: int) -> int:
        """Bring the best-ranked of the moves from `index` on to `index`, and return it."""
        found = index
        best = self.words[index]
        for other in range(index + 1, end):
            if self.words[other] > best:
                found = other
                best = self.words[other]
        self.words[found] = self.words[index]
        self.words[index] = best
        return field(best, 0, 12)

    def lead_with(self, start: int, end: int, move: int) -> bool:
        """Bring `move` to the front, if it is there."""
        for index in range(start, end):
            if field(self.words[index], 0, 12) == move:
                self.words[index] = self.words[start]
                self.words[start] = move
                return True
        return False


class HistoryTable:
    """How often each move has lately been good enough, for each of two sides."""

    def __init__(self) -> None:
        self.scores = [0] * 8192

    def score(self, move: int, side: int) -> int:
        return self.scores[side << 12 | move]

    def reward(self, stack: MoveStack, start: int, index: int, side: int) -> None:
        """The move at `index` was good enough, and those before it were not."""
        for tried in range(start, index + 1):
            at = side << 12 | stack.move(tried)
            self.scores[at] = _rewarded(self.scores[at], tried == index)


class ReplyTable:
    """As a HistoryTable, for a move to each tile after the rival's last move, and after the side's own last move.

    A move's `index` in the MoveStack tells its ply.
    """

    def __init__(self) -> None:
        self.scores = [0] * 16384
        self.tiles = [0 for _ in range(MOST_PLIES + 2)]  # that the line's moves went to, after two made-up ones

    def play(self, index: int, move: int) -> None:
        self.tiles[index // MOST_MOVES + 2] = move & 63

    def _entry(self, index: int, plies_back: int, move: int, side: int) -> int:
        return (plies_back - 1) << 13 | side << 12 | self.tiles[index // MOST_MOVES + 2 - plies_back] << 6 | move & 63

    def score(self, index: int, move: int, side: int) -> int:
        return 2 * self.scores[self._entry(index, 1, move, side)] + self.scores[self._entry(index, 2, move, side)]

    def reward(self, stack: MoveStack, start: int, index: int, side: int) -> None:
        for tried in range(start, index + 1):
            for plies_back in range(1, 3):
                at = self._entry(tried, plies_back, stack.move(tried), side)
                self.scores[at] = _rewarded(self.scores[at], tried == index)


def _rewarded(score: int, was_enough: bool) -> int:
    return score + (256 if was_enough else -96) - (score >> 4)
