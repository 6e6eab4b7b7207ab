"""The Practise page: getting there and back, its ladder, and its puzzles."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.study.puzzles import is_puzzle
from desktop.features.puzzles import bundled
from desktop.games.catalog import parts_of
from desktop.storage import finished_games
from tests.support.window.events import LEFT_BUTTON, activate, box_in_window, click
from tests.support.window.examples import CARDS_ROW, WON
from tests.support.window.practise import click_puzzle, listed_puzzles, open_page, rungs_in_words, take_offer
from tests.support.window.steps import play_out, resize, start_match
from tests.support.window.stored import entry, read_json


def titles_from_the_left(panel):
    boxes = sorted((panel.daily, panel.mistakes, panel.tutorial), key=lambda box: box.frame.x())
    return [box.title.text() for box in boxes]


def store_games(folder, *games):
    (folder / "data/games").mkdir(parents=True)
    for number, game in enumerate(games):
        (folder / "data/games" / entry(number, *game).name).write_text("{}")


def best_move(game, position):
    return game.solver.best_line(position, Monitor()).moves[0]


# Getting there and back


def test_the_row_is_the_first_screen_and_the_toolbar_leads_to_the_page_and_back(user):
    assert user.page.full_page_panel is None
    user.play("@2")
    click(user.bench.toolbar.buttons["practise"])
    assert user.page.full_page_panel.isVisible()
    assert not user.page.view.isVisible()
    assert user.bench.toolbar.buttons["practise"].isChecked()
    user.choose("Back to my game")
    assert user.moves == ["@2"]
    open_page(user)
    user.press("Esc")
    assert user.controller.is_playing


def test_the_learn_menu_has_one_entry_for_the_page_and_the_old_keys_still_work(user):
    (learn,) = (menu for menu in user.window.menuBar().findChildren(QMenu) if menu.title() == "&Learn")
    assert [action.text() for action in learn.actions()[:2]] == ["&Practise", "Puzzle &sets"]
    user.choose_language("de")
    user.choose_language("en")
    user.press("Ctrl+U")
    assert user.heading == "PUZZLE 1 OF 120"
    user.choose("Back to my game")
    user.press("Ctrl+Shift+M")
    assert "No mistakes to practise" in user.notice


def test_the_page_goes_along_to_another_game_unless_something_is_open_there(user):
    user.press("Ctrl+3", "Ctrl+E", "Ctrl+1")
    open_page(user)
    user.press("Ctrl+2")
    assert user.page.full_page_panel.tutorial.note.text() == GAMES["cards"].words.goal
    user.press("Ctrl+3")
    assert user.controller.is_editing
    user.press("Ctrl+1")
    assert user.controller.is_playing


def test_save_paste_and_a_typed_row_mean_the_users_own_game(user):
    path = user.start("cards", CARDS_ROW)
    user.play("L")
    open_page(user)
    user.press("Ctrl+Z", "Space", "Ctrl+S")
    assert read_json(path)["moves"] == ["L"]
    assert not user.bench.menus.actions["export png"].isEnabled()
    user.type("5 6 7")
    user.press("Return")
    assert user.deal == [5, 6, 7]
    open_page(user)
    user.paste("floe:fish 1 2 3 4 5")
    assert user.controller.is_playing
    assert user.deal == [1, 2, 3, 4, 5]


def test_a_visit_is_no_help_and_the_computer_replies_afterwards(duel):
    duel.hold(duel.bench.solver)
    duel.make("L")
    duel.press("Ctrl+Shift+U")
    duel.let_go_of(duel.bench.solver)
    duel.settle()
    assert duel.controller.own_game.record.ply == 1
    duel.press("Esc")
    duel.settle()
    assert duel.record.ply == 2
    assert duel.document.match.counts_for_ladder


def test_the_page_outlives_a_change_of_language_and_of_size(user):
    open_page(user)
    user.choose_language("de")
    resize(user, 700, 380)
    assert user.page.full_page_panel.daily.title.text() == "Aufgabe des Tages"
    user.press("Return")
    assert user.page.view.isVisible()


# The tutorial


def test_the_tutorial_comes_first_until_it_is_done_and_goes_on_where_it_was_left(user):
    panel = open_page(user)
    assert titles_from_the_left(panel) == ["Learn it in five minutes", "Today’s puzzle", "Your mistakes"]
    take_offer(user, panel.tutorial)
    user.solve_puzzle()
    user.choose("Back to Practise")
    assert user.page.full_page_panel.tutorial.state.text() == "1 of 6 steps done"
    take_offer(user, user.page.full_page_panel.tutorial)
    assert user.heading == "STEP 2 OF 6"
    for _ in range(5):
        for button in ("Hint", "Another hint", "Show the move"):
            user.choose(button)
        user.press("Return")
        user.settle()
    user.choose("Back to Practise")
    user.settle()
    assert titles_from_the_left(user.page.full_page_panel)[-1] == "Learn it in five minutes"


def test_a_tutorial_that_was_finished_with_fewer_steps_stays_done(user):
    last_step = parts_of(GAMES["fish"]).tutorial_steps()[-1]
    assert last_step.position_line == "floe:fish 2 3 3 1 1 1 1; moves @7 @5"  # It was the last in 8728d32 too.
    user.bench.preferences.add_mark("tutorial", bundled.puzzle_id_of(last_step.position_line), is_clean=True)
    assert open_page(user).tutorial.state.text() == "Done ✓"


# The ladder


def test_the_ladder_shows_the_levels_beaten_and_the_record_on_each(launch, tmp_path):
    store_games(tmp_path, ("2", "won"), ("2", "lost"), ("casual", "won"), ("5", "lost"), ("6", "won", "helped"))
    panel = open_page(launch(game="hex"))
    assert rungs_in_words(panel)[:6] == [
        "Play Level 1",
        "Play Level 2, beaten, 1 won, 1 lost",
        "Play Level 3",
        "Play Level 4, beaten, 1 won, 0 lost",
        "Play Level 5, next on the ladder, 0 won, 1 lost",
        "Play Level 6",
    ]
    assert panel.ladder.rungs["2"].records[0] == "won 1 of 2"


def test_one_click_starts_the_next_game_and_a_win_climbs(user):
    user.press("Ctrl+2")
    click(open_page(user).ladder.rungs["beginner"])
    user.settle()
    assert user.is_on_play_screen
    assert user.document.match.seating.players == ("human", "beginner")
    play_out(user, best_move)
    rungs = open_page(user).ladder.rungs
    assert rungs["beginner"].is_beaten
    assert rungs["casual"].is_next


def test_the_rung_of_a_game_under_way_goes_on_with_it(duel):
    duel.play("L")
    rung = open_page(duel).ladder.rungs["perfect"]
    assert rung.records[0] == "go on with your game"
    click(rung)
    duel.settle()
    assert duel.is_on_play_screen
    assert len(duel.moves) == 2


def test_a_game_from_the_ladder_is_for_two_after_a_game_for_four(foursome):
    click(open_page(foursome).ladder.rungs["3"])
    foursome.settle()
    assert foursome.document.match.seating.players == ("human", "3")
    assert len(foursome.record.start.banked) == 2


def test_new_game_marks_the_beaten_levels(user):
    def read(dialog):
        box = dialog.seats.player_boxes[1]
        offered.extend(box.itemText(index) for index in range(box.count()))
        dialog.reject()

    offered = []
    start_match(user, *WON, "casual")
    play_out(user)
    user.will(read)
    user.press("Ctrl+N")
    assert offered[1:4] == ["Computer, Beginner", "Computer, Casual ✓ beaten", "Computer, Strong"]


def test_deleting_a_game_from_the_pages_list_changes_the_ladder(launch, tmp_path):
    def delete(dialog):
        dialog.delete_button.click()
        dialog.reject()

    store_games(tmp_path, ("2", "won"))
    user = launch(game="hex")
    panel = open_page(user)
    assert panel.ladder.rungs["2"].is_beaten
    user.will(delete)
    user.choose("Finished games")
    assert finished_games.entries("hex") == []
    assert not panel.ladder.rungs["2"].is_beaten


# The puzzles


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_opens_from_its_picture_and_has_its_theme_once_solved(launch, game):
    user = launch(game=game)
    assert listed_puzzles(open_page(user))[1] == "Puzzle 2, Easy"
    click_puzzle(user, 1)
    assert user.heading == "PUZZLE 2 OF 120"
    user.solve_puzzle()
    theme = user.advice.removeprefix("The theme: ").partition(".")[0]
    user.choose("Next puzzle")
    user.choose("Back to Practise")
    panel = user.page.full_page_panel
    assert listed_puzzles(panel)[1] == f"Puzzle 2, solved, {theme}"
    assert panel.puzzles_heading.text() == "Puzzles: 1 of 120 solved"


def test_a_double_click_on_a_picture_makes_no_move(user):
    user.press("Ctrl+2")
    grid = open_page(user).grid
    point = grid.mapTo(user.window, grid.visualItemRect(grid.item(0)).center())
    QTest.mouseDClick(user.window.windowHandle(), LEFT_BUTTON, pos=point, delay=1)
    user.settle()
    assert user.heading == "PUZZLE 1 OF 120"
    assert user.moves == []


def test_a_retired_puzzle_is_shown_and_counted_only_for_whoever_solved_it(hex_user):
    retired = bundled.retired_puzzles("hex")[0]
    assert len(listed_puzzles(open_page(hex_user))) == 120
    hex_user.bench.preferences.add_mark("hex", retired.id, is_clean=False)
    panel = open_page(hex_user)
    assert panel.puzzles_heading.text() == "Puzzles: 1 of 121 solved"
    assert listed_puzzles(panel)[-1].startswith("An earlier puzzle, solved with help")
    click_puzzle(hex_user, 120)
    assert hex_user.heading == "AN EARLIER PUZZLE"


@pytest.mark.parametrize("game", GAMES)
def test_more_puzzles_come_on_request(launch, game):
    user = launch(game=game)
    open_page(user)
    user.choose("A fresh puzzle")
    first = user.deal
    assert user.heading == "A FRESH PUZZLE"
    assert is_puzzle(user.controller.answers.analysis, Monitor())
    user.choose("Skip")
    assert user.deal != first


def test_after_the_unsolved_puzzles_come_the_helped_ones_and_then_the_hardest_fresh_ones(user):
    puzzle_ids = [puzzle.id for puzzle in bundled.numbered_puzzles("fish")]
    user.bench.preferences.file.set({"solved/fish": puzzle_ids[1:], "helped/fish": puzzle_ids[:1]})
    open_page(user)
    user.choose("Next puzzle")
    assert user.heading == "PUZZLE 1 OF 120"
    user.solve_puzzle()
    user.choose("Next puzzle")
    assert user.heading == "A FRESH PUZZLE"
    assert len(user.deal) == 13


def test_a_mark_from_another_process_is_shown(user):
    user.bench.preferences.set_switch("owners", True)
    with (user.folder / "settings/floe/floe.ini").open("a") as file:
        file.write(f"\n[solved]\nfish={bundled.numbered_puzzles('fish')[0].id}\n")
    assert open_page(user).puzzles_heading.text() == "Puzzles: 1 of 120 solved"


def test_two_windows_keep_each_others_marks(launch):
    users = [launch(), launch()]
    for row, user in enumerate(users):
        activate(user.window)
        open_page(user)
        click_puzzle(user, row)
    for user in users:
        activate(user.window)
        user.solve_puzzle()
    for user in users:
        activate(user.window)
        assert open_page(user).puzzles_heading.text() == "Puzzles: 2 of 120 solved"


# By keys and by ear


def test_tab_goes_through_the_page_in_the_order_that_it_is_seen(user):
    open_page(user)
    names = []
    for _ in range(9):
        user.press("Tab")
        names.append(QApplication.focusWidget().accessibleName())
    assert names == [
        "Back to my game",
        "Learn it in five minutes: Learn",
        "Today’s puzzle: Solve it",
        "Your mistakes: Play the computer",
        "Finished games",
        "Play Beginner, next on the ladder",
        "Next puzzle",
        "A fresh puzzle",
        "Puzzles",
    ]


def test_the_arrow_keys_go_along_the_ladder(user):
    open_page(user).ladder.rungs["beginner"].setFocus()
    user.press("Left", "Right", "Right", "Return")
    user.settle()
    assert user.document.match.seating.players == ("human", "strong")


def test_the_keys_reach_the_last_puzzle_and_the_page_is_there_again_afterwards(user):
    def is_last_puzzle_in_sight():
        panel = user.page.full_page_panel
        box = panel.grid.visualItemRect(panel.grid.item(119)).translated(box_in_window(panel.grid).topLeft())
        return box_in_window(panel.findChild(QScrollArea)).contains(box)

    open_page(user).grid.setFocus()
    assert not is_last_puzzle_in_sight()
    user.press("End")
    assert is_last_puzzle_in_sight()
    user.press("Return")
    assert user.heading == "PUZZLE 120 OF 120"
    user.press("Esc")
    for _ in range(3):
        user.settle()
    assert is_last_puzzle_in_sight()
    user.press("Left", "Return")
    assert user.heading == "PUZZLE 119 OF 120"
    user.press("Esc", "Esc")
    assert user.controller.is_playing


def test_page_down_scrolls(user):
    bar = open_page(user).findChild(QScrollArea).verticalScrollBar()
    user.press("PgDown")
    assert bar.value() > 200


def test_a_screen_reader_hears_the_page_and_what_enter_does(user, set_clock):
    set_clock("2027-01-04")
    user.hear()
    heard = user.hear("Ctrl+Shift+U")
    assert "Today’s puzzle: A new one every day. Monday, Easy." in heard
    assert "The ladder: Beat Beginner with no help to climb." in heard
    assert "Puzzles: 0 of 120 solved." in heard
    assert heard.endswith("Enter presses “Today’s puzzle: Solve it”.")
    assert "Score" not in user.hear("Ctrl+I")
    assert user.hear("Ctrl+B").count("Tile") == 7


# With other features


def test_the_editor_opens_from_the_page_on_the_start_of_a_finished_game(user):
    user.start("cards", [3, 9, 1, 2], "L L L L")
    open_page(user)
    user.press("Ctrl+E")
    assert len(user.scene.board.span) == 4


def test_a_question_about_unsaved_work_shows_the_game_that_it_is_about(user):
    def cancel(box):
        is_board_in_sight.append(user.page.view.isVisible())
        box.reject()

    is_board_in_sight = []
    user.play("@2")
    user.will(cancel)
    click(open_page(user).ladder.rungs["beginner"])
    user.settle()
    assert is_board_in_sight == [True]
