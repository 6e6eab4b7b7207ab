"""Rows of many shapes, since a search's cost depends on the shape. A shape is a function from a size to a row."""

from random import Random


def _random_shape(draw_value):
    """Return a shape whose values come from `draw_value(random)`. A size always gives the same row."""

    def shape(size):
        random = Random(size)
        return [draw_value(random) for _ in range(size)]

    return shape


def _spiked_shape(*spikes):
    """Return a flat shape with a few rich tiles. A spike is its place and its fish, as shares of the row's length."""

    def shape(size):
        row = [10] * size
        for place, fish in spikes:
            row[int(place * size)] = round(fish * size)
        return row

    return shape


SHAPES = {
    "random": _random_shape(lambda random: random.randint(1, 10**6)),
    "1 to 3": _random_shape(lambda random: random.randint(1, 3)),
    "all equal": lambda size: [7] * size,
    "ramp": lambda size: list(range(1, size + 1)),
    "sawtooth": lambda size: [1 + index % 17 for index in range(size)],
    "geometric": lambda size: [int(10 ** (12 * index / (size - 1))) for index in range(size)],
    "rare huge": _random_shape(lambda random: 10**9 if random.random() < 0.01 else 1),
    "mostly 0": _random_shape(lambda random: random.randint(1, 9) if random.random() < 0.1 else 0),
}
HARD_SHAPES = {
    "two spikes": _spiked_shape((0.4266, 0.7518), (0.4632, 0.3952)),
    "one spike": _spiked_shape((0.4353, 0.95)),
}
