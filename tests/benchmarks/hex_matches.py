"""Hex Penguins in matches: against plain C++ rivals, against release 41d8783, and level against level."""

import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.hex.deals import shuffled
from core.games.hex.engine.memory import forget
from core.games.hex.engine.state import fish_of, sets_of, state_of, text_of
from core.games.hex.grid import USUAL_PENGUINS
from core.model.evaluation import Budget, last
from core.model.position import has_two_sides
from core.model.solver import thread_count
from core.study.opponent import choose_move
from tests.benchmarks.measuring import ms, table

HERE, HEX = Path(__file__).parent, GAMES["hex"]
RESULTS = ["Games", "Share of the wins", "Mean lead"]
RELEASE = "41d8783"


def game(player, rival, sides, number):
    """The player's share of the win, and its lead over the best rival. Each deal is played from every seat in turn."""
    seed, seat = divmod(number, sides)
    position, moves = HEX.rules.start(shuffled(seed).for_sides(sides, USUAL_PENGUINS[sides])), []
    while position.turn is not None:
        moves.append((player if position.turn == seat else rival)(position, number, moves))
        position = position.play(position.read(moves[-1]))
    winners, totals = HEX.rules.standings(position).winners, list(position.banked)
    return (seat in winners) / len(winners), totals.pop(seat) - max(totals)


def summary(games):
    shares, leads = zip(*games, strict=True)
    return f"{len(shares):,}", f"{mean(shares):.1%}", f"{mean(leads):+.1f}"


def match(player, rival, games, sides=2):
    with ProcessPoolExecutor(thread_count()) as pool:
        return summary(pool.map(partial(game, player, rival, sides), range(games), chunksize=4))


def searcher(budget, position, *_):
    """With nothing remembered, as the rivals have."""
    forget()
    search = HEX.solver.evaluations if has_two_sides(position) else HEX.forecaster.forecasts
    return last(search(position, Monitor(), budget)).best_move


def at_level(level, position, number, moves):
    return last(choose_move(HEX, position, HEX.opponents[level], Random(f"{number} {len(moves)}"), Monitor()))


def plain_rival(command, position, *_):
    turn, (free, penguins) = position.turn, sets_of(position)
    rest = (
        state_of(position) if has_two_sides(position) else (free, position.unplaced, *penguins[turn:], *penguins[:turn])
    )
    words = *command, "".join(map(str, fish_of(position.deal))), *rest
    return text_of(position.deal, int(subprocess.check_output(list(map(str, words)))))


def rivals(floe, folder, seconds=0.05):
    for name in "hex_rival", "hex_table_rival":
        subprocess.run(
            ["g++", "-O3", "-march=native", "-std=c++17", "-o", folder / name, HERE / f"{name}.cpp"], check=True
        )
    pairings = [(2, "Alpha-beta", [folder / "hex_rival"])] + [
        (sides, title, [folder / "hex_table_rival", kind])
        for sides in (3, 4)
        for kind, title in (("paranoid", "Paranoid"), ("brs", "Best reply"))
    ]
    player = partial(searcher, Budget(seconds))
    rows = (
        (sides, title, *match(player, partial(plain_rival, [*command, seconds]), 120, sides))
        for sides, title, command in pairings
    )
    table(f"Hex against plain rivals, {seconds} s a move", ["Sides", "Rival", *RESULTS], rows)


def release(floe, folder, games=1000, nodes=10_000):
    tree = folder / RELEASE
    tree.mkdir()
    subprocess.run(["tar", "-x", "-C", tree], input=subprocess.check_output(["git", "archive", RELEASE]), check=True)
    subprocess.run([sys.executable, "setup.py", "build_ext", "--inplace"], cwd=tree, capture_output=True, check=True)
    command, times = [sys.executable, "-c", (HERE / "release_player.py").read_text()], ([], [])

    def player(position, *_):
        started, move = time.process_time(), searcher(Budget(nodes=nodes), position)
        times[0].append(time.process_time() - started)
        return move

    def rival(position, number, moves):
        print(number // 2, nodes, *moves, file=server.stdin, flush=True)
        move, seconds = server.stdout.readline().split()
        times[1].append(float(seconds))
        return move

    with subprocess.Popen(command, cwd=tree, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        row = summary(game(player, rival, 2, number) for number in range(games))
    columns = [*RESULTS, "Time a move", "The release's"]
    table(f"Hex against {RELEASE}, {nodes:,} nodes a move", columns, [(*row, *(ms(mean(each)) for each in times))])


def ladder(floe, folder):
    def rows():
        for weaker, stronger in pairwise(["greedy", *HEX.levels]):
            games = 10 if HEX.levels[stronger].budget.seconds else 200
            yield stronger, weaker, *match(partial(at_level, stronger), partial(at_level, weaker), games)

    table("The computer's levels at Hex", ["Level", "Against", *RESULTS], rows())
