"""A neural network with one hidden layer. It works in integers, so that every machine gets the same answers."""

import cython

from core.games.hex.engine.network_weights import Weights

if not cython.compiled:
    from core.games.hex.engine.bits import COST_FEATURES, MAX_FEATURES, MAX_SIDES, NEURONS, PAIR_FEATURES
    from core.games.hex.engine.features import Features
    from core.model.buffers import ints_of, shorts_of


class Network:
    """A network over `features`. Each output is a weighted sum of the features and of the rectified neurons."""

    def __init__(self, features: "Features", weights: Weights) -> None:
        self.features = features
        self.feature_count = weights.feature_count
        self.output_count = weights.output_count
        self.kept_alive = weights  # Compiled, the next three are bare pointers.
        self.feature_weights = shorts_of(weights.of_features)
        self.biases = ints_of(weights.biases)
        self.neuron_weights = ints_of(weights.of_neurons)
        # `feed_forward` sets these.
        self.stage = 0
        self.unit_sums = [0 for _ in range(NEURONS + MAX_SIDES)]

    def feed_forward(self, stage: int) -> None:
        """Compute every unit's sum, by the weights of `stage`, from the features as they were last measured."""
        self.stage = stage
        # Each call has its own constants, so that the compiler unrolls it.
        if self.feature_count == PAIR_FEATURES:
            self._sum_units(PAIR_FEATURES, NEURONS + 1)
        elif self.feature_count == COST_FEATURES:
            self._sum_units(COST_FEATURES, NEURONS + 1)
        else:
            self._sum_units(MAX_FEATURES, NEURONS + MAX_SIDES)

    def _sum_units(self, feature_count: int, unit_count: int) -> None:
        """Set the sum of each of the stage's units to its bias plus its weighted features."""
        first_unit = self.stage * unit_count
        for unit in range(unit_count):
            first_weight = (first_unit + unit) * feature_count
            total = 0
            for feature in range(feature_count):
                total += self.feature_weights[first_weight + feature] * self.features.counts[feature]
            self.unit_sums[unit] = total + self.biases[first_unit + unit]

    def output(self, index: int) -> int:
        """Return one output of the last `feed_forward`, in grains."""
        first_weight = (self.stage * self.output_count + index) * NEURONS
        from_neurons = 0  # In 65536ths of a fish.
        for neuron in range(NEURONS):
            activation = max(0, self.unit_sums[neuron]) >> 4  # In 256ths.
            from_neurons += self.neuron_weights[first_weight + neuron] * activation
        fish = (from_neurons >> 6) + self.unit_sums[NEURONS + index]  # In 1024ths.
        return (fish * self.features.richness) >> 13  # Richness is in 256ths, and a grain is 32 1024ths.
