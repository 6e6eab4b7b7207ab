"""The list of moves, its comments and the graph."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from desktop.board.looks import Caption
from tests.support.window.examples import CARDS_ROW, SIX_CARDS
from tests.support.window.stored import read_json


def test_side_lines_and_comments_are_kept_promoted_and_deleted(user):
    path = user.start(*SIX_CARDS, "L L")
    user.press("PgUp")
    user.click(6)
    user.press("Ctrl+K")
    user.type("a <b>try")
    user.press("Return", "Ctrl+S")
    saved = read_json(path)
    assert saved["variations"] == [{"parent": 0, "fork": 1, "moves": ["R"], "comments": {"2": "a <b>try"}}]
    user.bench.workspace.open_file(str(path))
    assert user.moves == ["L", "R"]
    assert user.page.moves.comment.text() == "a <b>try"
    user.click_move(2, column=3)
    assert user.moves == ["L", "L"]
    assert user.page.moves.comment.text() == ""
    user.press("Alt+Down")
    user.choose("Make main line")
    assert user.record.main.moves == ["L", "R"]
    user.press("Ctrl+Del")
    assert user.moves == ["L"]
    assert user.record.main.moves == ["L", "L"]


def test_a_click_on_the_graph_goes_to_that_move(user):
    user.start(*SIX_CARDS, "L L L L L L")
    graph = user.page.graph.graph
    QTest.mouseClick(graph, Qt.MouseButton.LeftButton, pos=QPoint(round(graph.x_of(2)), 30))
    assert user.record.ply == 2


def test_a_comment_stays_with_its_move_when_the_computer_replies(user):
    user.start("cards", CARDS_ROW, players=["human", "perfect"])
    user.hold(user.bench.solver)
    user.make("L")
    user.press("Ctrl+K")
    user.type("too ")
    user.let_go_of(user.bench.solver)
    user.settle()
    user.type("greedy")
    user.press("Home", "Ctrl+K", "Ctrl+U")
    assert user.controller.own_game.record.ply == 2
    assert user.controller.own_game.record.main.comments == {1: "too greedy"}


def test_a_very_long_comment_is_edited_in_parts(user):
    user.start("cards", CARDS_ROW, comments={"0": "x" * 3_000_000})
    field = user.page.moves.comment
    user.press("Ctrl+K", "Home")
    user.type("ab")
    assert len(field.text()) < 10_000
    assert user.record.main.comment(0) == "ab" + "x" * 3_000_000


def test_the_last_move_is_marked_and_the_list_says_who_is_stuck(user):
    user.start("fish", [1, 2, 3, 4, 5, 6, 7], "@3 @1 @4 @2 4-5")
    assert {sprite.look.text for sprite in user.sprites(Caption) if sprite.look.highlight_colour} == {"4", "5"}
    assert [user.page.moves.model.index(5, column).data() for column in (1, 4)] == [
        "Slide 4 to 5  (+4)",
        "Orange is stuck and takes 3 fish.",
    ]
    user.press("PgUp", "Ctrl+L")
    user.settle()
    user.press("Space")
    assert "Orange is stuck and takes 3 fish." in user.prompt
