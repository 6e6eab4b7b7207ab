"""What the result panel says of the user's own game, and which buttons it offers."""

from core.model.document import Document
from core.model.game import RowGame
from core.model.match import Ending
from core.model.position import FIRST, SECOND, has_two_sides, rival
from core.study import review
from core.study.result_words import both_results
from core.translation import join_sentences, tr, tr_as, tr_later
from desktop.state import panel_texts
from desktop.state.activity import Reveals
from desktop.state.own_game import OwnGame
from desktop.state.shown import PanelText
from desktop.storage import finished_games
from desktop.storage.ladder import Ladder, current_ladder, level_above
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
        ladder = current_ladder(own_game.game)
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
        return tr("You had help, so this game does not count.") if would_have_counted else ""
    if entry.has_result_of(ending):
        verdict = tr(_VERDICT_BY_RESULT[entry.result], level=document.game.opponents[level_id].title)
    else:
        verdict = tr("Only the first ending counts.")
    return join_sentences(verdict, tr("So far: {record}.", record=ladder.record_text(level_id)))


def ending_prompt(own_game: OwnGame, ending: Ending, result: str) -> str:
    """Return the words over the board of a game that is over. One person against the computer is told as "you"."""
    seating = own_game.match.seating
    if not (seating.is_duel and ending.winners):
        return f"{result}\n" + tr("Game over")
    verdict = tr("You win!") if seating.people[0] in ending.winners else tr("You lose this one")
    return f"{verdict}\n{result}"


def introduction(own_game: OwnGame) -> PanelText:
    """Return the rule in two sentences. Unless a game has been started, it offers the tutorial and one."""
    words = own_game.game.words
    text = PanelText("", tr(words.goal), reason=tr(words.gist))
    if own_game.match.is_played_to_win:
        return text
    learn = own_game.command_choice(tr("Learn it in five minutes"), f"learn {own_game.game.id}")
    play = own_game.command_choice(tr("Play the computer"), "play the computer")
    invitation = tr("Type any row above to solve it.") if isinstance(own_game.game, RowGame) else ""
    return text._replace(others=invitation, choices=(learn, play))


def play_screen_text(own_game: OwnGame) -> PanelText:
    """Return who plays, the last move, any hint, and what a win against the computer would mean."""
    return PanelText(
        "",
        _opponents_in_words(own_game.document),
        detail=join_sentences(_own_side_in_words(own_game), _last_move_in_words(own_game)),
        advice=_hint_in_words(own_game),
        reason=_stakes_in_words(own_game),
        is_pending=own_game.hint.is_asked and own_game.hint.move is None,
    )


def _opponents_in_words(document: Document) -> str:
    """Return a headline such as "You against Casual" or "Ann against Ben"."""
    match = document.match
    if len(document.sides) > 2:
        return tr("A game for {number}", number=len(document.sides))
    names = []
    for side in document.sides:
        is_computer = match.is_computer(side)
        names.append(
            document.game.opponents[match.player(side)].title if is_computer else document.words.side_name(side)
        )
    if match.seating.is_duel:
        return tr("You against {level}", level=names[rival(match.people[0])])
    return tr("{side} against {rival}", side=names[FIRST], rival=names[SECOND])


def _own_side_in_words(own_game: OwnGame) -> str:
    """Tell one person against the computer which side is theirs, until their first move. A rematch swaps the sides."""
    seating = own_game.match.seating
    if not seating.is_duel:
        return ""
    record = own_game.record
    side = seating.people[0]
    first_own_ply = 1 if record.start.turn == side else 2
    if record.ply >= first_own_ply:
        return ""
    return tr("You play {side}.", side=own_game.document.words.side_name(side))


def _last_move_in_words(own_game: OwnGame) -> str:
    """Say what the last move was and what it took, or return an empty text at the start."""
    if own_game.record.last_move is None:
        return ""
    position, move = own_game.record.last_move
    return own_game.document.words.describe_move(position, own_game.game.rules.step(position, move))


def _hint_in_words(own_game: OwnGame) -> str:
    """Return the hint, which is empty unless the user has asked for one."""
    hint = own_game.hint
    if hint.move:
        return tr("Hint: {deed}", deed=own_game.game.words.move_as_action(own_game.record.position, hint.move))
    return tr("Looking for a good move…") if hint.is_asked else ""


def _stakes_in_words(own_game: OwnGame) -> str:
    """Say whether a game against the computer counts, and where a win leads. For any other game the text is empty."""
    match = own_game.match
    if not match.seating.is_duel:
        return ""
    if not match.counts_for_ladder:
        return tr("This game is for practice now, and will not count towards your record.")
    level = level_above(own_game.game, match.seating.levels[0])
    if level is None:
        return tr("A win counts if you take no hint, take no move back and leave the answers off.")
    return tr(
        "To reach the next level, {level}, win with no hint, no move taken back and the answers off.",
        level=own_game.game.levels[level].title,
    )


def study_text(own_game: OwnGame, result_text: PanelText, urgent_choices: tuple[Choice, ...]) -> PanelText:
    """Return `result_text` with the buttons for studying the position, and with a remark on a mistake just made.

    Any `urgent_choices`, such as to collect the rest, come first and take the place of the buttons that look deeper.
    """
    analysis = own_game.analysis
    is_urgent = bool(urgent_choices)
    text = result_text
    choices = [*urgent_choices, *text.choices]
    if analysis and not own_game.match.is_computer(own_game.record.position.turn):
        play_suggestion = own_game.command_choice(tr("Play it"), "suggestion", primary=not is_urgent)
        choices.append(play_suggestion._replace(is_a_move=True))
    if analysis and not is_urgent:
        choices.append(own_game.command_choice(tr("Why?"), "why"))
    if remark := _last_mistake_in_words(own_game):
        text = text._replace(remark=remark)
        choices.append(own_game.command_choice(tr_as("button", "Review"), "review last move"))
    if analysis and not analysis.outcome.exact and not own_game.answers.is_deepening:
        choices.append(own_game.command_choice(tr("Think longer"), "think longer"))
    return text._replace(choices=tuple(choices))


def _last_mistake_in_words(own_game: OwnGame) -> str:
    """Say how the move at the cursor ends, and how the best one would. Empty unless it is a revealed mistake."""
    line = own_game.record.line
    ply = own_game.record.ply
    assessment = review.full_assessment(line, ply)
    if own_game.reveals < Reveals.REVIEW or assessment is None or not review.mistake_at(line, ply):
        return ""
    assert assessment.best is not None
    side = line.mover(ply)
    name = tr("{side}’s last move", side=own_game.document.words.side_name(side))
    return f"{both_results(name, assessment.outcome, assessment.best, side)}."
