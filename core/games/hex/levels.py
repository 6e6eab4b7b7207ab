"""The computer's twelve levels. docs/performance.md has each one's results against the one below."""

from core.model.evaluation import Budget
from core.model.level import Level
from core.translation import tr_later

# Each entry gives how far a level looks, its noise in fish, and its greed. The weakest comes first.
_SETTINGS = [
    (Budget(depth=1), 30.0, 3.0),
    (Budget(depth=1), 13.0, 4.0),
    (Budget(depth=1), 7.0, 3.2),
    (Budget(depth=1), 3.6, 2.3),
    (Budget(depth=1), 2.0, 1.2),
    (Budget(depth=1), 1.1, 0.5),
    (Budget(depth=2), 0.9, 0.3),
    (Budget(depth=2), 0.2, 0.0),
    (Budget(nodes=1500), 0.2, 0.0),
    (Budget(nodes=8000), 0.15, 0.0),
    (Budget(nodes=50_000), 0.1, 0.0),
    (Budget(seconds=1.5), 0.05, 0.0),
]
LEVELS = {
    str(number): Level(tr_later("Level {number}"), budget=budget, noise=noise, greed=greed, number=number)
    for number, (budget, noise, greed) in enumerate(_SETTINGS, 1)
}
FIRST_LEVEL = "3"
