"""Plays games of Hex Penguins with the present weights, for scripts/fit_hex.py. It needs the kernels compiled.

    python -m scripts.hex_self_play games.jsonl --sides 2 --seed 1000 --games 1000 --nodes 8000

Each game adds a line: the fish, and positions with their values. Seeds below 1000 are kept for measuring.
"""

import argparse
import json
from operator import add
from pathlib import Path
from random import Random

from core.cancelling import Monitor
from core.games.hex.deals import QUICK_PENGUINS, QUICK_TILES, shuffled
from core.games.hex.engine.bits import GRAIN, around
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.deepening import Deepening
from core.games.hex.engine.multi.root import MultiRoot
from core.games.hex.engine.proof import Proof
from core.games.hex.engine.state import State, fish_of, move_of, scores_of, sets_of, state_of
from core.games.hex.grid import MOST_FISH, MOST_PENGUINS, USUAL_PENGUINS, Ice
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.evaluation import UNLIMITED, Budget

EXACT_TILES = 16  # such a proof costs about as much as a search
STRAY = 0.1  # the chance of a random move, since a search meets many bad positions
HINDSIGHT, MULTI_HINDSIGHT = 0.75, 0.85  # the lambda of temporal-difference learning

PairSample = tuple[State, float]  # with its value in fish
MultiSample = tuple[int, list[int], int | None, int, list[float]]  # free, penguins, mover, unplaced, fish still to take


def deal(seed: int, sides: int, random: Random) -> Ice:
    """Mostly the box; but also quick boards, other sizes, and boards with water and up to nine fish on a tile."""
    kind = seed % 10
    if kind < 7:
        return shuffled(seed).for_sides(sides, USUAL_PENGUINS[sides])
    if kind == 7:
        return shuffled(seed, QUICK_TILES).for_sides(sides, QUICK_PENGUINS)
    tiles = random.randint(27, 64)
    ice = shuffled(seed, tiles).for_sides(sides, random.randint(1, min(MOST_PENGUINS, tiles // 2 // sides)))
    if kind == 8:
        return ice
    most = random.randint(1, MOST_FISH)
    return ice.with_values(random.randint(0, most) if fish > 1 else fish for fish in ice.values)


def play_pair(ice: Ice, random: Random, nodes: int) -> list[PairSample]:
    """One game's positions. Beside each go two that a random move leads to."""
    context = SearchContext(fish_of(ice), Monitor(), UNLIMITED)
    state = state_of(RULES.start(ice))
    samples: list[PairSample] = []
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
    return samples


def _solve(context: SearchContext, state: State) -> int:
    proof = Proof(context, state)
    list(proof.settle(0))
    return proof.low


def play_multi(ice: Ice, random: Random, nodes: int) -> list[MultiSample]:
    """The same for three or four sides. No ending is solved here, so a surprise is passed further back."""
    position, line = RULES.start(ice), []
    while not RULES.is_settled(position):
        legal = sorted(position.moves())
        others = random.sample(legal, min(2, len(legal)))
        context = SearchContext(fish_of(ice), Monitor(), Budget(nodes=nodes))
        search = MultiRoot(context, position, [move_of(ice, each) for each in others])
        list(search.steps())
        outcome, best, _, moves, _ = search.evaluation()
        move = others[0] if random.random() < STRAY else best or ""
        valued = [(position, outcome.scores), *((position.play(each), moves[each].scores) for each in others)]
        line.append((valued, moves.get(move, outcome).scores))
        position = position.play(move)
    samples, later = [], line[-1][1] if line else ()
    for valued, expected in reversed(line):
        surprise = [MULTI_HINDSIGHT * (then - now) for now, then in zip(expected, later, strict=True)]
        samples += [
            _sample(each, tuple(map(add, totals, surprise))) for each, totals in valued if each.turn is not None
        ]
        later = tuple(map(add, valued[0][1], surprise))
    return samples


def _sample(position: HexPosition, totals: tuple[float, ...]) -> MultiSample:
    to_take = [round(total - had, 2) for total, had in zip(totals, scores_of(position)[0], strict=True)]
    return *sets_of(position), position.turn, position.unplaced, to_take


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--sides", type=int, nargs="+", default=[2], help="several take turns")
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int, default=8000, help="for a move, roughly")
    options = parser.parse_args()
    with options.file.open("a", buffering=1) as file:
        for seed in range(options.seed, options.seed + options.games):
            random, sides = Random(seed), options.sides[seed // 10 % len(options.sides)]
            ice = deal(seed, sides, random)
            samples = (play_pair if sides == 2 else play_multi)(ice, random, options.nodes)
            file.write(json.dumps([fish_of(ice), samples]) + "\n")


if __name__ == "__main__":
    main()
