"""What `floe solve` prints for a position."""

from collections.abc import Sequence

from core.model.evaluation import Outcome
from core.model.game import AnyGame
from core.model.position import BySide

PRINTS = ("margin", "first", "totals", "winner")  # the values of --print
NEEDS_TOTALS = ("first", "totals")


def answer_text(game: AnyGame, wanted: str, outcome: Outcome, totals: BySide = ()) -> str:
    """`wanted` is the value of `--print`. An estimate starts with ~."""
    if wanted == "winner":
        winner = "draw" if outcome.winner is None else game.words.sides[outcome.winner]
        return winner if outcome.is_decided else f"~{winner}"
    if wanted == "margin":
        return outcome.text()
    sign = "" if outcome.exact else "~"
    return " ".join(f"{sign}{total}" for total in (totals[:1] if wanted == "first" else totals))


def line_texts(game: AnyGame, moves: Sequence[str], totals: Sequence[str], is_exact: bool) -> list[str]:
    """For `--line`."""
    name = "Best line" if is_exact else "Likely line (an estimate)"
    scores = ", ".join(f"{game.words.sides[side]} {total}" for side, total in enumerate(totals))
    return [f"  {name}: {' '.join(moves) or 'none, the game is over'}", f"  Totals: {scores}"]
