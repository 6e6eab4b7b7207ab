"""A neural network with one hidden layer. It works in integers, so that every machine gets the same answers."""

from functools import cache

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import MAX_FEATURES, MAX_SIDES, NEURONS, PAIR_FEATURES
    from core.games.hex.engine.features import Features


class Network:
    """A network over `features`. Each output is a weighted sum of the features and of the rectified neurons.

    `rows` has a row for each output, and then one for each neuron. An output's row has its weights for the features
    and then a constant, in 1024ths of a fish. A neuron's row has its weights and its bias, in 4096ths, and then the
    neuron's own weight in each output, in 256ths of a fish.

    A unit is whatever weighs the features: a neuron, or the direct part of an output. The neurons come first.
    """

    def __init__(self, features: "Features", rows: tuple[tuple[int, ...], ...]) -> None:
        self.features = features
        self.output_count = len(rows) - NEURONS
        weights, biases, output_weights = _flatten(rows)  # Cython cannot unpack straight into C arrays.
        self.weights = weights
        self.biases = biases
        self.output_weights = output_weights
        self.unit_sums = [0 for _ in range(NEURONS + MAX_SIDES)]

    def feed_forward(self) -> None:
        """Compute every unit's sum from the features as they were last measured."""
        # Each call has its own constants, so that the compiler unrolls it.
        if self.output_count == 1:
            self._sum_units(PAIR_FEATURES, NEURONS + 1)
        else:
            self._sum_units(MAX_FEATURES, NEURONS + MAX_SIDES)

    def _sum_units(self, feature_count: int, unit_count: int) -> None:
        """Set each of the first `unit_count` units' sums to its bias plus its weighted features."""
        for unit in range(unit_count):
            total = 0
            for feature in range(feature_count):
                total += self.weights[feature_count * unit + feature] * self.features.counts[feature]
            self.unit_sums[unit] = total + self.biases[unit]

    def output(self, index: int) -> int:
        """Return one output of the last `feed_forward`, in grains."""
        from_neurons = 0  # In 65536ths of a fish.
        for neuron in range(NEURONS):
            activation = max(0, self.unit_sums[neuron]) >> 4  # In 256ths.
            from_neurons += self.output_weights[NEURONS * index + neuron] * activation
        fish = (from_neurons >> 6) + self.unit_sums[NEURONS + index]  # In 1024ths.
        return (fish * self.features.richness) >> 13  # Richness is in 256ths, and a grain is 32 1024ths.


@cache  # Every search makes a network.
def _flatten(rows: tuple[tuple[int, ...], ...]) -> tuple[list[int], list[int], list[int]]:
    """Return a network's weights, biases and output weights as flat lists, padded to the sizes of the C arrays."""
    output_count = len(rows) - NEURONS
    feature_count = len(rows[0]) - 1
    neuron_rows = rows[output_count:]
    unit_rows = neuron_rows + rows[:output_count]
    weights = [weight for row in unit_rows for weight in row[:feature_count]]
    biases = [row[feature_count] for row in unit_rows]
    output_weights = [row[feature_count + 1 + output] for output in range(output_count) for row in neuron_rows]
    return (
        _zero_padded(weights, MAX_FEATURES * (NEURONS + MAX_SIDES)),
        _zero_padded(biases, NEURONS + MAX_SIDES),
        _zero_padded(output_weights, NEURONS * MAX_SIDES),
    )


def _zero_padded(numbers: list[int], length: int) -> list[int]:
    return numbers + [0] * (length - len(numbers))
