"""The computer's twelve levels. docs/performance.md has each one's results against the one below."""

from core.model.evaluation import Budget
from core.model.level import Level
from core.translation import tr_later

# How far each looks, its noise in fish, and its greed.
_LADDER = [
    (Budget(depth=1), 12.0, 4.0),
    (Budget(depth=1), 5.0, 3.0),
    (Budget(depth=1), 3.0, 2.0),
    (Budget(depth=1), 2.0, 1.2),
    (Budget(depth=1), 1.3, 0.6),
    (Budget(depth=1), 0.6, 0.2),
    (Budget(depth=2), 0.4, 0.0),
    (Budget(nodes=700), 0.3, 0.0),
    (Budget(nodes=4000), 0.2, 0.0),
    (Budget(nodes=20_000), 0.15, 0.0),
    (Budget(nodes=100_000), 0.1, 0.0),
    (Budget(seconds=1.5), 0.05, 0.0),
]
LEVELS = {
    str(number): Level(tr_later("Level {number}"), budget=budget, noise=noise, greed=greed, number=number)
    for number, (budget, noise, greed) in enumerate(_LADDER, 1)
}
FIRST_LEVEL = "3"
ALIASES = {"beginner": "1", "casual": "3", "strong": "7", "best": "12", "perfect": "12"}
