"""The result panel during the user's own game: which of its few buttons to offer."""

from core.model.document import HUMAN
from core.model.position import SIDES
from core.study import review
from core.translation import tr
from desktop.state import archive
from desktop.state.activities.activity import Activity, Request
from desktop.state.reports import Report


def ending_report(play: Activity, report: Report) -> Report:
    document, game, line = play.document, play.game, play.record.line
    has_mistakes = any(review.mistakes(line)) or review.tallies(line) is None
    choices = (
        play.choice(tr("Rematch"), Request.REMATCH, primary=True),
        play.choice(tr("New game"), Request.NEW_GAME),
        play.choice(tr("Review"), Request.NEXT_MISTAKE, enabled=has_mistakes),
    )
    report = report._replace(reason=review.summary(game, line) or tr("Looking for mistakes…"), choices=choices)
    computers = [side for side in SIDES if document.players[side] != HUMAN]
    if len(computers) != 1 or not (
        level := game.player(key := archive.level_of(document) or document.players[computers[0]])
    ):
        return report
    verdicts = {None: tr("You drew with {level}"), computers[0]: tr("You lost to {level}")}
    verdict = verdicts.get(report.side, tr("You beat {level}")).format(level=tr(level.name))
    return report._replace(
        advice=tr("{verdict}. So far: {record}.", verdict=verdict, record=archive.record_against(game.id, key))
    )


def playing_report(play: Activity, report: Report, can_collect: bool) -> Report:
    line, ply, analysis = play.record.line, play.record.ply, play.shown_analysis
    choices, choice = list(report.choices), play.choice
    if can_collect:
        choices.insert(0, choice(tr("Collect the rest"), Request.COLLECT, primary=True))
    if play.document.is_computer(play.record.position.turn):
        choices.insert(0, choice(tr("Let it move"), Request.LET_COMPUTER_MOVE, primary=not can_collect))
    elif analysis:
        choices.append(choice(tr("Play it (Space)"), Request.PLAY_SUGGESTION, primary=not can_collect))
    if analysis and not can_collect:
        choices.append(choice(tr("Show best line"), Request.PREVIEW))
    if play.shows_review and (lost := review.mistake(line, ply)):
        text = tr("{side}’s last move was {lost} worse than the best.")
        report = report._replace(detail=text.format(side=play.game.side_name(line.mover(ply)), lost=lost))
        choices.append(choice(tr("Why?"), Request.WHY))
    elif analysis and not can_collect:
        choices.append(choice(tr("Why not…?"), Request.WHY_NOT))
    if analysis and not analysis.outcome.exact and not play.answers.is_deepening:
        report = report._replace(aside=choice(tr("Think longer"), Request.THINK_LONGER))
    return report._replace(choices=tuple(choices))
