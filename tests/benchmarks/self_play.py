"""Each level of the computer against the one below."""

from itertools import islice, pairwise
from random import Random

from core.cancelling import Monitor
from core.games.catalog import ROW_GAMES
from core.model.evaluation import last
from core.model.position import lead
from core.study.opponent import choose_move
from tests.benchmarks.measuring import table


def match(game, stronger, weaker, rows):
    """The stronger level's lead in each game. Every row is played from both sides."""
    random = Random(1)
    for row in islice(game.dealer.random_rows(game.dealer.usual_size, *game.dealer.usual_values, seed=1), rows):
        for side in (0, 1):
            position = game.rules.start(row)
            while position.turn is not None:
                level = stronger if position.turn == side else weaker
                position = position.play(last(choose_move(game, position, level, random, Monitor())))
            yield lead(side, position.banked[0] - position.banked[1])


def levels(floe, folder):
    def rows():
        for game in ROW_GAMES.values():
            for weaker, stronger in pairwise(game.levels.values()):
                leads = list(match(game, stronger, weaker, 500))
                ahead, behind = sum(each > 0 for each in leads), sum(each < 0 for each in leads)
                yield (
                    game.title,
                    f"{stronger.name} against {weaker.name}",
                    ahead,
                    len(leads) - ahead - behind,
                    behind,
                    f"{sum(leads) / len(leads):+.1f}",
                )

    table(
        "The computer's levels, 1,000 games a pair", ["Game", "Pair", "Ahead", "Level", "Behind", "Mean lead"], rows()
    )
