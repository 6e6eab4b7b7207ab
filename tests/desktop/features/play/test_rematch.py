"""From the end of one game against the computer to the next."""

import pytest

from core.cancelling import Monitor
from core.games.catalog import GAMES
from tests.support.window.steps import play_out


@pytest.mark.parametrize("game", GAMES)
def test_three_games_in_a_row_need_no_dialog_and_reopen_from_the_list(launch, game):
    user = launch(game=game)
    games = []
    level = "3" if game == "hex" else "casual"
    user.new_game("human", level, board="quick" if game == "hex" else None)
    for players, again in ((("human", level), True), ((level, "human"), True), (("human", level), False)):
        assert user.document.match.seating.players == players
        assert user.is_on_play_screen
        play_out(user)
        games.append(user.moves)
        owners = [user.scene.artist.styles.index(look.owner) if look.owner else None for look in user.faces.values()]
        totals = [
            sum(look.value for look, owner in zip(user.faces.values(), owners, strict=True) if owner == side)
            for side in (0, 1)
        ]
        assert tuple(totals) == user.record.position.banked
        user.press("Ctrl+K", "A", "Return")
        if again:
            user.choose("Rematch")
    assert sum(int(word) for word in user.advice.split("So far")[1].split() if word.isdigit()) == 3
    reopened = []
    for row in range(3):
        user.will(
            lambda dialog, row=row: (
                dialog.games.setCurrentItem(dialog.games.topLevelItem(row)),
                dialog.confirm.click(),
            )
        )
        user.trigger("games")
        user.settle()
        reopened.append(user.moves)
        assert user.page.moves.comment.text() == "a"
    assert sorted(reopened) == sorted(games)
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
    {"board": page.view, "button": page.result.choices.buttons[0], "list": page.moves.table}[focus].setFocus()
    duel.press("Ctrl+Return", "Ctrl+Enter")
    duel.settle()
    assert duel.record is record
