"""The examples that scripts/fit_hex.py fits to, made from the games of scripts/hex_self_play.py.

An example is a row of numbers: the position's stage, its features, and then what the network should give.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from core.cancelling import Monitor
from core.games.hex.engine.bits import (
    GRAINS_PER_FISH,
    MAX_SIDES,
    MOVER_MAY_PASS,
    RIVAL_MAY_PASS,
    flood_fill,
    popcount,
    side_total,
)
from core.games.hex.engine.context import UNLIMITED_NODES, SearchContext
from core.games.hex.engine.multi.evaluation import MultiEvaluator
from core.games.hex.engine.multi.weights import WEIGHTS
from core.games.hex.engine.state import State
from core.model.evaluation import UNLIMITED, Budget

BOX_TILES_PER_FISH = 0.6  # The boxed game has 60 tiles and 100 fish.

CONTESTED_TILES_TO_PROVE = range(29, 39)
NODES_PER_PROOF = 700_000  # A proof that is cut short has still proved many smaller positions.
MOST_FISH_TO_SPARE = 3  # A proof's target lies up to so many fish on the safe side of the value.
FEWEST_TILES_FOR_COST = 12
COST_EXAMPLES_PER_SIZE = 40  # Without this limit, nearly all of a proof's examples would be small.


def read_games(paths: list[Path]) -> Iterator[tuple[list[int], float, Any]]:
    """Yield for each game its fish, its fish per tile as a multiple of the boxed game's, and its samples."""
    for path in paths:
        with path.open() as file:
            for line in file:
                fish, samples = json.loads(line)
                tile_count = len(fish) - fish.count(0)
                yield fish, BOX_TILES_PER_FISH * sum(fish) / tile_count, samples


def unlimited_context(fish: list[int]) -> SearchContext:
    """Return a context for a deal, whose kernels can be called with no limit on their nodes."""
    context = SearchContext(fish, Monitor(), UNLIMITED)
    context.meter.allow(UNLIMITED_NODES)
    return context


def pair_examples(paths: list[Path]) -> Iterator[list[float]]:
    """Yield an example for each two-sided fight. Its target is its value in fish, scaled to the boxed game."""
    for fish, richness, samples in read_games(paths):
        evaluator = unlimited_context(fish).evaluator
        for state, value in samples:
            private_lead, stage, features = evaluator.fitting_inputs(*state)
            if features:
                yield [stage, *features, (value - private_lead / GRAINS_PER_FISH) / richness]


def multi_examples(paths: list[Path]) -> Iterator[list[float]]:
    """Yield an example for each position with three or four sides. Its targets are their parts of the contested ice."""
    for fish, richness, samples in read_games(paths):
        if not samples:
            continue
        first_penguins = samples[0][1]
        evaluator = MultiEvaluator(unlimited_context(fish).walker, WEIGHTS, first_penguins)
        for free, penguins, mover, unplaced, totals in samples:
            private_totals, sides, features = evaluator.fitting_inputs(free, penguins, mover, unplaced)
            if not sides:
                continue
            shares = [0.0] * MAX_SIDES
            for index, side in enumerate(sides):
                private_fish = side_total(private_totals, side) / GRAINS_PER_FISH
                shares[index] = (totals[side] - private_fish) / richness
            yield [0, *features, *shares]


def cost_examples(paths: list[Path]) -> Iterator[list[float]]:
    """Prove an ending of each game, and yield examples from the proof. A target is the logarithm of the nodes taken.

    Nodes are counted within the whole proof, where a position that shares its parts with others comes cheap.
    """
    random = Random(0)
    for fish, _, samples in read_games(paths):
        endings = [(state, value) for state, value in samples if _is_worth_proving(State(*state))]
        if not endings:
            continue
        state, value = random.choice(endings)
        context = SearchContext(fish, Monitor(), Budget(nodes=NODES_PER_PROOF))
        context.meter.allow(NODES_PER_PROOF)
        fish_to_spare = random.randint(0, MOST_FISH_TO_SPARE)
        if random.random() < 0.5:
            context.fish_prover.test(*State(*state), round(value) - fish_to_spare, RIVAL_MAY_PASS)
        else:
            context.fish_prover.test(*State(*state), round(value) + 1 + fish_to_spare, MOVER_MAY_PASS)
        context.meter.allow(UNLIMITED_NODES)
        yield from _examples_from_proof(context, random)


def _is_worth_proving(state: State) -> bool:
    contested = flood_fill(state.mine, state.free) & flood_fill(state.theirs, state.free)
    return not state.unplaced and popcount(contested) in CONTESTED_TILES_TO_PROVE


def _examples_from_proof(context: SearchContext, random: Random) -> Iterator[list[float]]:
    """Yield examples of every size from the upper bounds that a context's prover has stored."""
    bounds_by_size = defaultdict(list)
    for bound in context.fish_prover.transpositions.upper_bounds(MOVER_MAY_PASS):
        bounds_by_size[bound[0].bit_count()].append(bound)
    for size, bounds in sorted(bounds_by_size.items()):
        if size < FEWEST_TILES_FOR_COST:
            continue
        for free, mine, theirs, high, work in random.sample(bounds, min(len(bounds), COST_EXAMPLES_PER_SIZE)):
            yield [0, *context.evaluator.cost_fitting_inputs(free, mine, theirs, high), work]
