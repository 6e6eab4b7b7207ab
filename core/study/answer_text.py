"""The line that `floe solve` prints for a position."""

from core.model.evaluation import Outcome
from core.model.game import AnyGame

NEEDS_TOTALS = ("first", "totals")


def answer_text(game: AnyGame, wanted: str, outcome: Outcome, totals: tuple[int, int] = (0, 0)) -> str:
    """`wanted` is the value of `--print`. An estimate starts with ~."""
    if wanted == "winner":
        winner = game.winner(outcome)
        return "~" * (not outcome.exact) + ("draw" if winner is None else game.sides[winner])
    if wanted == "margin":
        return outcome.text()
    return " ".join(Outcome(total, outcome.exact).text() for total in totals[: 1 if wanted == "first" else 2])
