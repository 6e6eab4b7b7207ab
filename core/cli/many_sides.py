"""`floe solve` for three or four sides."""

import json
from argparse import Namespace
from typing import Any

from core.cancelling import Monitor
from core.cli.budget import Allowance
from core.model.evaluation import Outcome
from core.model.game import AnyGame
from core.model.position import SIDE_IDS, Position
from core.study.analysis import analyse
from core.study.answer_text import line_texts


def forecast(game: AnyGame, position: Position, options: Namespace, monitor: Monitor, allowance: Allowance) -> str:
    found = analyse(game, position, monitor, allowance.next(options.all_moves))
    moves = {move: found.outcomes[move] for move in position.moves() if options.all_moves}
    line, ending = [], found.outcome
    if options.line and found.best_move:
        likely = found.best_line(monitor, allowance.next())
        line, ending = list(likely.moves), likely.outcome
    if options.json:
        result: dict[str, Any] = {
            "game": game.id,
            "margin": None,
            "to_move": None if position.turn is None else SIDE_IDS[position.turn],
            "best_move": found.best_move,
            **game.notation.exactness(all(each.exact for each in (ending, *moves.values()))),
            **({"moves": {move: each.scores for move, each in moves.items()}} if options.all_moves else {}),
            **({"line": line} if options.line else {}),
            "totals": ending.scores,
        }
        return json.dumps(result)
    texts = [_answer(game, options.print, found.outcome)]
    for move, each in moves.items():
        totals = "".join(f"{text:>5}" for text in each.score_texts())
        lead = "" if each.mover_lead is None else f"  lead ~{each.mover_lead:+.1f}"
        texts.append(f"  {move:<7}{totals}{lead}  {game.words.forecast(each)}{'  (best)' * found.is_best(move)}")
    if options.line:
        texts += line_texts(game, line, ending.score_texts(), ending.exact)
    return "\n".join(texts)


def _answer(game: AnyGame, wanted: str | None, standings: Outcome) -> str:
    if wanted == "winner":
        return " ".join(f"{'' if standings.exact else '~'}{game.words.sides[side]}" for side in standings.winners)
    return " ".join(standings.score_texts()[: 1 if wanted == "first" else None])
