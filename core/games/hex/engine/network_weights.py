"""The form in which the networks' weights are written down, and that in which `Network` takes them.

A text has a network for each stage of the game, with a line of dashes between them, and a blank line between rows.
A network has a row for each output, and then one for each neuron. An output's row has its weights for the features and
then a constant, in 1024ths of a fish. A neuron's row has its weights and its bias, in 4096ths, and then the neuron's
own weight in each output, in 256ths of a fish.
"""

from array import array
from typing import NamedTuple

from core.games.hex.engine.bits import NEURONS

STAGE_SEPARATOR = "\n---\n"
ROW_SEPARATOR = "\n\n"


class Weights(NamedTuple):
    """The weights of networks of one shape, as flat arrays in which one stage follows another.

    A unit is whatever weighs the features: a neuron, or the direct part of an output. The neurons come first.
    """

    feature_count: int
    output_count: int
    of_features: "array[int]"  # For each unit, this has a weight for each feature.
    biases: "array[int]"  # This has one for each unit.
    of_neurons: "array[int]"  # For each output, this has a weight for each neuron.


def read_weights(text: str) -> Weights:
    """Return the weights that a text lists."""
    stages = [_read_rows(stage_text) for stage_text in text.split(STAGE_SEPARATOR)]
    feature_count = len(stages[0][0]) - 1
    output_count = len(stages[0]) - NEURONS
    weights = Weights(feature_count, output_count, array("h"), array("i"), array("i"))
    for rows in stages:
        neuron_rows = rows[output_count:]
        for row in neuron_rows + rows[:output_count]:
            weights.of_features.extend(row[:feature_count])
            weights.biases.append(row[feature_count])
        for output in range(output_count):
            weights.of_neurons.extend(row[feature_count + 1 + output] for row in neuron_rows)
    return weights


def _read_rows(stage_text: str) -> list[list[int]]:
    return [list(map(int, row.split())) for row in stage_text.split(ROW_SEPARATOR)]
