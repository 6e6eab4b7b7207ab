"""The words in the result panel."""

from typing import Any

from core.model.document import Document
from core.model.game import AnyGame
from core.model.match import Reason
from core.model.position import NOBODY, Position, has_two_sides
from core.model.record import Line, Record
from core.model.words import Words
from core.study.analysis import Analysis
from core.translation import listed, sentences, tr, tr_as, tr_count
from desktop.state.shown import Picture, Report


def game_over_report(document: Document, record: Record) -> Report:
    words, position = document.words, record.position
    ended = document.match.ending if record is document.record else None
    if ended and ended.reason is Reason.RESIGNED:
        detail = tr("{side} resigned.", side=words.side(ended.resigned[0]))
        return Report(tr("Game over"), words.victory(list(ended.winners)), ended.winners[0], detail)
    ending, tiles = document.game.rules.final_outcome(position), position.board().tiles_taken
    detail = tr("Final score: {scores}", scores=totals_in_words(words, position.banked))
    if tiles and position.banked.count(max(position.banked)) > 1:
        detail = sentences(f"{detail}.", tr("In tiles: {scores}", scores=totals_in_words(words, tiles)))
    return Report(tr("Game over"), words.result(ending), ending.winner, detail)


def totals_in_words(words: Words[Any, Any], totals: tuple[int, ...]) -> str:
    if len(totals) > 2:
        return words.scores(totals)
    return tr_as("a score", "{first:,} to {second:,}", first=totals[0], second=totals[1])


def analysis_report(words: Words[Any, Any], analysis: Analysis, contrast: str) -> Report:
    assert analysis.best_move is not None
    position, outcome = analysis.position, analysis.outcome
    heading, detail, others = tr("Best result"), tr("with best play by both from here"), []
    if analysis.depth or not has_two_sides(position):  # it began as an estimate
        heading, detail = _forecast_heading(analysis), ""
        others = [words.name_move(position, move) for move in analysis.runners_up(2)]
    if outcome.has_totals:
        detail = tr("At the end: {scores}", scores=words.expected_totals(outcome))
    return Report(
        heading,
        words.forecast(outcome),
        outcome.winner,
        detail,
        tr("Suggested: {deed}", deed=words.describe(position, analysis.best_move)),
        sentences(words.explain(position, analysis.best_move), contrast),
        tr("Next best: {moves}", moves="; ".join(others)) if others else "",
    )


def _forecast_heading(analysis: Analysis) -> str:
    if analysis.outcome.exact:
        return tr("Best result, proved")
    if analysis.outcome.is_decided:
        return tr("Winner proved, margin estimated")
    if not analysis.depth:
        return tr("Estimate")
    return tr_count("Estimate, {count} move ahead", "Estimate, {count} moves ahead", analysis.depth)


def move_in_words(document: Document, line: Line, ply: int) -> str:
    """With all that the board shows of it: which way it went, what it took, and who is stuck."""
    if ply == 0:
        return ""
    words, before, move = document.words, line.position(ply - 1), line.move(ply)
    side, deed = words.side(line.mover(ply)), words.describe(before, move)
    told = [tr("Move {ply:,}, {side}: {deed}.", ply=ply, side=side, deed=deed)]
    _, origin, target = document.game.rules.step(before, move)
    if origin is not None and origin != target:
        haul = tr_count("It takes {count:,} fish.", "It takes {count:,} fish.", before.deal[origin])
        told += words.course(before.deal, origin, target), haul
    return sentences(*told, stuck_note(document, before, move))


def diagram_in_words(words: Words[Any, Any], picture: Picture) -> str:
    """The numbered arrows and the shaded ice, which a report only points at."""
    told = []
    for number, arrow in enumerate(picture.arrows, 1):
        (move, origin, target), side = arrow.step, words.side(arrow.side)
        deed = words.describe(arrow.position, move)
        told.append(tr("Arrow {number}, {side}: {deed}.", number=number, side=side, deed=deed))
        told.append("" if origin is None else words.course(arrow.position.deal, origin, target))
    if picture.is_diagram and picture.owners:
        shaded = [words.cell_name(cell) for cell, owner in enumerate(picture.owners) if owner != NOBODY]
        told.append(tr("The shaded ice: {tiles}.", tiles=listed(shaded)))
    return sentences(*told)


def stuck_note(document: Document, position: Position, move: str) -> str:
    return document.words.stuck(document.game.rules.stuck_sides(position, move))


def move_as_listed(game: AnyGame, line: Line, ply: int) -> str:
    return game.words.list_move(line.position(ply - 1), line.move(ply))
