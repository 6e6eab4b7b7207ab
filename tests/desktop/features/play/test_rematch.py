"""A game against the computer, from its deal to the next one."""

import pytest

from core.cancelling import Monitor
from core.games.catalog import GAMES
from desktop.board.looks import Caption
from tests.desktop.user import as_a_result


def play_out(user, choose=lambda game, position: game.rules.greedy_moves(position)[0]):
    while (position := user.record.position).turn is not None:
        if user.controller.own_game.can_collect:
            user.choose("Collect the rest")
        else:
            user.make(choose(user.scene.game, position))
            user.settle()
        assert user.record.position != position, user.prompt


@pytest.mark.parametrize("game", GAMES)
def test_three_games_in_a_row_need_no_dialog_and_reopen_from_the_list(launch, game):
    user = launch(game=game)
    games, level = [], "3" if game == "hex" else "casual"
    user.new_game("human", level, board="quick" if game == "hex" else None)
    for players, again in ((("human", level), True), ((level, "human"), True), (("human", level), False)):
        assert (user.document.match.seating.players, user.is_on_play_screen) == (players, True)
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
    assert sum(int(word) for word in user.page.result.advice.text().split("So far")[1].split() if word.isdigit()) == 3
    reopened = []
    for row in range(3):
        user.will(
            lambda dialog, row=row: (
                dialog.games.setCurrentItem(dialog.games.topLevelItem(row)),
                dialog.confirm.click(),
            )
        )
        user.bench.menus.actions["games"].trigger()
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
    assert (user.moves, game.solver.outcome(user.record.start, Monitor()).winner) == ([], 0)
    user.bench.shut_down()
    user = launch()
    assert user.is_on_play_screen
    user.press("Ctrl+1")
    assert not user.is_on_play_screen
    user.press("Ctrl+2", "Ctrl+Shift+A")
    user.settle()
    assert user.headline.startswith("Kaneki can win")


def test_the_rest_is_collected_only_once_nothing_is_contested(user):
    user.start("fish", [1] * 20, "@1 @11 @9 @20")
    assert not user.bench.menus.actions["collect"].isEnabled()
    user.make("9-10")
    user.settle()
    promised = user.headline
    user.choose("Collect the rest")
    assert user.prompt == f"Game over. {as_a_result(promised)}."
    user.press("Ctrl+Z")
    assert user.record.ply == 5
    user.press("Ctrl+Y")
    assert user.record.position.turn is None


def test_the_last_move_is_marked_and_the_list_says_who_is_stuck(user):
    user.start("fish", [1, 2, 3, 4, 5, 6, 7], "@3 @1 @4 @2 4-5")
    assert {sprite.look.text for sprite in user.sprites(Caption) if sprite.look.ground} == {"4", "5"}
    assert [user.page.moves.model.index(5, column).data() for column in (1, 4)] == [
        "Slide 4 to 5  (+4)",
        "Orange is stuck and takes 3 fish.",
    ]
    user.press("PgUp", "Ctrl+L")
    user.settle()
    user.press("Space")
    assert "Orange is stuck and takes 3 fish." in user.prompt


def test_a_tie_in_cards_is_labelled_as_toukas_win(user):
    user.start("cards", [5, 5])
    assert {pill.label.text for _, pill in user.pills} == {"Touka on a tie"}


def test_switches_that_would_do_nothing_are_off(user):
    actions = user.bench.menus.actions
    user.start("fish", [1] * 4)
    assert [actions[name].isEnabled() for name in ("zoom in", "zoom out", "owners")] == [False, True, True]
    user.choose("Show answers")
    assert not actions["owners"].isEnabled()
