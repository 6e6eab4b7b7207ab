"""The words on the tags that say what each move leads to. An outcome of None is one that is not known yet."""

from core.model.evaluation import Outcome
from core.model.game import AnyGame
from core.translation import tr_as, tr_count
from desktop.ui import paint


def tag_side(outcome: Outcome | None, mover: int) -> int | None:
    """Return the side that a tag is about: the winner in a game of two sides, and otherwise the mover.

    Return None for a draw, and while the outcome is unknown.
    """
    if outcome is None:
        return None
    return mover if outcome.has_totals else outcome.winner


def tag_text(game: AnyGame, outcome: Outcome | None, mover: int) -> str:
    """Return two short lines on the outcome of a move by `mover`, or an ellipsis while the outcome is unknown."""
    if outcome is None:
        return "…"
    if outcome.has_totals:
        return _mover_prospects_text(outcome, mover)
    if outcome.winner is None:
        return _drawn_game_text(outcome)
    return _win_text(outcome, game.words.side_name(outcome.winner))


def _mover_prospects_text(outcome: Outcome, mover: int) -> str:
    """Return the mover's estimated lead on two or three rivals, or its final total if no lead is estimated."""
    if outcome.mover_lead is None:
        total = round(outcome.scores[mover])
        # Translators: a tag on a tile, in two lines of about ten letters.
        return tr_count("{count} fish\nin the end", "{count} fish\nin the end", total)
    return tr_as("tag of ten letters a line", "Lead\nabout {lead}", lead=paint.signed_number(round(outcome.mover_lead)))


def _drawn_game_text(outcome: Outcome) -> str:
    """Return the words for a drawn game, which say whether the draw is proved."""
    if outcome.exact:
        return tr_as("tag of ten letters a line", "Draw\nproved")
    return tr_as("tag of ten letters a line", "Close\nto a draw")


def _win_text(outcome: Outcome, winner_name: str) -> str:
    """Return the winner's name, and under it the estimated lead, the exact lead, or that the tiles decide."""
    lead = round(abs(outcome.margin))
    if not outcome.exact:
        return tr_as("tag of ten letters a line: who wins", "{side}\nby about {lead}", side=winner_name, lead=lead)
    if outcome.margin:
        return tr_as("tag of ten letters a line: who wins", "{side}\nby {lead}", side=winner_name, lead=lead)
    return tr_as("tag of ten letters a line: who wins", "{side}\non tiles", side=winner_name)
