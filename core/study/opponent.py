"""The computer's play. Below perfect it errs as people do: by grabbing what is in front of it."""

from random import Random
from typing import NamedTuple

from core.study.analysis import Analysis
from core.translation import tr_later

HUMAN = "human"


class Level(NamedTuple):
    name: str
    insight: float  # the chance that it plays the best move
    slip: float  # the chance that it plays just any move; the rest are greedy


LEVELS = {
    "beginner": Level(tr_later("Beginner"), insight=0.0, slip=0.35),
    "casual": Level(tr_later("Casual"), insight=0.3, slip=0.2),
    "strong": Level(tr_later("Strong"), insight=0.7, slip=0.08),
    "perfect": Level(tr_later("Perfect"), insight=1.0, slip=0.0),
}


def choose_move(analysis: Analysis, level: Level, random: Random) -> str:
    assert analysis.best_move is not None
    roll = random.random()
    if roll < level.insight:
        return analysis.best_move
    if roll < level.insight + level.slip:
        return random.choice(analysis.position.moves())
    return random.choice(analysis.game.greedy_moves(analysis.position))
