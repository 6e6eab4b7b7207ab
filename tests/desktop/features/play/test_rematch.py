"""From the end of one game against the computer to the next."""

import pytest

from core.cancelling import Monitor
from core.games.catalog import GAMES
from tests.support.window.steps import play_out


def totals_on_the_board(user):
    """Return each side's total of the tiles or cards that are shown in its colour."""
    first_style, second_style, *_ = user.scene.artist.styles
    faces = user.faces.values()
    return tuple(sum(look.value for look in faces if look.owner == style) for style in (first_style, second_style))


def reopen_from_the_list(user, row):
    def choose_row(dialog):
        dialog.game_list.setCurrentItem(dialog.game_list.topLevelItem(row))
        dialog.confirm.click()

    user.will(choose_row)
    user.trigger("games")
    user.settle()


@pytest.mark.parametrize("game", GAMES)
def test_three_games_in_a_row_need_no_dialog_and_reopen_from_the_list(launch, game):
    user = launch(game=game)
    level = "3" if game == "hex" else "casual"
    user.new_game("human", level, board="quick" if game == "hex" else None)
    played = []
    for players in (("human", level), (level, "human"), ("human", level)):
        if played:
            user.choose("Rematch")
        assert user.document.match.seating.players == players
        assert user.is_on_play_screen
        play_out(user)
        played.append(user.moves)
        assert totals_on_the_board(user) == user.record.position.banked
        user.press("Ctrl+K", "A", "Return")
    _, tally = user.advice.split("So far")
    assert sum(int(word) for word in tally.split() if word.isdigit()) == 3
    reopened = []
    for row in range(3):
        reopen_from_the_list(user, row)
        reopened.append(user.moves)
        assert user.page.moves.comment.text() == "a"
    assert sorted(reopened) == sorted(played)
    assert user.window.close()


def test_playing_the_computer_after_a_finished_game_deals_a_fair_new_one(launch):
    user = launch(game="cards")
    user.start("cards", [3, 9], "L L")
    user.will("Start")
    user.press("Ctrl+N")
    user.settle()
    game = user.scene.game
    assert user.moves == []
    assert game.solver.outcome(user.record.start, Monitor()).winner == 0
    user.bench.shut_down()
    user = launch()
    assert user.is_on_play_screen
    user.press("Ctrl+1")
    assert not user.is_on_play_screen
    user.press("Ctrl+2", "Ctrl+Shift+A")
    user.settle()
    assert user.headline.startswith("Kaneki can win")


@pytest.mark.parametrize("focus", ["board", "button", "list"])
def test_ctrl_enter_starts_no_rematch(duel, focus):
    play_out(duel)
    record = duel.record
    page = duel.page
    widgets = {"board": page.view, "button": page.result.choices.buttons[0], "list": page.moves.move_list}
    widgets[focus].setFocus()
    duel.press("Ctrl+Return", "Ctrl+Enter")
    duel.settle()
    assert duel.record is record
