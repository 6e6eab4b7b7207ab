"""How a move ends for the side that makes it, in words. Results are told, and never the difference between two."""

from typing import NamedTuple

from core.model.evaluation import Outcome
from core.translation import capitalised, tr, tr_later


class _Wording(NamedTuple):
    """The untranslated texts for one kind of result."""

    clause: str
    phrase: str  # This stands beside a mistake in a list, so even a win is less than the best.


# The keys say whether the outcome is proved, and what `Outcome.result_for` gives.
_WORDINGS = {
    (True, 1): _Wording(tr_later("{move} wins by {lead:,}"), tr_later("wins by only {lead:,}")),
    (True, 0): _Wording(tr_later("{move} draws"), tr_later("only draws")),
    (True, -1): _Wording(tr_later("{move} loses by {lead:,}"), tr_later("loses by {lead:,}")),
    (False, 1): _Wording(tr_later("{move} should win by about {lead:,}"), tr_later("only about {lead:,} ahead")),
    (False, 0): _Wording(tr_later("{move} leaves it too close to call"), tr_later("only about level")),
    (False, -1): _Wording(tr_later("{move} should lose by about {lead:,}"), tr_later("about {lead:,} behind")),
}
_TIE_WORDINGS = {
    1: _Wording(tr_later("{move} wins on a tie"), tr_later("wins only on a tie")),
    -1: _Wording(tr_later("{move} loses on a tie"), tr_later("loses on a tie")),
}


def _wording_of(outcome: Outcome, side: int) -> _Wording:
    result = outcome.result_for(side)
    if outcome.exact and result and not outcome.margin:
        return _TIE_WORDINGS[result]
    return _WORDINGS[outcome.exact, result]


def result_clause(move_name: str, outcome: Outcome, side: int) -> str:
    """Return how a move of `side` ends with best play: "tile 9 wins by 1"."""
    return tr(_wording_of(outcome, side).clause, move=move_name, lead=round(abs(outcome.margin)))


def mistake_phrase(outcome: Outcome, side: int) -> str:
    """Return how a mistake of `side` ends with best play, for a list: "loses by 3" or "wins by only 1"."""
    return tr(_wording_of(outcome, side).phrase, lead=round(abs(outcome.margin)))


def both_results(move_name: str, outcome: Outcome, best: Outcome, side: int, best_name: str = "") -> str:
    """Return "Tile 1 loses by 3; tile 9 wins by 1". With no `best_name`, the best move is not given away."""
    tried_clause = result_clause(move_name, outcome, side)
    best_clause = result_clause(best_name or tr("the best move"), best, side)
    return capitalised(f"{tried_clause}; {best_clause}")
