"""Each level of the computer against the one below, in the row games."""

from itertools import islice, pairwise
from random import Random
from statistics import mean

from core.cancelling import Monitor
from core.games.catalog import ROW_GAMES
from core.model.evaluation import run_to_end
from core.model.position import lead, margin_of
from core.study.opponent import choose_move
from tests.benchmarks.measuring import print_table

DEALS = 500


def leads_of_stronger(game, stronger, weaker):
    """Yield the stronger level's lead in each game of a match. Every deal is played from both sides."""
    random = Random(1)
    deals = game.dealer.random_rows(game.dealer.usual_size, *game.dealer.usual_values, seed=1)
    for deal in islice(deals, DEALS):
        for side in (0, 1):
            position = game.rules.start(deal)
            while position.turn is not None:
                level = stronger if position.turn == side else weaker
                position = position.play(run_to_end(choose_move(game, position, level, random, Monitor())))
            yield lead(side, margin_of(position.banked))


def play_levels(floe, folder):
    def rows():
        for game in ROW_GAMES.values():
            for weaker, stronger in pairwise(game.levels.values()):
                leads = list(leads_of_stronger(game, stronger, weaker))
                ahead = sum(final_lead > 0 for final_lead in leads)
                behind = sum(final_lead < 0 for final_lead in leads)
                pair = f"{stronger.name} against {weaker.name}"
                yield game.title, pair, ahead, leads.count(0), behind, f"{mean(leads):+.1f}"

    columns = ["Game", "Pair", "Ahead", "Level", "Behind", "Mean lead"]
    print_table(f"The computer's levels, {2 * DEALS:,} games a pair", columns, rows())
