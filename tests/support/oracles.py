"""The written rules, searched by brute force. Nothing here comes from the engine."""

from functools import cache

FREE = "."
HOLE = "x"
PENGUINS = 4


class RowOracle:
    """A brute-force search over a subclass's `options`. A state ends with the side to move, or None at the end."""

    def __init__(self, start):
        self.start = start
        self.future = cache(self._future)

    def options(self, state):
        """Return, by legal move, the state after the move and what each side takes by it."""
        raise NotImplementedError

    def _future(self, state):
        """Return the margin, with best play, in what is not yet taken."""
        margins = [taken[0] - taken[1] + self.future(after) for after, taken in self.options(state).values()]
        best = max if state[-1] == 0 else min
        return best(margins, default=0)


class Penguins(RowOracle):
    """A state is (ice, penguins placed, side to move). The ice has a character for each tile: FREE, HOLE or a side."""

    def __init__(self, row):
        super().__init__((FREE * len(row), 0, 0))
        self.row = row

    def options(self, state):
        ice, placed, side = state
        if side is None:
            return {}
        options = {}
        if placed < PENGUINS:
            for tile, mark in enumerate(ice):
                if mark == FREE:
                    options[f"@{tile + 1}"] = self.give_turn(_with_mark(ice, tile, side), placed + 1, 1 - side, [0, 0])
            return options
        for origin, target in _slides(ice, side):
            ice_after = _with_mark(_with_mark(ice, origin, HOLE), target, side)
            taken = _taken_by(side, self.row[origin])
            options[f"{origin + 1}-{target + 1}"] = self.give_turn(ice_after, placed, 1 - side, taken)
        return options

    def give_turn(self, ice, placed, side, taken):
        """Return the state once stuck sides are passed over, and `taken` with the fish under their penguins added."""
        if placed < PENGUINS:
            return (ice, placed, side), taken
        while "0" in ice or "1" in ice:
            if any(_slides(ice, side)):
                return (ice, placed, side), taken
            taken[side] += sum(fish for fish, mark in zip(self.row, ice, strict=True) if mark == str(side))
            ice = ice.replace(str(side), HOLE)
            side = 1 - side
        return (ice, placed, None), taken


def _taken_by(side, amount):
    return [amount, 0] if side == 0 else [0, amount]


def _with_mark(ice, tile, mark):
    return f"{ice[:tile]}{mark}{ice[tile + 1 :]}"


def _slides(ice, side):
    """Yield the origin and the target of each of the side's slides."""
    for origin, mark in enumerate(ice):
        if mark != str(side):
            continue
        for step in (-1, 1):
            target = origin + step
            while 0 <= target < len(ice) and ice[target] == FREE:
                yield origin, target
                target += step


class Cards(RowOracle):
    """A state is (the cards left, side to move)."""

    def __init__(self, row):
        super().__init__((tuple(row), 0))

    def options(self, state):
        cards, side = state
        if not cards:
            return {}
        if len(cards) == 1:
            return {"L": (((), None), _taken_by(side, cards[0]))}
        return {
            "L": ((cards[1:], 1 - side), _taken_by(side, cards[0])),
            "R": ((cards[:-1], 1 - side), _taken_by(side, cards[-1])),
        }


def card_recurrence(row):
    """Return the margin of Cards by the editorial's O(n^2) table, for rows that are too long to search."""
    leads = [0] * (len(row) + 1)
    for length in range(1, len(row) + 1):
        leads = [max(row[i] - leads[i + 1], row[i + length - 1] - leads[i]) for i in range(len(row) - length + 1)]
    return leads[0]


ORACLES = {"fish": Penguins, "cards": Cards}
