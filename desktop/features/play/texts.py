"""What the user's own game reports, and which of its few buttons it offers."""

from core.model.document import Document
from core.model.match import Ending
from core.model.position import has_two_sides
from core.study import review
from core.study.analysis import Analysis
from core.translation import sentences, tr, tr_as, tr_later
from desktop.state.activity import Activity, Request, Reveals
from desktop.state.hint import Hint
from desktop.state.shown import Report
from desktop.storage import finished_games as archive
from desktop.storage.ladder import Ladder
from desktop.ui.choice import Choice


def ending_report(play: Activity, ending: Ending, report: Report) -> Report:
    document, line = play.document, play.record.line
    ladder = Ladder(play.game, archive.entries(play.game.id))
    entry = archive.entry_of(document.match)
    if offer := entry and ladder.offer_after(entry):
        level = play.choice(tr("Play {level}", level=play.game.levels[offer].title), Request.OFFERED_LEVEL, True)
        choices = [level, play.choice(tr("Rematch"), Request.REMATCH)]
    else:
        choices = [play.choice(tr("Rematch"), Request.REMATCH, True), play.choice(tr("New game"), Request.NEW_GAME)]
    reason = tr("The graph and the review need two sides.")
    if has_two_sides(play.record.start):
        reason = ""
        choices.append(play.choice(tr_as("button", "Review"), Request.NEXT_MISTAKE, enabled=line.end > 0))
    return report._replace(
        advice=_verdict(document, ending, entry, ladder) if entry else "", reason=reason, choices=(*choices,)
    )


def _verdict(document: Document, ending: Ending, entry: archive.Entry, ladder: Ladder) -> str:
    """Empty unless it was a game against the computer."""
    if entry.level not in document.game.opponents or entry.level is None:
        would_have_counted = entry.is_helped and document.match.seating.is_duel
        return tr("This game was helped, so it does not count.") if would_have_counted else ""
    verdicts = {
        "won": tr_later("You beat {level}."),
        "drawn": tr_later("You drew with {level}."),
        "lost": tr_later("You lost to {level}."),
    }
    verdict = tr(verdicts[entry.result], level=document.game.opponents[entry.level].title)
    if not entry.is_of(ending):
        verdict = tr("Only the first ending counts.")
    return sentences(verdict, tr("So far: {record}.", record=ladder.record(entry.level)))


def table_report(play: Activity, hint: Hint) -> Report:
    """All that it tells is the hint, if one was asked for."""
    if hint.move:
        return Report("", "", advice=tr("Hint: {deed}", deed=play.game.words.describe(play.record.position, hint.move)))
    return Report("", "", advice=tr("Looking for a good move…") if hint.is_asked else "", is_pending=hint.is_asked)


def study_report(play: Activity, report: Report, urgent: list[Choice]) -> Report:
    """An `urgent` choice, such as to collect the rest, takes the place of those that look deeper."""
    line, ply, analysis = play.record.line, play.record.ply, play.analysis
    choices, choice = [*urgent, *report.choices], play.choice
    if analysis and not play.document.match.is_computer(play.record.position.turn):
        play_it = choice(tr("Play it (Space)"), Request.PLAY_SUGGESTION, primary=not urgent)
        choices.append(play_it._replace(is_a_move=True))
    if analysis and not urgent:
        choices.append(choice(tr("Show best line"), Request.PREVIEW))
    if play.reveals >= Reveals.REVIEW and (lost := review.mistake(line, ply)):
        text = tr_later("{side}’s last move was {loss} worse than the best.")
        text = tr_later("{side}’s last move lost the tie-break.") if lost.is_tie_break else text
        report = report._replace(detail=tr(text, side=play.document.words.side(line.mover(ply)), loss=lost))
        choices.append(choice(tr("Why?"), Request.WHY))
    elif isinstance(analysis, Analysis) and not urgent:
        choices.append(choice(tr("Why not…?"), Request.WHY_NOT))
    if analysis and not analysis.outcome.exact and not play.answers.is_deepening:
        report = report._replace(aside=choice(tr("Think longer"), Request.THINK_LONGER))
    return report._replace(choices=tuple(choices))
