"""Fits the evaluation of Hex Penguins to self-play and exact endings. It needs numpy, and the kernels compiled.

    python -m scripts.fit_hex play games-1.jsonl --seed 1000 --games 1000 --nodes 4000
    python -m scripts.fit_hex fit games-1.jsonl

`play` uses the present weights and `fit` rewrites them, so take turns, with new seeds and more nodes each time.
Seeds below 1000 are kept for measuring.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from textwrap import fill

import numpy as np
from numpy.typing import NDArray

from core.cancelling import Monitor
from core.games.hex.deals import QUICK_PENGUINS, QUICK_TILES, shuffled
from core.games.hex.engine.bits import GRAIN, NEURONS, PAIR_FEATURES, around
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.deepening import Deepening
from core.games.hex.engine.proof import Proof
from core.games.hex.engine.state import State, fish_of, state_of
from core.games.hex.grid import MOST_FISH, Ice
from core.games.hex.rules import RULES
from core.model.evaluation import UNLIMITED

WEIGHTS = Path(__file__).parents[1] / "core/games/hex/engine/weights.py"
EXACT_TILES = 16  # such a proof costs about as much as a search
STRAY = 0.1  # the chance of a random move, since a search meets many bad positions
HINDSIGHT = 0.75  # the lambda of temporal-difference learning
BATCH = 1024

Floats = NDArray[np.float32]
Sample = tuple[State, float]  # with its value in fish


def deal(seed: int, random: Random) -> Ice:
    """Mostly the box; but also quick boards, other sizes, and boards with water and up to nine fish on a tile."""
    kind = seed % 10
    if kind < 7:
        return shuffled(seed)
    if kind == 7:
        return shuffled(seed, QUICK_TILES, QUICK_PENGUINS)
    ice = shuffled(seed, random.randint(27, 64), random.randint(1, 4))
    if kind == 8:
        return ice
    most = random.randint(1, MOST_FISH)
    return ice.with_values(random.randint(0, most) if fish > 1 else fish for fish in ice.values)


def play(seed: int, nodes: int) -> tuple[list[int], list[Sample]]:
    """One game's fish and positions. Beside each position go two that a random move leads to."""
    random = Random(seed)
    ice = deal(seed, random)
    context = SearchContext(fish_of(ice), Monitor(), UNLIMITED)
    state = state_of(RULES.start(ice))
    samples: list[Sample] = []
    line: list[tuple[State, float, int | None]] = []  # with the fish that the move takes, if it was the best
    while state.unplaced or around(state.mine) & state.free:
        deepening = Deepening(context, state)
        if not deepening.tiles:
            break
        others = random.sample(deepening.moves, min(2, len(deepening.moves)))
        if deepening.tiles <= EXACT_TILES:
            line.append((state, _solve(context, state), None))
            samples += [(state.after(other), _solve(context, state.after(other))) for other in others[:1]]
            state = state.after(deepening.moves[0])
            continue
        limit = context.meter.nodes + nodes // 2
        while context.meter.nodes < limit and not deepening.is_finished:
            list(deepening.deepen(others))
        samples += [(state.after(each), context.fish[each & 63] - deepening.values[each] / GRAIN) for each in others]
        move = others[0] if random.random() < STRAY * (3 if state.unplaced else 1) else deepening.moves[0]
        line.append((state, deepening.value / GRAIN, context.fish[move & 63] if move == deepening.moves[0] else None))
        state = state.after(move)
    later: float | None = None
    for state, value, gain in reversed(line):
        later = value if gain is None or later is None else value + HINDSIGHT * (gain - later - value)
        samples.append((state, round(later, 2)))
    return context.fish, samples


def _solve(context: SearchContext, state: State) -> int:
    proof = Proof(context, state)
    list(proof.settle(0))
    return proof.low


def rows(paths: list[Path]) -> Iterator[list[float]]:
    """Each position's features, and then the value of the ice that is fought over, scaled as they are."""
    for path in paths:
        for text in path.read_text().splitlines():
            fish, samples = json.loads(text)
            context = SearchContext(fish, Monitor(), UNLIMITED)
            context.meter.allow(1 << 60)
            richness = 0.6 * sum(fish) / sum(map(bool, fish))
            for state, value in samples:
                settled, features = context.evaluator.describe(*state)
                if features:
                    yield [*features, (value - settled / GRAIN) / richness]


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

WEIGHTS = [[int(number) for number in row.split()] for row in _ROWS.split("\\n\\n")]
'''


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=["play", "fit"])
    parser.add_argument("files", nargs="+", type=Path, help="a game to a line")
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int, default=4000, help="for a move, roughly")
    parser.add_argument("--epochs", type=int, default=60)
    options = parser.parse_args()
    if options.job == "fit":
        data = np.fromiter(rows(options.files), dtype=(np.float32, PAIR_FEATURES + 1))
        network, miss = fit(data, PAIR_FEATURES, options.epochs)
        table = "\n".join(fill(" ".join(map(str, row)), 120) + "\n" for row in network)
        WEIGHTS.write_text(_MODULE.format(positions=len(data), miss=miss, table=table))
        return
    with options.files[0].open("a", buffering=1) as file:
        for seed in range(options.seed, options.seed + options.games):
            file.write(json.dumps(play(seed, options.nodes)) + "\n")


if __name__ == "__main__":
    main()
