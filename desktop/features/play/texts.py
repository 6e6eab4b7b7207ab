"""What the result panel says of the user's own game, and which buttons it offers."""

from core.model.document import Document
from core.model.match import Ending
from core.model.position import has_two_sides
from core.study import review
from core.study.analysis import Analysis
from core.study.loss import Loss
from core.translation import join_sentences, tr, tr_as, tr_later
from desktop.state import panel_texts
from desktop.state.activity import Reveals
from desktop.state.own_game import OwnGame
from desktop.state.shown import PanelText
from desktop.storage import finished_games
from desktop.storage.ladder import Ladder
from desktop.ui.choice import Choice

_VERDICT_BY_RESULT = {
    "won": tr_later("You beat {level}."),
    "drawn": tr_later("You drew with {level}."),
    "lost": tr_later("You lost to {level}."),
}


def ending_text(own_game: OwnGame, ending: Ending) -> PanelText:
    """Return the final score, what the game means for the ladder, and the buttons for a next game and a review."""
    text = panel_texts.game_over_text(own_game.document, own_game.record)
    verdict = ""
    offered_level = None
    if entry := finished_games.entry_of(own_game.match):
        ladder = Ladder(own_game.game, finished_games.entries(own_game.game.id))
        verdict = _ladder_verdict(own_game.document, ending, entry, ladder)
        offered_level = ladder.offer_after(entry)
    choices = _next_game_choices(own_game, offered_level)
    if not has_two_sides(own_game.record.start):
        return text._replace(advice=verdict, reason=tr("The graph and the review need two sides."), choices=choices)
    has_moves = own_game.record.line.end > 0
    review_choice = own_game.command_choice(tr_as("button", "Review"), "mistake", enabled=has_moves)
    return text._replace(advice=verdict, reason="", choices=(*choices, review_choice))


def _next_game_choices(own_game: OwnGame, offered_level: str | None) -> tuple[Choice, ...]:
    """Return two buttons: for the level that the ladder offers and a rematch, or for a rematch and a new game."""
    if offered_level:
        title = own_game.game.levels[offered_level].title
        return (
            own_game.command_choice(tr("Play {level}", level=title), "offered level", primary=True),
            own_game.command_choice(tr("Rematch"), "rematch"),
        )
    return (
        own_game.command_choice(tr("Rematch"), "rematch", primary=True),
        own_game.command_choice(tr("New game"), "another game"),
    )


def _ladder_verdict(document: Document, ending: Ending, entry: finished_games.FinishedGame, ladder: Ladder) -> str:
    """Say how a game against the computer counts, with the record so far. For any other game the text is empty."""
    level_id = entry.ladder_level
    if level_id is None or level_id not in document.game.opponents:
        would_have_counted = entry.is_helped and document.match.seating.is_duel
        return tr("This game was helped, so it does not count.") if would_have_counted else ""
    if entry.has_result_of(ending):
        verdict = tr(_VERDICT_BY_RESULT[entry.result], level=document.game.opponents[level_id].title)
    else:
        verdict = tr("Only the first ending counts.")
    return join_sentences(verdict, tr("So far: {record}.", record=ladder.record_text(level_id)))


def hint_text(own_game: OwnGame) -> PanelText:
    """Return the text of the play screen, which is empty unless the user has asked for a hint."""
    hint = own_game.hint
    if hint.move:
        deed = own_game.game.words.move_as_action(own_game.record.position, hint.move)
        return PanelText("", "", advice=tr("Hint: {deed}", deed=deed))
    if hint.is_asked:
        return PanelText("", "", advice=tr("Looking for a good move…"), is_pending=True)
    return PanelText("", "")


def study_text(own_game: OwnGame, result_text: PanelText, urgent_choices: tuple[Choice, ...]) -> PanelText:
    """Return `result_text` with the buttons for studying the position, and with what the last move lost, if anything.

    Any `urgent_choices`, such as to collect the rest, come first and take the place of the buttons that look deeper.
    """
    analysis = own_game.analysis
    is_urgent = bool(urgent_choices)
    text = result_text
    choices = [*urgent_choices, *text.choices]
    if analysis and not own_game.match.is_computer(own_game.record.position.turn):
        play_suggestion = own_game.command_choice(tr("Play it (Space)"), "suggestion", primary=not is_urgent)
        choices.append(play_suggestion._replace(is_a_move=True))
    if analysis and not is_urgent:
        choices.append(own_game.command_choice(tr("Show best line"), "preview"))
    if loss := _revealed_loss_of_last_move(own_game):
        text = text._replace(detail=_last_mistake_in_words(own_game, loss))
        choices.append(own_game.command_choice(tr("Why?"), "review last move"))
    elif isinstance(analysis, Analysis) and not is_urgent:
        choices.append(own_game.command_choice(tr("Why not…?"), "why not"))
    if analysis and not analysis.outcome.exact and not own_game.answers.is_deepening:
        text = text._replace(heading_choice=own_game.command_choice(tr("Think longer"), "think longer"))
    return text._replace(choices=tuple(choices))


def _revealed_loss_of_last_move(own_game: OwnGame) -> Loss | None:
    """Return what the move at the cursor lost, or None if it is no known mistake or that may not be shown."""
    if own_game.reveals < Reveals.REVIEW:
        return None
    return review.mistake_at(own_game.record.line, own_game.record.ply)


def _last_mistake_in_words(own_game: OwnGame, loss: Loss) -> str:
    """Say which side made the move at the cursor, and what that move lost."""
    side = own_game.document.words.side_name(own_game.record.line.mover(own_game.record.ply))
    if loss.is_tie_break:
        return tr("{side}’s last move lost the tie-break.", side=side)
    return tr("{side}’s last move was {loss} worse than the best.", side=side, loss=loss)
