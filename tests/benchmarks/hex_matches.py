"""Hex Penguins in matches: against plain C++ rivals, and level against level.

A chooser is a function that returns a move, given the position, the number of the game and the ply.
"""

import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean
from typing import NamedTuple

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.hex.dealing import shuffled_board
from core.games.hex.engine.memory import forget_searches
from core.games.hex.engine.state import bitboards_of, fish_by_cell, packed_move_text, state_of
from core.games.hex.grid import USUAL_PENGUINS
from core.model.evaluation import Budget, run_to_end
from core.model.position import has_two_sides
from core.model.solver import thread_count
from core.study.opponent import choose_move
from tests.benchmarks.measuring import compile_baseline, print_table

HEX = GAMES["hex"]
SCORE_COLUMNS = ["Games", "Share of the wins", "Mean lead"]


class Score(NamedTuple):
    """How a finished game went for one side."""

    share_of_win: float
    lead: int  # over the best rival, in fish


def start_and_side(game_number, sides):
    """Return a game's start, and the side that the measured player takes. Each deal is played from every side."""
    seed, side = divmod(game_number, sides)
    deal = shuffled_board(seed).for_sides(sides, USUAL_PENGUINS[sides])
    return HEX.rules.start(deal), side


def score_of(final_position, side):
    all_sides = range(len(final_position.banked))
    winners = HEX.rules.final_outcome(final_position).winners or all_sides  # A draw is half a win for each.
    share_of_win = 1 / len(winners) if side in winners else 0
    rival_totals = list(final_position.banked)
    own_total = rival_totals.pop(side)
    return Score(share_of_win, own_total - max(rival_totals))


def summarise(scores):
    """Return the texts for SCORE_COLUMNS."""
    share_of_wins = mean(score.share_of_win for score in scores)
    mean_lead = mean(score.lead for score in scores)
    return f"{len(scores):,}", f"{share_of_wins:.1%}", f"{mean_lead:+.1f}"


def play_game(chooser, rival_chooser, sides, game_number):
    """Play one game, in which `rival_chooser` moves for every other side, and return the score of `chooser`."""
    position, side = start_and_side(game_number, sides)
    ply = 0
    while position.turn is not None:
        choose = chooser if position.turn == side else rival_chooser
        position = position.play(position.read(choose(position, game_number, ply)))
        ply += 1
    return score_of(position, side)


def play_match(chooser, rival_chooser, games, sides=2):
    """Play games on every core, and return the texts for SCORE_COLUMNS."""
    with ProcessPoolExecutor(thread_count()) as pool:
        scores = pool.map(partial(play_game, chooser, rival_chooser, sides), range(games), chunksize=4)
        return summarise(list(scores))


def choose_by_search(budget, position, *_):
    """Return the solver's best move, searched with nothing remembered, since the rivals remember nothing."""
    forget_searches()
    return run_to_end(HEX.solver.evaluations(position, Monitor(), budget)).best_move


def choose_at_level(level_id, position, game_number, ply):
    random = Random(f"{game_number} {ply}")
    return run_to_end(choose_move(HEX, position, HEX.opponents[level_id], random, Monitor()))


def choose_by_program(command, position, *_):
    """Return the move of a C++ rival, which takes the fish and the position as its last arguments."""
    if has_two_sides(position):
        state = state_of(position)
    else:
        free, penguins = bitboards_of(position)
        penguins_from_mover = penguins[position.turn :] + penguins[: position.turn]
        state = (free, position.unplaced, *penguins_from_mover)
    fish = "".join(map(str, fish_by_cell(position.deal)))
    output = subprocess.check_output([str(word) for word in (*command, fish, *state)])
    return packed_move_text(position.deal, int(output))


def play_rivals(floe, folder, seconds=0.02, games=120):
    pair_rival = compile_baseline("hex_rival", folder)
    multi_rival = compile_baseline("hex_table_rival", folder)
    rivals = [(2, "Alpha-beta", [pair_rival, seconds])]
    for sides in (3, 4):
        rivals.append((sides, "Paranoid", [multi_rival, "paranoid", seconds]))
        rivals.append((sides, "Best reply", [multi_rival, "brs", seconds]))
    solver = partial(choose_by_search, Budget(seconds))
    rows = (
        (sides, title, *play_match(solver, partial(choose_by_program, command), games, sides))
        for sides, title, command in rivals
    )
    print_table(f"Hex against plain rivals, {seconds} s a move", ["Sides", "Rival", *SCORE_COLUMNS], rows)


def play_levels(floe, folder):
    def rows():
        for weaker, stronger in pairwise(["greedy", *HEX.levels]):
            thinks_by_the_clock = bool(HEX.levels[stronger].budget.seconds)
            games = 10 if thinks_by_the_clock else 200
            summary = play_match(partial(choose_at_level, stronger), partial(choose_at_level, weaker), games)
            yield stronger, weaker, *summary

    print_table("The computer's levels at Hex", ["Level", "Against", *SCORE_COLUMNS], rows())
