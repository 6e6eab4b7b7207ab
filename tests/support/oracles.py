"""The written rules, searched by brute force. Nothing here comes from the engine."""

from functools import cache


class Penguins:
    """A state is (ice, penguins placed, side to move); ice has a character per tile: . free, x hole, 0 or 1 penguin."""

    def __init__(self, row):
        self.row = row
        self.start = ("." * len(row), 0, 0)
        self.future = cache(self._future)

    def options(self, state):
        """Each legal move with the state after it and what each side takes by it."""
        ice, placed, side = state
        if side is None:
            return {}
        if placed < 4:
            free = [tile for tile in range(len(ice)) if ice[tile] == "."]
            return {f"@{t + 1}": self._next(_put(ice, t, side), placed + 1, 1 - side, [0, 0]) for t in free}
        options = {}
        for origin, tile in _slides(ice, side):
            taken = [0, 0]
            taken[side] = self.row[origin]
            options[f"{origin + 1}-{tile + 1}"] = self._next(
                _put(_put(ice, origin, "x"), tile, side), 4, 1 - side, taken
            )
        return options

    def _next(self, ice, placed, side, taken):
        if placed < 4:
            return (ice, placed, side), taken
        while "0" in ice or "1" in ice:
            if any(_slides(ice, side)):
                return (ice, placed, side), taken
            taken[side] += sum(fish for fish, tile in zip(self.row, ice, strict=True) if tile == str(side))
            ice = ice.replace(str(side), "x")
            side = 1 - side
        return (ice, placed, None), taken

    def _future(self, state):
        margins = [taken[0] - taken[1] + self.future(after) for after, taken in self.options(state).values()]
        return (min if state[-1] else max)(margins, default=0)


def _put(ice, tile, what):
    return f"{ice[:tile]}{what}{ice[tile + 1 :]}"


def _slides(ice, side):
    for origin in range(len(ice)):
        if ice[origin] == str(side):
            for step in (-1, 1):
                tile = origin + step
                while 0 <= tile < len(ice) and ice[tile] == ".":
                    yield origin, tile
                    tile += step


class Cards:
    """A state is (the cards left, side to move)."""

    def __init__(self, row):
        self.start = (tuple(row), 0)
        self.future = cache(self._future)

    def options(self, state):
        cards, side = state
        ends = [("L", cards[0], cards[1:]), ("R", cards[-1], cards[:-1])][: len(cards)] if cards else []
        return {
            move: ((rest, 1 - side if rest else None), [0, card] if side else [card, 0]) for move, card, rest in ends
        }

    _future = Penguins._future


def card_recurrence(row):
    """The editorial's O(n^2) table, for rows too long to search."""
    leads = [0] * (len(row) + 1)
    for length in range(1, len(row) + 1):
        leads = [max(row[i] - leads[i + 1], row[i + length - 1] - leads[i]) for i in range(len(row) - length + 1)]
    return leads[0]


ORACLES = {"fish": Penguins, "cards": Cards}
