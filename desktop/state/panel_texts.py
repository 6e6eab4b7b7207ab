"""The texts of the result panel, and moves and diagrams put into words."""

from typing import Any

from core.model.document import Document
from core.model.evaluation import Assessment, Outcome
from core.model.game import AnyGame
from core.model.match import EndReason
from core.model.position import NOBODY, Position, has_two_sides, rival
from core.model.record import Line, Record
from core.model.words import Words
from core.study.analysis import Analysis
from core.study.result_words import both_results
from core.study.story import Story
from core.translation import join_sentences, join_with_and, tr, tr_as, tr_count, tr_later
from desktop.state.shown import PanelText, Picture

_RUNNERS_UP_SHOWN = 2


def game_over_text(document: Document, record: Record) -> PanelText:
    """Return the panel's text for a game that is over at the cursor: who won, and the score or who resigned."""
    words = document.words
    ending = document.match.ending if record is document.record else None
    if ending and ending.reason is EndReason.RESIGNED:
        detail = tr("{side} resigned.", side=words.side_name(ending.resigned[0]))
        return PanelText(tr("Game over"), words.victory_text(list(ending.winners)), ending.winners[0], detail)

    position = record.position
    outcome = document.game.rules.final_outcome(position)
    tiles_taken = position.board().tiles_taken
    detail = tr("Final score: {scores}", scores=words.scores_text(position.banked))
    if tiles_taken:
        detail = join_sentences(f"{detail}.", tr("In tiles: {scores}", scores=totals_in_words(words, tiles_taken)))
    return PanelText(tr("Game over"), words.result_text(outcome), outcome.winner, detail, outcome=_if_margin(outcome))


def totals_in_words(words: Words[Any, Any], totals: tuple[int, ...]) -> str:
    """Return two totals as in "5 to 3", and more than two with their sides' names."""
    if len(totals) > 2:
        return words.scores_text(totals)
    return tr_as("a score", "{first:,} to {second:,}", first=totals[0], second=totals[1])


def analysis_text(words: Words[Any, Any], analysis: Analysis, rationale: str) -> PanelText:
    """Return the panel's text for a game that is not over: the best result, the suggested move, and the reason.

    `rationale` says what the suggested move achieves, and is empty until the solver has found that.
    """
    assert analysis.best_move is not None
    position = analysis.position
    outcome = analysis.outcome
    heading = tr("Best result")
    detail = ""
    runners_up = []
    began_as_estimate = analysis.depth > 0 or not has_two_sides(position)
    if began_as_estimate:
        heading = _certainty_heading(analysis)
        runners_up = [words.move_as_noun(position, move) for move in analysis.runners_up(_RUNNERS_UP_SHOWN)]
    if outcome.has_totals:
        detail = tr("At the end: {scores}", scores=words.expected_totals_text(outcome))
    advice = tr_later("Best move: {deed}") if outcome.exact else tr_later("Suggested: {deed}")
    return PanelText(
        heading=heading,
        headline=words.forecast_text(outcome),
        side=outcome.winner,
        detail=detail,
        advice=tr(advice, deed=words.move_as_action(position, analysis.best_move)),
        reason=rationale or words.explain_move(position, analysis.best_move),
        others=tr("Next best: {moves}", moves="; ".join(runners_up)) if runners_up else "",
        outcome=_if_margin(outcome),
    )


def _if_margin(outcome: Outcome) -> Outcome | None:
    """Return the outcome if it has a margin, which with three or four sides it has not."""
    return None if outcome.has_totals else outcome


def _certainty_heading(analysis: Analysis) -> str:
    """Return a heading that says how much of the outcome is proved, or how deep the estimate has looked."""
    if analysis.outcome.exact:
        return tr("Best result, proved")
    if analysis.outcome.is_decided:
        return tr("Winner proved, margin estimated")
    if not analysis.depth:
        return tr("Estimate")
    return tr_count("Estimate, {count} move ahead", "Estimate, {count} moves ahead", analysis.depth)


def wrong_try_text(
    words: Words[Any, Any],
    position: Position,
    move: str,
    assessment: Assessment,
    reply: str | None,
    story: Story | None,
) -> PanelText:
    """Return how a wrong try ends, any reply that punishes it, and any idea that it misses, but not the answer."""
    assert assessment.best is not None
    side = position.turn or 0
    results = both_results(words.move_as_noun(position, move), assessment.outcome, assessment.best, side)
    texts = story.texts(words) if story else None
    text = PanelText("", tr("Not the best"), detail=f"{results}.", reason=f"{texts.task}." if texts else "")
    if reply is None:
        return text
    after = position.play(move)
    advice = tr("{side}’s reply: {deed}", side=words.side_name(rival(side)), deed=words.move_as_action(after, reply))
    return text._replace(advice=advice, reason=text.reason or words.explain_move(after, reply))


def move_in_words(document: Document, line: Line, ply: int) -> str:
    """Describe a move in full: who made it, which way it went, what it took and who is stuck. Ply 0 gives ""."""
    if ply == 0:
        return ""
    words = document.words
    before = line.position(ply - 1)
    move = line.move(ply)
    side_name = words.side_name(line.mover(ply))
    parts = [tr("Move {ply:,}, {side}: {deed}.", ply=ply, side=side_name, deed=words.move_as_action(before, move))]
    step = document.game.rules.step(before, move)
    if step.origin is not None and step.origin != step.target:
        parts.append(words.describe_direction(before.deal, step.origin, step.target))
        parts.append(tr_count("It takes {count:,} fish.", "It takes {count:,} fish.", before.deal[step.origin]))
    parts.append(stuck_sides_in_words(document, before, move))
    return join_sentences(*parts)


def diagram_in_words(words: Words[Any, Any], picture: Picture) -> str:
    """Describe a picture's sketch, or its numbered arrows and shaded ice, which the panel's text only points at."""
    sketch = picture.sketch
    if sketch and sketch.reason and sketch.steps_shown is None:
        return join_sentences(*sketch.reason.steps(words), sketch.reason.note(words))
    parts = []
    for number, arrow in enumerate(picture.arrows, 1):
        step = arrow.step
        deed = words.move_as_action(arrow.position, step.move)
        parts.append(tr("Arrow {number}, {side}: {deed}.", number=number, side=words.side_name(arrow.side), deed=deed))
        if step.origin is not None:
            parts.append(words.describe_direction(arrow.position.deal, step.origin, step.target))
    if picture.is_diagram and picture.owners:
        shaded_cells = [words.cell_name(cell) for cell, owner in enumerate(picture.owners) if owner != NOBODY]
        parts.append(tr("The shaded ice: {tiles}.", tiles=join_with_and(shaded_cells)))
    return join_sentences(*parts)


def stuck_sides_in_words(document: Document, position: Position, move: str) -> str:
    """Say which sides a move leaves stuck, or return an empty text if it leaves none."""
    return document.words.describe_stuck_sides(document.game.rules.stuck_sides(position, move))


def move_as_listed(game: AnyGame, line: Line, ply: int) -> str:
    """Return the move at a ply in the short form that the move list uses."""
    return game.words.move_as_list_entry(line.position(ply - 1), line.move(ply))
