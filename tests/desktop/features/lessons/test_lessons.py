"""The lessons on the minimax tree, the table for Cards, and the claims for Penguins."""

import json
import re
from math import comb

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from core.games.catalog import GAMES
from core.model.position import NOBODY
from desktop.ui.theme import GOLD, LIGHT
from tests.support.oracles import Penguins
from tests.support.window.events import LEFT_BUTTON
from tests.support.window.examples import GREED_TRAP, MIXED_SET


def open_tree(user):
    user.press("Ctrl+Shift+T")
    user.settle()


def tree_values(user):
    return [[box.value for box in row] for row in user.page.full_page_panel.tree_sheet.picture.rows]


def filled_entry_count(user):
    return len(user.page.full_page_panel.table_sheet.picture.filled)


def click_box(user, sheet, key):
    QTest.mouseClick(sheet, LEFT_BUTTON, pos=sheet.places(sheet.room)[key].center().toPoint())
    user.settle()


def background_of(sheet, key):
    place = sheet.places(sheet.room)[key]
    return sheet.grab().toImage().pixelColor(QPoint(round(place.left()) + 6, round(place.center().y())))


def test_enter_alone_leads_from_the_leaves_to_the_table_and_page_up_leads_back(user):
    user.start(*GREED_TRAP)
    open_tree(user)
    assert tree_values(user) == [[None] * 2**level for level in range(4)]
    headlines = []
    for _ in range(19):
        headlines.append(user.page.full_page_panel.headline.text())
        user.press("Return")
    assert headlines == [
        "Who wins from here?",
        "The leaves need no thought",
        *("The row 1, 2 is worth 1", "The row 9, 1 is worth 8", "The row 9, 1, 2 is worth 8"),
        *("The row 9, 1 is worth 8", "The row 3, 9 is worth 6", "The row 3, 9, 1 is worth −5", "Kaneki can win by 7"),
        "The same tree, with max and min",
        "The tree: 15 positions · The table: 10 entries",
        *("Now fill it without a search", "Single cards come first"),
        *("dp[0][1] is 6", "dp[1][2] is 8", "dp[2][3] is 1", "dp[0][2] is −5", "dp[1][3] is 8", "Kaneki can win by 7"),
    ]
    for headline in reversed(headlines):
        assert user.page.full_page_panel.headline.text() == headline
        user.press("PgUp")
    assert user.moves == []
    assert not user.controller.has_unsaved_work


def test_repeats_are_violet_and_one_entry_fills_all_of_its_positions(user):
    user.start(*GREED_TRAP)
    open_tree(user)
    tree = user.page.full_page_panel.tree_sheet
    middles = {node: place.center().x() for node, place in tree.places(tree.room).items()}
    for node in (node for node in middles if node.children):
        assert sum(map(middles.get, node.children)) / 2 == pytest.approx(middles[node])
    violet = [
        [background_of(tree, box.node) == QColor(LIGHT.repeated_position[1]) for box in row]
        for row in tree.picture.rows[2:]
    ]
    assert violet == [[False, False, True, False], [False, False, True, False, True, True, True, False]]
    user.press("Ctrl+End", *["Return"] * 6)
    assert tree_values(user)[:3] == [[None], [None, None], [None, 8, 8, 6]]
    user.press("Return", "Return")
    assert user.page.full_page_panel.table_sheet.picture.worked_formula == "dp[0][2] = max(3 − 8, 1 − 6) = −5"
    user.press("Esc")
    assert user.page.full_page_panel is None
    assert user.page.view.hasFocus()


@pytest.mark.parametrize("keys", ["Ctrl+T", "Ctrl+Shift+T"])
def test_a_lesson_fills_the_page_and_shows_no_result_at_first(user, keys):
    user.window.resize(1366, 740)
    user.start(*GREED_TRAP)
    user.press(keys)
    user.settle()
    sheet = user.page.full_page_panel.table_sheet or user.page.full_page_panel.tree_sheet
    assert sheet.width() * sheet.height() > 0.75 * user.page.width() * user.page.height()
    texts = [label.text() for label in user.window.findChildren(QLabel) if label.isVisible()]
    assert [text for text in texts if "7" in text or "solved" in text] == []
    assert not user.page.view.isVisible()


def test_the_table_is_worked_by_clicks_and_arrows_and_ends_on_a_gold_path(user):
    user.start("cards", [5, 3, 9, 1, 2], "L")
    user.press("Ctrl+T")
    table = user.page.full_page_panel.table_sheet
    click_box(user, table, range(2, 4))
    assert table.picture.worked_formula == "dp[1][2] = max(9 − 1, 1 − 9) = 8"
    assert filled_entry_count(user) == 6
    user.press("Up")
    assert user.headline == "dp[0][2] is −5"
    assert filled_entry_count(user) == 8
    user.choose("Fill the diagonal")
    assert filled_entry_count(user) == 9
    user.choose("Fill all")
    assert user.headline == "Touka can win by 2"
    assert "Kaneki 5, Touka 0" in user.page.full_page_panel.detail.text()
    assert [run for run in (range(1, 4), range(2, 5)) if background_of(table, run) == QColor(GOLD)] == [range(1, 4)]


@pytest.mark.parametrize("keys", ["Ctrl+T", "Ctrl+Shift+T"])
def test_a_tie_is_explained(user, keys):
    user.start("cards", [4, 4])
    user.press(keys)
    user.settle()
    user.press("Ctrl+End")
    assert "a tie goes to Touka" in user.page.full_page_panel.detail.text()


def test_a_large_tree_opens_and_closes_branch_by_branch(user):
    user.start("fish", [1, 3, 2, 2, 3, 2, 1])
    open_tree(user)
    user.choose("My own row")
    user.press("Ctrl+End")
    tree = user.page.full_page_panel.tree_sheet
    assert user.headline == "Heading for a draw"
    assert tree_values(user)[:2] == [[0], [-4, 0, 0, -2, 0, 0, -2]]
    assert [box.node.move for box in tree.picture.rows[1] if box.is_best] == ["@2", "@3", "@5", "@6"]
    first = tree.picture.rows[1][0].node
    click_box(user, tree, first)
    assert tree_values(user)[0] == [None]
    assert len(tree_values(user)[2]) == 12
    assert tree.picture.board.board.pieces == {0: 0}
    user.press("Return", "Return")
    assert user.headline == "Tile 1 is worth −4"
    click_box(user, tree, first)
    assert len(tree_values(user)[2]) == 6
    for _ in range(20):
        user.press("Down")
        user.settle()
    places = tree.places(tree.room)
    chosen = next(box for row in tree.picture.rows for box in row if box.is_chosen)
    assert chosen.node.position.turn is None
    assert all(map(tree.room.contains, places.values()))
    assert not any(one.intersects(other) for one in places.values() for other in places.values() if one is not other)


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_opens_with_answers_hidden_and_they_stay_hidden(launch, game):
    user = launch(game=game)
    user.press("Ctrl+Shift+A")
    open_tree(user)
    user.press("Ctrl+End")
    assert tree_values(user)[0] != [None]
    user.press("Esc")
    assert user.is_on_play_screen


@pytest.mark.parametrize("keys", ["Ctrl+T", "Ctrl+Shift+T", "Ctrl+Shift+G"])
def test_in_a_game_that_counts_a_lesson_stays_off_and_says_why(launch, keys):
    user = launch(game="cards")
    user.new_game("human", "casual")
    user.press(keys)
    assert user.is_on_play_screen
    assert user.document.match.counts_for_ladder
    assert "counts towards your record" in user.prompt


def test_a_game_cannot_come_to_count_after_a_lesson_on_it(launch):
    user = launch(game="cards")
    user.new_game("human", "human")
    user.press("Ctrl+T", "Ctrl+End", "Esc")
    user.set_player(1, "casual")
    assert not user.document.match.counts_for_ladder


def test_too_long_a_row_has_a_tree_but_is_told_why_it_has_no_table(user):
    user.start("cards", list(range(25)))
    user.press("Ctrl+T")
    assert "a row of up to 24" in user.prompt
    open_tree(user)
    user.press("Ctrl+End", "Return", "Return", "Ctrl+T")
    assert user.page.full_page_panel.table_sheet is None
    assert "a row of up to 24" in user.page.full_page_panel.detail.text()


def test_a_lesson_keeps_its_step_through_the_editor_another_game_and_hiding_answers(user):
    user.start(*GREED_TRAP)
    open_tree(user)
    user.press("Return", "Return", "Ctrl+E")
    assert len(user.faces) == 4
    user.press("Esc", "Ctrl+1", "Ctrl+2", "Ctrl+Shift+A", "Return")
    assert tree_values(user)[2] == [1, 8, None, None]


def test_a_lesson_begins_from_the_end_of_a_line_played_out(user):
    user.start(*GREED_TRAP)
    user.press("Ctrl+L", "Ctrl+End")
    user.settle()
    open_tree(user)
    assert len(tree_values(user)) == 4


def test_both_pictures_are_exported(user):
    user.start(*GREED_TRAP)
    open_tree(user)
    user.press("Ctrl+End")
    user.will(user.folder / "tree.png")
    user.choose("Export")
    image = QImage(str(user.folder / "tree.png"))
    colours = {image.pixelColor(x, y).name() for x in range(0, image.width(), 9) for y in range(0, image.height(), 9)}
    assert {"#ffffff", LIGHT.repeated_position[1]} < colours
    user.press("Ctrl+T", "Ctrl+End")
    QApplication.processEvents()
    user.will(user.folder / "table.svg")
    user.trigger("print svg")
    assert "dp[0][3] = max(3 − 8, 2 − (−5)) = 7" in (user.folder / "table.svg").read_text(encoding="utf-8")


def test_a_lesson_is_refused_over_the_comparison_of_a_wrong_try(user):
    user.open("# One\n\nfloe:fish 1 3 2 2 3 2 1 9; moves @2 @5 @1 @7", "set.txt")
    user.play("2-3")
    user.choose("Why?")
    user.press("Ctrl+Shift+T")
    assert user.prompt.startswith("Lessons are off")


def test_a_puzzle_gives_nothing_away_and_once_solved_is_what_a_lesson_teaches(user):
    user.open(MIXED_SET, "set.txt")
    user.press("Ctrl+T")
    assert user.page.full_page_panel is None
    assert "would give it away" in user.prompt
    user.press("Ctrl+E")
    user.settle()
    assert user.headline == "Kaneki to move"
    assert user.pills == []
    user.press("Esc")
    user.solve_puzzle()
    user.press("Ctrl+T")
    assert user.page.full_page_panel.table_sheet.picture.table.span == range(4)
    user.press("Esc")
    assert user.headline == "Solved!"


def test_the_lead_is_linked_with_max_and_min(user):
    user.start(*GREED_TRAP)
    open_tree(user)
    user.press("Ctrl+End")
    assert tree_values(user)[:3] == [[7], [8, -5], [1, 8, 8, 6]]
    user.choose("Next step")
    assert tree_values(user)[:3] == [[7], [-5, 7], [-5, 9, 7, 7]]
    assert user.detail.endswith("On 9, 1, 2, Touka leads by 8, which here is 3 − 8 = −5.")


def test_a_class_gives_a_value_before_it_is_shown(user):
    user.start(*GREED_TRAP)
    open_tree(user)
    user.press("Return")
    answer_box = user.page.full_page_panel.answer_box
    assert [box.is_asked for box in user.page.full_page_panel.tree_sheet.picture.rows[2]] == [True, False, False, False]
    user.type("-1")
    user.press("Return")
    assert answer_box.verdict.text().startswith("✗ Not −1.")
    assert tree_values(user)[2][0] is None
    user.type("1")
    user.press("Return")
    assert answer_box.verdict.text() == "✓ 1 is right"
    assert tree_values(user)[2] == [1, None, None, None]
    user.press("Return")
    assert answer_box.verdict.text() == ""
    assert user.field.text().split() == ["3", "9", "1", "2"]


@pytest.mark.parametrize(("game", "row"), [GREED_TRAP, ("fish", [1, 3, 2, 2, 3, 2, 1])])
def test_every_value_that_is_asked_for_is_the_one_that_the_next_step_shows(user, game, row):
    user.start(game, row)
    open_tree(user)
    answered = 0
    while user.controller.shown.can_redo:
        question = user.controller.activity.question()
        if question is None:
            user.press("Return")
            continue
        user.type(str(question.value))
        user.press("Return")
        answered += 1
        said = f"{user.headline} {user.detail}".replace("−", "-")
        assert re.search(rf"(?<![\d-]){question.value}\b", said), said
    assert answered > 10


def test_penguins_go_from_finished_games_through_a_mask_to_claims_and_counts(user):
    user.start("fish", [2, 2, 2, 1, 1, 2, 1, 3, 3, 2, 2])
    open_tree(user)
    assert user.headline == "Who wins on this small row?"
    boxes = [box for row in user.page.full_page_panel.tree_sheet.picture.rows for box in row]
    assert all(box.node.children or box.node.position.turn is None for box in boxes)
    user.press("Return")
    assert user.detail.endswith("The first game ends Blue 7, Orange 8, so its value is 7 − 8 = −1.")
    user.press("Ctrl+End")
    assert user.headline == "Blue can win by 2"
    user.choose("Next step")
    assert user.detail.endswith("that leaves 29 − 10 − 2 = 17 to remember.")
    user.press("Return")
    assert user.page.full_page_panel.grid_sheet.picture.rows == [["10110011", "1, 7", "3, 8", "Orange", "−3"]]
    user.press("Ctrl+End")
    user.choose("Next step")
    user.press("Return", "Return", "Return")
    assert user.headline == "Blue can win by 2"
    user.press("Return")
    user.settle()
    assert user.page.full_page_panel.grid_sheet.picture.rows[:2] == [
        ["This position", str(len(boxes)), "17", "1"],
        ["New game, 6 tiles", *(f"{count:,}" for count in work_by_the_rules(6))],
    ]
    user.press("Ctrl+Home")
    assert user.headline == "Who wins on this small row?"
    user.press("Ctrl+End", "Return", "Ctrl+End", "Return", "Esc")
    assert user.controller.is_playing
    assert not user.controller.has_unsaved_work


def work_by_the_rules(size):
    """Count the positions in a row's whole tree, the distinct unfinished ones, and the ways to place the penguins."""
    oracle = Penguins([1] * size)

    def states_from(state):
        return [state, *(later for after, _ in oracle.options(state).values() for later in states_from(after))]

    states = states_from(oracle.start)
    unfinished = {state for state in states if state[-1] is not None}
    return len(states), len(unfinished), comb(size, 2) * comb(size - 2, 2)


def test_the_small_row_is_its_own_document_and_no_help_with_the_users_game(launch):
    user = launch(game="fish")
    user.new_game("human", "human")
    open_tree(user)
    user.will(user.folder / "small.floe")
    user.press("Ctrl+S")
    assert json.loads((user.folder / "small.floe").read_text())["row"] == [3, 1, 2, 2, 1, 2, 1, 3]
    assert not user.controller.own_game.match.is_helped
    user.choose("My own row")
    assert user.controller.own_game.match.is_helped


def test_a_finished_game_in_the_tree_shows_who_took_what(user):
    open_tree(user)
    tree = user.page.full_page_panel.tree_sheet
    leaf = tree.picture.rows[-1][0].node
    click_box(user, tree, leaf)
    picture = tree.picture.board
    fish = [0, 0]
    for value, owner in zip(picture.board.deal, picture.owners, strict=True):
        if owner != NOBODY:
            fish[owner] += value
    assert tuple(fish) == leaf.position.banked
