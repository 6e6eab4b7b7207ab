"""What the user's own game reports, and which of its few buttons it offers."""

from core.model.document import Document
from core.model.match import Ending
from core.model.position import has_two_sides
from core.study import review
from core.study.analysis import Analysis
from core.translation import sentences, tr, tr_as, tr_later
from desktop.state.activity import Activity, Reveals
from desktop.state.hint import Hint
from desktop.state.shown import PanelText
from desktop.storage import finished_games
from desktop.storage.ladder import Ladder
from desktop.ui.choice import Choice


def ending_text(play: Activity, ending: Ending, report: PanelText) -> PanelText:
    document, line = play.document, play.record.line
    ladder = Ladder(play.game, finished_games.entries(play.game.id))
    entry = finished_games.entry_of(document.match)
    if offer := entry and ladder.offer_after(entry):
        level = play.command_choice(tr("Play {level}", level=play.game.levels[offer].title), "offered level", True)
        choices = [level, play.command_choice(tr("Rematch"), "rematch")]
    else:
        choices = [
            play.command_choice(tr("Rematch"), "rematch", True),
            play.command_choice(tr("New game"), "another game"),
        ]
    reason = tr("The graph and the review need two sides.")
    if has_two_sides(play.record.start):
        reason = ""
        choices.append(play.command_choice(tr_as("button", "Review"), "mistake", enabled=line.end > 0))
    return report._replace(
        advice=_verdict(document, ending, entry, ladder) if entry else "", reason=reason, choices=(*choices,)
    )


def _verdict(document: Document, ending: Ending, entry: finished_games.Entry, ladder: Ladder) -> str:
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


def hint_text(play: Activity, hint: Hint) -> PanelText:
    """All that it tells is the hint, if one was asked for."""
    if hint.move:
        return PanelText(
            "", "", advice=tr("Hint: {deed}", deed=play.game.words.describe(play.record.position, hint.move))
        )
    return PanelText("", "", advice=tr("Looking for a good move…") if hint.is_asked else "", is_pending=hint.is_asked)


def study_text(play: Activity, report: PanelText, urgent: list[Choice]) -> PanelText:
    """An `urgent` choice, such as to collect the rest, takes the place of those that look deeper."""
    line, ply, analysis = play.record.line, play.record.ply, play.analysis
    choices, choice = [*urgent, *report.choices], play.command_choice
    if analysis and not play.document.match.is_computer(play.record.position.turn):
        play_it = choice(tr("Play it (Space)"), "suggestion", primary=not urgent)
        choices.append(play_it._replace(is_a_move=True))
    if analysis and not urgent:
        choices.append(choice(tr("Show best line"), "preview"))
    if play.reveals >= Reveals.REVIEW and (lost := review.mistake(line, ply)):
        text = tr_later("{side}’s last move was {loss} worse than the best.")
        text = tr_later("{side}’s last move lost the tie-break.") if lost.is_tie_break else text
        report = report._replace(detail=tr(text, side=play.document.words.side(line.mover(ply)), loss=lost))
        choices.append(choice(tr("Why?"), "review last move"))
    elif isinstance(analysis, Analysis) and not urgent:
        choices.append(choice(tr("Why not…?"), "why not"))
    if analysis and not analysis.outcome.exact and not play.answers.is_deepening:
        report = report._replace(aside=choice(tr("Think longer"), "think longer"))
    return report._replace(choices=tuple(choices))
