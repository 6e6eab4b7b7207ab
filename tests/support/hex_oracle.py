"""The written rules of Hex Penguins, searched by brute force. Nothing here comes from the engine."""

from functools import cache

# A tile is (row, x), with x in half tiles.
DIRECTIONS = [(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)]


class Hex:
    """A state is (free tiles, each side's penguins, penguins to place, side to move)."""

    def __init__(self, rows, penguins, sides=2):
        is_top_row_shifted = len(rows) > 1 and len(rows[0]) < len(rows[1])
        self.fish = {}
        self.names = {}
        for row, text in enumerate(rows):
            shift = 1 if (row % 2 == 0) == is_top_row_shifted else 0
            for column, character in enumerate(text):
                if character not in ".0":
                    tile = (row, 2 * column + shift)
                    self.fish[tile] = int(character)
                    self.names[tile] = f"{'abcdefgh'[column]}{row + 1}"
        self._tiles_by_name = {name: tile for tile, name in self.names.items()}
        self.start = (frozenset(self.fish), (frozenset(),) * sides, sides * penguins, 0)
        self.endings = cache(self._endings)
        self.future_with_tiles = cache(self._future_with_tiles)

    def options(self, state):
        """Return, by legal move, the state after the move and the fish that each side takes by it."""
        return {
            move: (after, [self._total(tiles) for tiles in taken])
            for move, (after, taken) in self.takings(state).items()
        }

    def takings(self, state):
        """Return, by legal move, the state after the move and the tiles that each side takes by it."""
        free, penguins, unplaced, side = state
        if side is None:
            return {}
        if unplaced:
            singles = [tile for tile in sorted(free) if self.fish[tile] == 1]
            return {f"@{self.names[tile]}": _play(state, None, tile) for tile in singles}
        return {
            f"{self.names[origin]}-{self.names[target]}": _play(state, origin, target)
            for origin, target in _slides(free, penguins[side])
        }

    def _total(self, tiles):
        return sum(self.fish[tile] for tile in tiles)

    def hauls(self, taken):
        """Return each side's (fish, number of tiles), given the tiles that each takes."""
        return tuple((self._total(tiles), len(tiles)) for tiles in taken)

    def _endings(self, state):
        """Return every way that the game can end, as the hauls that the sides are yet to take."""
        endings = set()
        for after, taken in self.takings(state).values():
            hauls = self.hauls(taken)
            endings.update(add_hauls(hauls, later_hauls) for later_hauls in self.endings(after))
        if not endings:
            _, penguins, _, _ = state
            return {((0, 0),) * len(penguins)}
        return endings

    def is_contested(self, state):
        """Return whether penguins are still to be placed, or two sides could walk to the same free tile."""
        free, penguins, unplaced, _ = state
        reached = [_reach(free, own) for own in penguins]
        return bool(unplaced) or sum(map(len, reached)) > len(set().union(*reached))

    def after(self, state, moves):
        for move in moves:
            state, _ = self.takings(state)[move]
        return state

    def free_tiles(self, state):
        """Return the names of the free tiles."""
        free, _, _, _ = state
        return {self.names[tile] for tile in free}

    def reach(self, state, side):
        """Return the names of the free tiles that the side could walk to, if nobody else moved."""
        free, penguins, _, _ = state
        return {self.names[tile] for tile in _reach(free, penguins[side])}

    def room(self, state, name):
        """Return the names of the free tiles that a penguin on the named tile could walk to."""
        free, _, _, _ = state
        return {self.names[tile] for tile in _reach(free, {self.tile(name)})}

    def penguins(self, state, side):
        """Return the names of the tiles that the side stands on."""
        _, penguins, _, _ = state
        return {self.names[tile] for tile in penguins[side]}

    def tile(self, name):
        return self._tiles_by_name[name]

    def fish_on(self, names):
        return self._total(map(self.tile, names))

    def slides_to(self, state, side, name):
        """Return the fewest slides that take one of the side's penguins to the named tile, or infinity if none do."""
        free, penguins, _, _ = state
        frontier = set(penguins[side])
        seen = set()
        slides = 0
        while frontier:
            if self.tile(name) in frontier:
                return slides
            seen |= frontier
            frontier = {target for _, target in _slides(free, frontier)} - seen
            slides += 1
        return float("inf")

    def best_walk(self, state, side, names):
        """Return the most fish that the side can collect from the named tiles, when nobody else moves."""

        @cache
        def most_fish(free, own):
            totals = (
                self.fish[target] + most_fish(free - {target}, (own - {origin}) | {target})
                for origin, target in _slides(free, own)
            )
            return max(totals, default=0)

        _, penguins, _, _ = state
        return most_fish(frozenset(map(self.tile, names)), penguins[side])

    def future(self, state):
        """Return the margin in the fish that are not yet taken, those under the penguins included."""
        fish, _ = self.future_with_tiles(state)
        return fish

    def _future_with_tiles(self, state):
        """Return the margins in the fish and the tiles not yet taken, when both sides put fish before tiles."""
        margins = []
        for after, (first, second) in self.takings(state).values():
            fish, tiles = self.future_with_tiles(after)
            fish += self._total(first) - self._total(second)
            tiles += len(first) - len(second)
            margins.append((fish, tiles))
        best = max if state[-1] == 0 else min
        return best(margins, default=(0, 0))


def add_hauls(hauls, more_hauls):
    """Add two sequences that each hold a (fish, number of tiles) for every side."""
    return tuple(
        (fish + more_fish, tiles + more_tiles)
        for (fish, tiles), (more_fish, more_tiles) in zip(hauls, more_hauls, strict=True)
    )


def _slides(free, penguins):
    """Yield the origin and the target of each slide that the penguins have."""
    for origin in sorted(penguins):
        for down, across in DIRECTIONS:
            row, x = origin
            while (row + down, x + across) in free:
                row += down
                x += across
                yield origin, (row, x)


def _reach(free, penguins):
    """Return the free tiles that the penguins could get to in any number of slides."""
    targets = {target for _, target in _slides(free, penguins)}
    if not targets:
        return targets
    return targets | _reach(free - targets, targets)


def _play(state, origin, target):
    """Return the state after a move, and the tiles that each side takes by it. A placement's origin is None."""
    free, penguins, unplaced, side = state
    free = free - {target}
    unplaced = max(0, unplaced - 1)
    penguins = list(penguins)
    penguins[side] = (penguins[side] - {origin}) | {target}
    taken = [[] for _ in penguins]
    if origin is not None:
        taken[side].append(origin)
    for offset in range(1, len(penguins) + 1):
        mover = (side + offset) % len(penguins)
        if unplaced or any(_slides(free, penguins[mover])):
            return (free, tuple(penguins), unplaced, mover), taken
        taken[mover] += penguins[mover]
        penguins[mover] = frozenset()
    return (free, tuple(penguins), 0, None), taken
