"""Plays games of Hex Penguins with the present weights, for scripts/fit_hex.py. It needs the kernels compiled.

    python -m scripts.hex_self_play games.jsonl --sides 2 --seed 1000 --games 1000 --nodes 8000

Each game adds a line: the fish, and positions with their values. Seeds below 1000 are kept for measuring.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from core.cancelling import Monitor
from core.games.hex.dealing import QUICK_PENGUINS, QUICK_TILES, shuffled_board
from core.games.hex.engine.bits import GRAINS_PER_FISH, around, move_target
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.deepening import Deepening
from core.games.hex.engine.multi.root import MultiRoot
from core.games.hex.engine.proof import Proof
from core.games.hex.engine.state import State, bitboards_of, fish_and_tiles_of, fish_by_cell, packed_move_of, state_of
from core.games.hex.grid import MOST_FISH, MOST_PENGUINS, USUAL_PENGUINS, Ice
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.evaluation import UNLIMITED, Budget

MOST_TILES_PROVED = 16  # Such a proof costs about as much as a search.
CHANCE_OF_RANDOM_MOVE = 0.1  # A search meets many bad positions, so the games must hold some too.
CHANCE_OF_RANDOM_PLACEMENT = 3 * CHANCE_OF_RANDOM_MOVE  # This applies only with two sides.
RANDOM_MOVES_SAMPLED = 2  # This many random moves are valued in each position.
# The lambda of temporal-difference learning says how far a value is corrected by what happened later.
# No ending is proved with three or four sides, so there a surprise is passed further back.
PAIR_LAMBDA = 0.75
MULTI_LAMBDA = 0.85
SEEDS_PER_CYCLE = 10  # So many seeds in a row give every kind of deal.


class PairSample(NamedTuple):
    """A position with two sides, and its value in fish for the mover."""

    state: State
    value: float


class PairPly(NamedTuple):
    """A position of a game with two sides, as the search valued it."""

    state: State
    value: float
    # The move that was played took this many fish. It is None if that was not the best move, or the value is proved.
    fish_gained: int | None


class MultiSample(NamedTuple):
    """A position with three or four sides, and the fish that each side has still to take."""

    free: int
    penguins: list[int]
    mover: int | None
    unplaced: int
    fish_to_take: list[float]


class MultiPly(NamedTuple):
    """A position of a game with three or four sides, with the totals that the search expected."""

    position: HexPosition
    totals: Sequence[float]
    totals_after_move: Sequence[float]  # These are for the move that was played.
    sampled_positions: list[tuple[HexPosition, Sequence[float]]]  # Random moves lead to these.


def varied_deal(seed: int, sides: int, random: Random) -> Ice:
    """Return the boxed board for most seeds, and for the rest a quick board, another size, or one with odd fish."""
    kind = seed % SEEDS_PER_CYCLE
    if kind < 7:
        return shuffled_board(seed).for_sides(sides, USUAL_PENGUINS[sides])
    if kind == 7:
        return shuffled_board(seed, QUICK_TILES).for_sides(sides, QUICK_PENGUINS)
    tiles = random.randint(27, 64)
    penguins = random.randint(1, min(MOST_PENGUINS, tiles // 2 // sides))
    ice = shuffled_board(seed, tiles).for_sides(sides, penguins)
    if kind == 8:
        return ice
    # The tiles with one fish stay, for the placements. Each richer tile becomes water or gets up to nine fish.
    most_fish = random.randint(1, MOST_FISH)
    return ice.with_values(random.randint(0, most_fish) if fish > 1 else fish for fish in ice.values)


def play_pair_game(ice: Ice, random: Random, nodes: int) -> list[PairSample]:
    """Play a game with two sides. Return samples of its positions, and of some that random moves lead to."""
    context = SearchContext(fish_by_cell(ice), Monitor(), UNLIMITED)
    state = state_of(RULES.start(ice))
    samples: list[PairSample] = []
    line: list[PairPly] = []
    while state.unplaced or around(state.mine) & state.free:
        search = Deepening(context, state)
        if not search.fight_tile_count:
            break
        random_moves = random.sample(search.moves, min(RANDOM_MOVES_SAMPLED, len(search.moves)))
        if search.fight_tile_count <= MOST_TILES_PROVED:
            line.append(PairPly(state, _proved_value(context, state), None))
            if random_moves:
                after = state.after(random_moves[0])
                samples.append(PairSample(after, _proved_value(context, after)))
            state = state.after(search.moves[0])
            continue
        node_limit = context.meter.nodes + nodes // 2
        while context.meter.nodes < node_limit and not search.is_finished:
            list(search.deepen(random_moves))
        for move in random_moves:
            value_for_rival = context.fish[move_target(move)] - search.values[move] / GRAINS_PER_FISH
            samples.append(PairSample(state.after(move), value_for_rival))
        best_move = search.moves[0]
        chance = CHANCE_OF_RANDOM_PLACEMENT if state.unplaced else CHANCE_OF_RANDOM_MOVE
        move = random_moves[0] if random.random() < chance else best_move
        fish_gained = context.fish[move_target(move)] if move == best_move else None
        line.append(PairPly(state, search.value / GRAINS_PER_FISH, fish_gained))
        state = state.after(move)
    return samples + _pair_samples_with_hindsight(line)


def _proved_value(context: SearchContext, state: State) -> int:
    """Solve a position, and return the mover's exact lead in the fish that are still to be taken."""
    proof = Proof(context, state)
    list(proof.prove_value(0))
    return proof.low


def _pair_samples_with_hindsight(line: list[PairPly]) -> list[PairSample]:
    """Return a sample for each ply, from the last back, with its value corrected by how the game went on."""
    samples = []
    next_value: float | None = None
    for ply in reversed(line):
        value = ply.value
        if ply.fish_gained is not None and next_value is not None:
            value += PAIR_LAMBDA * (ply.fish_gained - next_value - value)
        samples.append(PairSample(ply.state, round(value, 2)))
        next_value = value
    return samples


def play_multi_game(ice: Ice, random: Random, nodes: int) -> list[MultiSample]:
    """Play a game with three or four sides. Return samples of its positions, and of some that random moves lead to."""
    position = RULES.start(ice)
    line = []
    while not RULES.is_settled(position):
        legal_moves = sorted(position.moves())
        random_moves = random.sample(legal_moves, min(RANDOM_MOVES_SAMPLED, len(legal_moves)))
        context = SearchContext(fish_by_cell(ice), Monitor(), Budget(nodes=nodes))
        search = MultiRoot(context, position, [packed_move_of(ice, move) for move in random_moves])
        list(search.steps())
        evaluation = search.evaluation()
        outcome = evaluation.outcome
        moves = evaluation.moves
        best = evaluation.best_move
        assert best is not None
        played = random_moves[0] if random.random() < CHANCE_OF_RANDOM_MOVE else best
        line.append(
            MultiPly(
                position,
                outcome.scores,
                totals_after_move=moves.get(played, outcome).scores,
                sampled_positions=[(position.play(move), moves[move].scores) for move in random_moves],
            )
        )
        position = position.play(played)
    return _multi_samples_with_hindsight(line)


def _multi_samples_with_hindsight(line: list[MultiPly]) -> list[MultiSample]:
    """Return the samples of each ply, from the last back, with their totals corrected by how the game went on."""
    if not line:
        return []
    samples = []
    next_totals = line[-1].totals_after_move
    for ply in reversed(line):
        pairs = zip(ply.totals_after_move, next_totals, strict=True)
        corrections = [MULTI_LAMBDA * (later - expected) for expected, later in pairs]
        for position, totals in [(ply.position, ply.totals), *ply.sampled_positions]:
            if position.turn is not None:
                samples.append(_multi_sample(position, _corrected(totals, corrections)))
        next_totals = _corrected(ply.totals, corrections)
    return samples


def _corrected(totals: Sequence[float], corrections: Sequence[float]) -> list[float]:
    """Return each side's total plus its correction."""
    return [total + correction for total, correction in zip(totals, corrections, strict=True)]


def _multi_sample(position: HexPosition, final_totals: Sequence[float]) -> MultiSample:
    """Return a position as a sample, with each side's final total less the fish that it has already."""
    free, penguins = bitboards_of(position)
    fish_so_far, _ = fish_and_tiles_of(position)
    fish_to_take = [round(total - so_far, 2) for total, so_far in zip(final_totals, fish_so_far, strict=True)]
    return MultiSample(free, penguins, position.turn, position.unplaced, fish_to_take)


def main() -> None:
    """Play a game for each seed, and append its fish and its samples to the file as a line of JSON."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--sides", type=int, nargs="+", default=[2], help="several take turns")
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int, default=8000, help="for a move, roughly")
    options = parser.parse_args()
    with options.file.open("a", buffering=1) as file:
        for seed in range(options.seed, options.seed + options.games):
            random = Random(seed)
            sides = options.sides[seed // SEEDS_PER_CYCLE % len(options.sides)]
            ice = varied_deal(seed, sides, random)
            play_game = play_pair_game if sides == 2 else play_multi_game
            samples = play_game(ice, random, options.nodes)
            file.write(json.dumps([fish_by_cell(ice), samples]) + "\n")


if __name__ == "__main__":
    main()
