"""The written rules of Hex Penguins, searched by brute force. Nothing here comes from the engine."""

from functools import cache

# A tile is (row, x), with x in half tiles.
DIRECTIONS = [(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)]


class Hex:
    """A state is (free tiles, each side's penguins, penguins to place, side to move)."""

    def __init__(self, rows, penguins, sides=2):
        shifted = 0 if len(rows) > 1 and len(rows[0]) < len(rows[1]) else 1
        self.fish, self.names = {}, {}
        for row, text in enumerate(rows):
            for place, character in enumerate(text):
                if character not in ".0":
                    tile = row, 2 * place + (row % 2 == shifted)
                    self.fish[tile], self.names[tile] = int(character), f"{'abcdefgh'[place]}{row + 1}"
        self.start = (frozenset(self.fish), (frozenset(),) * sides, sides * penguins, 0)
        self.endings = cache(self._endings)
        self.future_with_tiles = cache(self._future_with_tiles)

    def options(self, state):
        """Each legal move with the state after it and the fish that each side takes by it."""
        return {
            move: (after, [sum(self.fish[tile] for tile in tiles) for tiles in taken])
            for move, (after, taken) in self.takings(state).items()
        }

    def takings(self, state):
        """Each legal move with the state after it and the tiles that each side takes by it."""
        free, penguins, unplaced, side = state
        if side is None:
            return {}
        if unplaced:
            moves = {f"@{self.names[tile]}": (None, tile) for tile in sorted(free) if self.fish[tile] == 1}
        else:
            moves = {f"{self.names[a]}-{self.names[b]}": (a, b) for a, b in _slides(free, penguins[side])}
        return {move: _play(state, origin, tile) for move, (origin, tile) in moves.items()}

    def _endings(self, state):
        """Every way that it can end: the fish and the tiles that each side is yet to take."""
        endings = set()
        for after, taken in self.takings(state).values():
            now = [(sum(self.fish[tile] for tile in tiles), len(tiles)) for tiles in taken]
            for rest in self.endings(after):
                endings.add(tuple((a + c, b + d) for (a, b), (c, d) in zip(now, rest, strict=True)))
        return endings or {((0, 0),) * len(state[1])}

    def is_contested(self, state):
        """Whether penguins are still to be placed, or two sides could walk to the same free tile."""
        free, penguins, unplaced, _ = state
        reached = [_reach(free, own) for own in penguins]
        return bool(unplaced) or sum(map(len, reached)) > len(set().union(*reached))

    def after(self, state, moves):
        for move in moves:
            state = self.takings(state)[move][0]
        return state

    def reach(self, state, side):
        """The names of the free tiles that the side could walk to, if nobody else moved."""
        return {self.names[tile] for tile in _reach(state[0], state[1][side])}

    def room(self, state, name):
        """As `reach`, for the penguin on that tile."""
        return {self.names[tile] for tile in _reach(state[0], {self.tile(name)})}

    def penguins(self, state, side):
        return {self.names[tile] for tile in state[1][side]}

    def tile(self, name):
        return next(tile for tile, each in self.names.items() if each == name)

    def fish_on(self, names):
        return sum(self.fish[self.tile(name)] for name in names)

    def slides_to(self, state, side, name):
        """The fewest slides that take one of the side's penguins there."""
        front, seen, count = set(state[1][side]), set(), 0
        while front and self.tile(name) not in front:
            seen |= front
            front, count = {tile for _, tile in _slides(state[0], front)} - seen, count + 1
        return count if front else float("inf")

    def best_walk(self, state, side, names):
        """The most fish that the side can collect from those tiles, when nobody else moves."""

        @cache
        def most(free, own):
            return max((self.fish[b] + most(free - {b}, own - {a} | {b}) for a, b in _slides(free, own)), default=0)

        return most(frozenset(map(self.tile, names)), state[1][side])

    def future(self, state):
        """The first side's lead in the fish that are not yet taken, those under the penguins included."""
        return self.future_with_tiles(state)[0]

    def _future_with_tiles(self, state):
        """That, and its lead in tiles, when both put fish first and tiles second."""
        leads = []
        for after, (first, second) in self.takings(state).values():
            fish, tiles = self.future_with_tiles(after)
            fish += sum(self.fish[tile] for tile in first) - sum(self.fish[tile] for tile in second)
            leads.append((fish, tiles + len(first) - len(second)))
        return (min if state[-1] else max)(leads, default=(0, 0))


def _slides(free, penguins):
    for origin in sorted(penguins):
        for down, across in DIRECTIONS:
            tile = origin
            while (tile := (tile[0] + down, tile[1] + across)) in free:
                yield origin, tile


def _reach(free, penguins):
    found = {tile for _, tile in _slides(free, penguins)}
    return found | _reach(free - found, found) if found else found


def _play(state, origin, tile):
    free, penguins, unplaced, side = state
    free, penguins, unplaced, taken = free - {tile}, list(penguins), max(0, unplaced - 1), [[] for _ in penguins]
    penguins[side] = penguins[side] - {origin} | {tile}
    if origin is not None:
        taken[side].append(origin)
    for mover in [*range(side + 1, len(penguins)), *range(side + 1)]:
        if unplaced or any(_slides(free, penguins[mover])):
            return (free, tuple(penguins), unplaced, mover), taken
        taken[mover] += penguins[mover]
        penguins[mover] = frozenset()
    return (free, tuple(penguins), 0, None), taken
