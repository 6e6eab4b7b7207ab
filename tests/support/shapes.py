"""Rows of many shapes, since a search's cost depends on the shape."""

from random import Random


def _drawn(value):
    def row(size):
        random = Random(size)
        return [value(random) for _ in range(size)]

    return row


def spikes(*places, base=10):
    """A flat row with a few rich tiles. Each has its place and its fish as shares of the row's length."""

    def row(size):
        fish = [base] * size
        for place, share in places:
            fish[int(place * size)] = round(share * size)
        return fish

    return row


SHAPES = {
    "random": _drawn(lambda random: random.randint(1, 10**6)),
    "1 to 3": _drawn(lambda random: random.randint(1, 3)),
    "all equal": lambda size: [7] * size,
    "ramp": lambda size: list(range(1, size + 1)),
    "sawtooth": lambda size: [1 + index % 17 for index in range(size)],
    "geometric": lambda size: [int(10 ** (12 * index / (size - 1))) for index in range(size)],
    "rare huge": _drawn(lambda random: 10**9 if random.random() < 0.01 else 1),
    "mostly 0": _drawn(lambda random: random.randint(1, 9) if random.random() < 0.1 else 0),
}
HARD_SHAPES = {"two spikes": spikes((0.4266, 0.7518), (0.4632, 0.3952)), "one spike": spikes((0.4353, 0.95))}
