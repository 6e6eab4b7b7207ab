"""The computer's levels. docs/performance.md has each one's results against the one below."""

from core.model.evaluation import Budget
from core.model.game import Level
from core.translation import tr_later

LEVELS: dict[str, Level] = {
    "beginner": Level(tr_later("Beginner"), insight=0.0, slip=0.5, budget=Budget(depth=1)),
    "casual": Level(tr_later("Casual"), insight=0.6, slip=0.05, budget=Budget(depth=1)),
    "strong": Level(tr_later("Strong"), insight=1.0, slip=0.0, budget=Budget(depth=2)),
    "best": Level(tr_later("Full strength"), insight=1.0, slip=0.0, budget=Budget(seconds=1.5)),
}
