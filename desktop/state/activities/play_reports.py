"""The result panel during the user's own game: which of its few buttons to offer."""

from collections.abc import Callable

from core.model.document import Document
from core.study import review
from core.translation import tr
from desktop.state import archive
from desktop.state.activities.activity import Activity, Request, Reveals
from desktop.state.shown import Report
from desktop.ui.choice import Choice


def ending_report(play: Activity, report: Report) -> Report:
    document, game, line = play.document, play.game, play.record.line
    summary = review.summary(game, line)
    choices = (
        play.choice(tr("Rematch"), Request.REMATCH, primary=True),
        play.choice(tr("New game"), Request.NEW_GAME),
        play.choice(tr("Review"), Request.NEXT_MISTAKE, enabled=not summary or any(review.mistakes(line))),
    )
    reason = summary or tr("Looking for mistakes…")
    return report._replace(advice=_verdict(document), reason=reason, choices=choices)


def _verdict(document: Document) -> str:
    """Empty unless the game counts against a level."""
    entry = archive.Entry.named(document.archived_as or "")
    if entry is None or not entry.level or entry.level not in document.game.opponents:
        return ""
    verdicts = {"won": tr("You beat {level}"), "drawn": tr("You drew with {level}"), "lost": tr("You lost to {level}")}
    verdict = verdicts[entry.result].format(level=document.game.opponents[entry.level].title)
    if (ending := archive.Entry.of_ending(document)).totals != entry.totals or ending.winner != entry.winner:
        verdict = tr("Only the first ending counts")
    record = archive.record_against(document.game, entry.level)
    return tr("{verdict}. So far: {record}.", verdict=verdict, record=record)


def playing_report(play: Activity, report: Report, can_collect: bool, let_move: Callable[[], object]) -> Report:
    line, ply, analysis = play.record.line, play.record.ply, play.analysis
    choices, choice = list(report.choices), play.choice
    if can_collect:
        choices.insert(0, choice(tr("Collect the rest"), Request.COLLECT, primary=True))
    if play.document.is_computer(play.record.position.turn):
        choices.insert(0, Choice(tr("Let it move"), let_move, primary=not can_collect))
    elif analysis:
        choices.append(choice(tr("Play it (Space)"), Request.PLAY_SUGGESTION, primary=not can_collect))
    if analysis and not can_collect:
        choices.append(choice(tr("Show best line"), Request.PREVIEW))
    if play.reveals >= Reveals.REVIEW and (lost := review.mistake(line, ply)):
        text = tr("{side}’s last move was {lost} worse than the best.")
        text = tr("{side}’s last move lost {lost}.") if lost.is_tie_break else text
        report = report._replace(detail=text.format(side=play.game.words.side(line.mover(ply)), lost=lost))
        choices.append(choice(tr("Why?"), Request.WHY))
    elif analysis and not can_collect:
        choices.append(choice(tr("Why not…?"), Request.WHY_NOT))
    if analysis and not analysis.outcome.exact and not play.answers.is_deepening:
        report = report._replace(aside=choice(tr("Think longer"), Request.THINK_LONGER))
    return report._replace(choices=tuple(choices))
