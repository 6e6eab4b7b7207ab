"""Fits a network of Hex Penguins to games from scripts/hex_self_play.py. It needs the extra `fit` of pyproject.toml.

    python -m scripts.fit_hex pair games.jsonl      for two sides
    python -m scripts.fit_hex multi games.jsonl     for three and four
    python -m scripts.fit_hex cost games.jsonl      for the cost of a proof; it proves an ending from each game

It rewrites the weights that self-play uses, so take turns between the two, with new seeds each time. Fit `cost` again
after `pair`, whose estimate is one of its inputs.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from textwrap import fill
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.games.hex.engine.bits import COST_FEATURES, MAX_FEATURES, MAX_SIDES, NEURONS, PAIR_FEATURES
from core.games.hex.engine.network_weights import ROW_SEPARATOR, STAGE_SEPARATOR
from scripts.hex_examples import cost_examples, multi_examples, pair_examples

ENGINE = Path(__file__).parents[1] / "core/games/hex/engine"
BATCH_SIZE = 1024

HELD_OUT_ONE_IN = 20
LEAST_SQUARES_SAMPLES = 100_000
HUBER_LIMIT = 2  # An error of more fish than this pulls no harder.
MOST_COST_PULL = 8  # A proof that took more times its estimate than this pulls no harder.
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
LossSlope = Callable[[Floats], Floats]  # It gives the slope of a loss, from the predictions less their targets.


def huber_slope(errors: Floats) -> Floats:
    """Return the slope of the Huber loss, which lets no single wrong value pull hard."""
    return np.clip(errors, -HUBER_LIMIT, HUBER_LIMIT)


def gamma_slope(errors: Floats) -> Floats:
    """Return the slope of the gamma loss, which fits logarithms to the mean number of nodes, and not the usual one."""
    slopes: Floats = np.maximum(1 - np.exp2(-errors), -MOST_COST_PULL)
    return slopes


class Recipe(NamedTuple):
    """How one of the networks is fitted. An example is its stage, its features and then its targets."""

    examples: Callable[[list[Path]], Iterator[list[float]]]
    feature_count: int
    output_count: int
    loss_slope: LossSlope
    module: str
    unit: str


RECIPES = {
    "pair": Recipe(pair_examples, PAIR_FEATURES, 1, huber_slope, "weights.py", "fish"),
    "multi": Recipe(multi_examples, MAX_FEATURES, MAX_SIDES, huber_slope, "multi/weights.py", "fish"),
    "cost": Recipe(cost_examples, COST_FEATURES, 1, gamma_slope, "cost_weights.py", "doublings"),
}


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

    def gradients(self, inputs: Floats, targets: Floats, loss_slope: LossSlope) -> "Layers":
        """Return the gradient of a batch's mean loss for each layer."""
        activations = self.activations(inputs)
        predictions = inputs @ self.direct + activations @ self.output
        errors = loss_slope(predictions - targets) / len(inputs)
        neuron_errors = np.where(activations > 0, errors @ self.output.T, 0)
        return Layers(inputs.T @ errors, inputs.T @ neuron_errors, activations.T @ errors)


def fit(examples: Floats, recipe: Recipe, epochs: int) -> tuple[list[list[int]], float]:
    """Fit a network, and return its rows of integers and its mean error on the last examples, which are held out.

    Each example is its features followed by its targets. The examples that are not held out are shuffled in place.
    """
    feature_count = recipe.feature_count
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
    train(layers, inputs[:training_count], targets[:training_count], recipe.loss_slope, epochs, random)
    errors = np.abs(layers.predict(inputs[training_count:]) - targets[training_count:])
    return integer_rows(layers, mean, spread), float(errors.mean())


def initial_layers(inputs: Floats, targets: Floats, random: np.random.Generator) -> Layers:
    """Return a linear fit as the direct layer, with small random weights in the other two."""
    direct = np.linalg.lstsq(inputs[:LEAST_SQUARES_SAMPLES], targets[:LEAST_SQUARES_SAMPLES], rcond=1e-4)[0]
    hidden = random.normal(0, 0.15, (inputs.shape[1], NEURONS)).astype(np.float32)
    output = random.normal(0, 0.2, (NEURONS, targets.shape[1])).astype(np.float32)
    return Layers(direct, hidden, output)


def train(
    layers: Layers, inputs: Floats, targets: Floats, loss_slope: LossSlope, epochs: int, random: np.random.Generator
) -> None:
    """Improve the layers in place, by Adam with weight decay."""
    means = [np.zeros_like(weights) for weights in layers]
    mean_squares = [np.zeros_like(weights) for weights in layers]
    step_count = epochs * len(inputs) // BATCH_SIZE
    for step, start in enumerate(random.integers(0, len(inputs) - BATCH_SIZE, step_count)):
        batch = slice(start, start + BATCH_SIZE)
        gradients = layers.gradients(inputs[batch], targets[batch], loss_slope)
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


_WEIGHTS_MODULE = '''"""A `Network`'s weights, written by scripts/fit_hex.py from {positions:,} positions of self-play.

It misses the values of held-out positions by {mean_error:.2f} {unit} on average.
"""

from core.games.hex.engine.network_weights import read_weights

WEIGHTS = read_weights("""
{text}
""")
'''


def rows_text(rows: list[list[int]]) -> str:
    """Return one stage's rows as `read_weights` reads them."""
    return ROW_SEPARATOR.join(fill(" ".join(map(str, row)), width=120) for row in rows)


def fit_stages(examples: Floats, recipe: Recipe, epochs: int) -> str:
    """Fit a network to the examples of each stage, and return the text of the module that holds their weights."""
    stages = examples[:, 0]
    stage_texts = []
    total_error = 0.0
    for stage in range(int(stages.max()) + 1):
        stage_examples = examples[stages == stage, 1:]
        rows, mean_error = fit(stage_examples, recipe, epochs)
        stage_texts.append(rows_text(rows))
        total_error += mean_error * len(stage_examples)
    text = STAGE_SEPARATOR.join(stage_texts)
    return _WEIGHTS_MODULE.format(
        positions=len(examples), mean_error=total_error / len(examples), unit=recipe.unit, text=text
    )


def main() -> None:
    """Fit the chosen network to the files of games, and rewrite the module of its weights."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("files", nargs="+", type=Path, help="a game to a line")
    parser.add_argument("--epochs", type=int, default=60)
    options = parser.parse_args()
    recipe = RECIPES[options.network]
    width = 1 + recipe.feature_count + recipe.output_count
    examples = np.fromiter(recipe.examples(options.files), dtype=(np.float32, width))
    (ENGINE / recipe.module).write_text(fit_stages(examples, recipe, options.epochs))


if __name__ == "__main__":
    main()
