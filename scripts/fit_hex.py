"""Fits a network of Hex Penguins to games from scripts/hex_self_play.py. It needs the extra `fit` of pyproject.toml.

    python -m scripts.fit_hex pair games.jsonl      for two sides
    python -m scripts.fit_hex multi games.jsonl     for three and four

It rewrites the weights that self-play uses, so take turns between the two, with new seeds each time.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.cancelling import Monitor
from core.games.hex.engine.bits import GRAINS_PER_FISH, MAX_FEATURES, MAX_SIDES, NEURONS, PAIR_FEATURES, side_total
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.multi.evaluation import MultiEvaluator
from core.games.hex.engine.multi.weights import WEIGHTS
from core.model.evaluation import UNLIMITED

ENGINE = Path(__file__).parents[1] / "core/games/hex/engine"
BATCH_SIZE = 1024
BOX_TILES_PER_FISH = 0.6  # The boxed game has 60 tiles and 100 fish.

HELD_OUT_ONE_IN = 20
LEAST_SQUARES_SAMPLES = 100_000
HUBER_LIMIT = 2  # An error of more fish than this pulls no harder.
LEARNING_RATE = 0.01  # This is the rate at the start, and it falls evenly to 0.
WEIGHT_DECAY = 0.005
ADAM_MEAN_RATE = 0.1
ADAM_SQUARE_RATE = 0.01
ADAM_EPSILON = 1e-8

# The kernels hold weights as 16-bit integers, in which these numbers stand for 1.
DIRECT_UNIT = 1024
HIDDEN_UNIT = 4096
OUTPUT_UNIT = 256
WEIGHT_LIMIT = 1 << 15

Floats = NDArray[np.floating[Any]]


class Layers(NamedTuple):
    """The weights of a network with one hidden layer. The last input is always 1, and so gives the biases."""

    direct: Floats  # These lead from the inputs straight to the outputs.
    hidden: Floats  # These lead from the inputs to the neurons.
    output: Floats  # These lead from the neurons to the outputs.

    def activations(self, inputs: Floats) -> Floats:
        """Return the hidden neurons' values for the inputs, with negative values set to 0."""
        return np.maximum(inputs @ self.hidden, 0)

    def predict(self, inputs: Floats) -> Floats:
        """Return the network's outputs: the direct linear part plus the part from the hidden neurons."""
        return inputs @ self.direct + self.activations(inputs) @ self.output

    def gradients(self, inputs: Floats, targets: Floats) -> "Layers":
        """Return the gradient of a batch's mean Huber loss for each layer."""
        activations = self.activations(inputs)
        predictions = inputs @ self.direct + activations @ self.output
        errors = np.clip(predictions - targets, -HUBER_LIMIT, HUBER_LIMIT) / len(inputs)
        neuron_errors = np.where(activations > 0, errors @ self.output.T, 0)
        return Layers(inputs.T @ errors, inputs.T @ neuron_errors, activations.T @ errors)


def read_games(paths: list[Path]) -> Iterator[tuple[SearchContext, float, Any]]:
    """Yield for each game a search context, its fish per tile as a multiple of the boxed game's, and its samples."""
    for path in paths:
        with path.open() as file:
            for line in file:
                fish, samples = json.loads(line)
                context = SearchContext(fish, Monitor(), UNLIMITED)
                context.meter.allow(1 << 60)
                tile_count = len(fish) - fish.count(0)
                yield context, BOX_TILES_PER_FISH * sum(fish) / tile_count, samples


def pair_examples(paths: list[Path]) -> Iterator[list[float]]:
    """Yield a row for each two-sided fight: its features, and then its value in fish, scaled to the boxed game."""
    for context, richness, samples in read_games(paths):
        for state, value in samples:
            private_lead, features = context.evaluator.fitting_inputs(*state)
            if features:
                yield [*features, (value - private_lead / GRAINS_PER_FISH) / richness]


def multi_examples(paths: list[Path]) -> Iterator[list[float]]:
    """Yield for each position with three or four sides its features, and then each side's part of the contested ice."""
    for context, richness, samples in read_games(paths):
        if not samples:
            continue
        first_penguins = samples[0][1]
        evaluator = MultiEvaluator(context.walker, WEIGHTS, first_penguins)
        for free, penguins, mover, unplaced, totals in samples:
            private_totals, sides, features = evaluator.fitting_inputs(free, penguins, mover, unplaced)
            if not sides:
                continue
            shares = [0.0] * MAX_SIDES
            for index, side in enumerate(sides):
                private_fish = side_total(private_totals, side) / GRAINS_PER_FISH
                shares[index] = (totals[side] - private_fish) / richness
            yield [*features, *shares]


def fit(examples: Floats, feature_count: int, epochs: int) -> tuple[list[list[int]], float]:
    """Fit a network, and return its rows of integers and its mean error on the last examples, which are held out.

    Each example is its features followed by its targets. The examples that are not held out are shuffled in place.
    """
    random = np.random.default_rng(0)
    training_count = len(examples) - len(examples) // HELD_OUT_ONE_IN
    random.shuffle(examples[:training_count])
    features = examples[:, :feature_count]
    targets = examples[:, feature_count:]
    mean = features.mean(0, np.float64)
    spread = features.std(0, np.float64) + 1
    inputs = np.ones((len(examples), feature_count + 1), np.float32)
    inputs[:, :-1] = (features - mean.astype(np.float32)) / spread.astype(np.float32)
    layers = initial_layers(inputs, targets, random)
    train(layers, inputs[:training_count], targets[:training_count], epochs, random)
    errors = np.abs(layers.predict(inputs[training_count:]) - targets[training_count:])
    return integer_rows(layers, mean, spread), float(errors.mean())


def initial_layers(inputs: Floats, targets: Floats, random: np.random.Generator) -> Layers:
    """Return a linear fit as the direct layer, with small random weights in the other two."""
    direct = np.linalg.lstsq(inputs[:LEAST_SQUARES_SAMPLES], targets[:LEAST_SQUARES_SAMPLES], rcond=1e-4)[0]
    hidden = random.normal(0, 0.15, (inputs.shape[1], NEURONS)).astype(np.float32)
    output = random.normal(0, 0.2, (NEURONS, targets.shape[1])).astype(np.float32)
    return Layers(direct, hidden, output)


def train(layers: Layers, inputs: Floats, targets: Floats, epochs: int, random: np.random.Generator) -> None:
    """Improve the layers in place, by Adam with weight decay."""
    means = [np.zeros_like(weights) for weights in layers]
    mean_squares = [np.zeros_like(weights) for weights in layers]
    step_count = epochs * len(inputs) // BATCH_SIZE
    for step, start in enumerate(random.integers(0, len(inputs) - BATCH_SIZE, step_count)):
        batch = slice(start, start + BATCH_SIZE)
        gradients = layers.gradients(inputs[batch], targets[batch])
        rate = LEARNING_RATE * (1 - step / step_count)
        for weights, gradient, mean, mean_square in zip(layers, gradients, means, mean_squares, strict=True):
            mean += ADAM_MEAN_RATE * (gradient - mean)
            mean_square += ADAM_SQUARE_RATE * (gradient * gradient - mean_square)
            weights -= rate * (mean / (np.sqrt(mean_square) + ADAM_EPSILON) + WEIGHT_DECAY * weights)


def integer_rows(layers: Layers, mean: Floats, spread: Floats) -> list[list[int]]:
    """Return the weights as the kernels read them: a row for each output, and then a row for each neuron.

    The rows apply to raw features, so the `mean` and `spread` that standardised the inputs are folded into them.
    """

    def slopes_and_bias(weights: Floats, unit: int) -> list[int]:
        slopes = np.round(unit * weights[:-1] / spread)
        assert np.abs(slopes).max() < WEIGHT_LIMIT
        bias = round(float(unit * weights[-1] - slopes @ mean))
        return [*map(int, slopes), bias]

    rows = [slopes_and_bias(weights, DIRECT_UNIT) for weights in layers.direct.T]
    for input_weights, output_weights in zip(layers.hidden.T, layers.output, strict=True):
        outputs = [round(OUTPUT_UNIT * float(weight)) for weight in output_weights]
        rows.append(slopes_and_bias(input_weights, HIDDEN_UNIT) + outputs)
    return rows


_WEIGHTS_MODULE = '''"""A `Network`'s rows, written by scripts/fit_hex.py from {positions:,} positions of self-play.

It misses the values of held-out positions by {mean_error:.2f} fish on average.
"""

_ROWS = """
{rows}"""

WEIGHTS = tuple(tuple(map(int, row.split())) for row in _ROWS.split("\\n\\n"))
'''


def main() -> None:
    """Fit the chosen network to the files of games, and rewrite its weights.py."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("network", choices=["pair", "multi"])
    parser.add_argument("files", nargs="+", type=Path, help="a game to a line")
    parser.add_argument("--epochs", type=int, default=60)
    options = parser.parse_args()
    if options.network == "pair":
        examples = np.fromiter(pair_examples(options.files), dtype=(np.float32, PAIR_FEATURES + 1))
        feature_count = PAIR_FEATURES
        module = ENGINE / "weights.py"
    else:
        examples = np.fromiter(multi_examples(options.files), dtype=(np.float32, MAX_FEATURES + MAX_SIDES))
        feature_count = MAX_FEATURES
        module = ENGINE / "multi/weights.py"
    rows, mean_error = fit(examples, feature_count, options.epochs)
    rows_text = "\n".join(fill(" ".join(map(str, row)), width=120) + "\n" for row in rows)
    module.write_text(_WEIGHTS_MODULE.format(positions=len(examples), mean_error=mean_error, rows=rows_text))


if __name__ == "__main__":
    main()
