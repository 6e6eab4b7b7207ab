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
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.cancelling import Monitor
from core.games.hex.engine.bits import GRAIN, MOST_FEATURES, MOST_SIDES, NEURONS, PAIR_FEATURES, field
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.multi.evaluation import MultiEvaluator
from core.games.hex.engine.multi.weights import WEIGHTS
from core.model.evaluation import UNLIMITED

ENGINE = Path(__file__).parents[1] / "core/games/hex/engine"
BATCH = 1024

Floats = NDArray[np.float32]


def games(paths: list[Path]) -> Iterator[tuple[SearchContext, float, Any]]:
    """Each with how rich its deal is beside the box, and its samples."""
    for path in paths:
        with path.open() as file:
            for fish, samples in map(json.loads, file):
                context = SearchContext(fish, Monitor(), UNLIMITED)
                context.meter.allow(1 << 60)
                yield context, 0.6 * sum(fish) / sum(map(bool, fish)), samples


def pair_rows(paths: list[Path]) -> Iterator[list[float]]:
    """Each position's features, and then the value of the ice that is fought over, scaled as they are."""
    for context, richness, samples in games(paths):
        for state, value in samples:
            settled, features = context.evaluator.describe(*state)
            if features:
                yield [*features, (value - settled / GRAIN) / richness]


def multi_rows(paths: list[Path]) -> Iterator[list[float]]:
    """The same, with what each side takes of that ice."""
    for context, richness, samples in games(paths):
        evaluator = MultiEvaluator(context.walker, WEIGHTS, samples[0][1] if samples else [])
        for free, penguins, mover, unplaced, totals in samples:
            settled, order, features = evaluator.describe(free, penguins, mover, unplaced)
            shares = [(totals[side] - field(settled, 16 * side, 16) / GRAIN) / richness for side in order]
            if order:
                yield [*features, *shares, *[0] * (MOST_SIDES - len(order))]


def fit(data: Floats, inputs: int, epochs: int) -> tuple[list[list[int]], float]:
    """A network's rows, by Adam on a Huber loss, and its mean error on the last twentieth, which is held out."""
    held, random = len(data) // 20, np.random.default_rng(0)
    random.shuffle(data[:-held])
    mean, spread = data[:, :inputs].mean(0, np.float64), data[:, :inputs].std(0, np.float64) + 1
    given = np.ones((len(data), inputs + 1), np.float32)
    given[:, :-1] = (data[:, :inputs] - mean.astype(np.float32)) / spread.astype(np.float32)
    values = data[:, inputs:]
    direct = np.linalg.lstsq(given[:100_000], values[:100_000], rcond=1e-4)[0]
    hidden = random.normal(0, 0.15, (inputs + 1, NEURONS)).astype(np.float32)
    shares = random.normal(0, 0.2, (NEURONS, values.shape[1])).astype(np.float32)
    parts = direct, hidden, shares
    moments = [(np.zeros_like(part), np.zeros_like(part)) for part in parts]
    steps = epochs * (len(data) - held) // BATCH
    for done, start in enumerate(random.integers(0, len(data) - held - BATCH, steps)):
        batch = given[start : start + BATCH]
        levels = np.maximum(batch @ hidden, 0)
        error = np.clip(batch @ direct + levels @ shares - values[start : start + BATCH], -2, 2) / BATCH
        slopes = batch.T @ error, batch.T @ (error @ shares.T * (levels > 0)), levels.T @ error
        for part, slope, (first, second) in zip(parts, slopes, moments, strict=True):
            first += 0.1 * (slope - first)
            second += 0.01 * (slope * slope - second)
            part -= 0.01 * (1 - done / steps) * (first / (np.sqrt(second) + 1e-8) + 0.005 * part)
    miss = np.abs(given[-held:] @ direct + np.maximum(given[-held:] @ hidden, 0) @ shares - values[-held:])

    def unscaled(weights: Floats, unit: int) -> list[int]:
        slopes = np.round(unit * weights[:-1] / spread)
        assert np.abs(slopes).max() < 1 << 15
        return [*map(int, slopes), round(float(unit * weights[-1] - slopes @ mean))]

    network = [unscaled(weights, 1024) for weights in direct.T]
    for weights, own_shares in zip(hidden.T, shares, strict=True):
        network.append([*unscaled(weights, 4096), *(round(256 * float(share)) for share in own_shares)])
    return network, float(miss.mean())


_MODULE = '''"""A `Network`'s rows, written by scripts/fit_hex.py from {positions:,} positions of self-play.

It misses the values of held-out positions by {miss:.2f} fish on average.
"""

_ROWS = """
{table}"""

WEIGHTS = tuple(tuple(map(int, row.split())) for row in _ROWS.split("\\n\\n"))
'''


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("network", choices=["pair", "multi"])
    parser.add_argument("files", nargs="+", type=Path, help="a game to a line")
    parser.add_argument("--epochs", type=int, default=60)
    options = parser.parse_args()
    rows, inputs, outputs, module = {
        "pair": (pair_rows, PAIR_FEATURES, 1, "weights.py"),
        "multi": (multi_rows, MOST_FEATURES, MOST_SIDES, "multi/weights.py"),
    }[options.network]
    data = np.fromiter(rows(options.files), dtype=(np.float32, inputs + outputs))
    network, miss = fit(data, inputs, options.epochs)
    table = "\n".join(fill(" ".join(map(str, row)), 120) + "\n" for row in network)
    (ENGINE / module).write_text(_MODULE.format(positions=len(data), miss=miss, table=table))


if __name__ == "__main__":
    main()
