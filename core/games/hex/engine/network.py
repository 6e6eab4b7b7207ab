"""A network with one hidden layer. It works in integers, so that every machine gets the same answers."""

from functools import cache

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import MOST_FEATURES, MOST_SIDES, NEURONS, PAIR_FEATURES
    from core.games.hex.engine.features import Features


class Network:
    """`rows` has one for each output, and then one for each neuron.

    An output's row weighs the features directly, in 1024ths of a fish, and ends with a constant. A neuron's has its
    weights and its bias in 4096ths, and then its own weight in each output, in 256ths of a fish.
    """

    def __init__(self, features: "Features", rows: tuple[tuple[int, ...], ...]) -> None:
        self.features = features
        self.outputs = len(rows) - NEURONS
        weights, biases, shares = _arrays(rows)  # Cython cannot unpack straight into C arrays
        self.weights = weights
        self.biases = biases
        self.shares = shares
        self.levels = [0 for _ in range(NEURONS + MOST_SIDES)]

    def feed(self) -> None:
        """Take in the features as they were last measured."""
        # Each call has its own constants, so that the compiler unrolls it.
        if self.outputs == 1:
            self._feed(PAIR_FEATURES, NEURONS + 1)
        else:
            self._feed(MOST_FEATURES, NEURONS + MOST_SIDES)

    def _feed(self, inputs: int, units: int) -> None:
        for unit in range(units):
            level = 0
            for feature in range(inputs):
                level += self.weights[inputs * unit + feature] * self.features.counts[feature]
            self.levels[unit] = level + self.biases[unit]

    def output(self, number: int) -> int:
        """After `feed`, in GRAIN parts of a fish."""
        total = 0
        for neuron in range(NEURONS):
            total += self.shares[NEURONS * number + neuron] * (max(0, self.levels[neuron]) >> 4)
        fish = (total >> 6) + self.levels[NEURONS + number]  # in 1024ths
        return fish * self.features.richness >> 13


@cache  # every search makes a network
def _arrays(rows: tuple[tuple[int, ...], ...]) -> tuple[list[int], list[int], list[int]]:
    """The weights, the biases and the shares, with the neurons first, and padded to the sizes of the C arrays."""
    outputs, inputs = len(rows) - NEURONS, len(rows[0]) - 1
    units = [*rows[outputs:], *rows[:outputs]]
    weights = [weight for row in units for weight in row[:inputs]]
    shares = [row[inputs + 1 + output] for output in range(outputs) for row in units[:NEURONS]]
    return (
        weights + [0] * (MOST_FEATURES * (NEURONS + MOST_SIDES) - len(weights)),
        [row[inputs] for row in units] + [0] * (MOST_SIDES - outputs),
        shares + [0] * (NEURONS * MOST_SIDES - len(shares)),
    )
