import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.files import floe_format
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.document import Document
from core.model.history import History
from core.model.record import Record
from core.model.seating import HUMAN
from tests.support.move_trees import CARDS, cards_record, comments_by_path, cursor_path

STEPS = st.lists(st.sampled_from(["L", "R", "L", "R", "back", "back", "note", "promote", "delete"]), max_size=40)


def new_history():
    return History([Document(CARDS, cards_record())])


def take_step(history, step):
    record = history.document.record
    if step in ("L", "R"):
        history.play(step, HUMAN)
    elif step == "back":
        record.go_to(record.ply - 1)
    elif step == "note":
        record.line.set_comment(record.ply, f"on {cursor_path(record)}")
    elif step == "promote":
        history.document.revisions.promote()
    elif step == "delete" and record.ply > 0:
        history.document.revisions.delete()


def take_steps(history, steps):
    for step in steps:
        take_step(history, step)


def take_steps_and_collect_nodes(history, steps):
    """Take the steps, and return the path of every node that the tree has had, with the node's last comment."""
    nodes = {"": ""}
    for step in steps:
        take_step(history, step)
        for path, comment in comments_by_path(history.document.record).items():
            if comment or path not in nodes:
                nodes[path] = comment
    return nodes


def undo_everything(history):
    while history.can_undo:
        history.undo()


@settings(max_examples=150)
@given(STEPS)
def test_undo_brings_back_every_move_and_comment_and_redo_deletes_them_again(steps):
    history = new_history()
    record = history.document.record
    every_node = take_steps_and_collect_nodes(history, steps)
    final_tree = comments_by_path(record)
    final_main_line = record.main.moves.copy()

    undo_everything(history)
    assert comments_by_path(record) == every_node

    while history.can_redo:
        history.redo()
    assert comments_by_path(record) == final_tree
    assert record.main.moves == final_main_line


@given(STEPS, st.sampled_from(["delete", "promote"]))
def test_one_undo_gives_the_tree_just_as_it_was(steps, revision):
    history = new_history()
    take_steps(history, [*steps, "L"])
    fields_before = floe_format.record_fields(history.document.record)
    take_step(history, revision)
    history.undo()
    assert floe_format.record_fields(history.document.record) == fields_before


@given(STEPS, STEPS)
def test_a_game_holds_another_if_it_has_all_its_moves_and_comments(steps, other_steps):
    history = new_history()
    other_history = new_history()
    take_steps(history, steps)
    take_steps(other_history, [*steps[:20], *other_steps[:2]])
    tree = comments_by_path(history.document.record)
    other_tree = comments_by_path(other_history.document.record)
    has_everything = all(path in tree and comment in tree[path] for path, comment in other_tree.items())
    assert history.document.contains_all_of(other_history.document) == has_everything


def test_a_long_run_of_deletions_can_all_be_undone():
    document = Document(CARDS, cards_record("L" * 250, cards=range(300)))
    history = History([document])
    document.record.go_to(250)
    take_steps(history, ["delete"] * 250)
    assert len(document.revisions.done) < 250
    while document.revisions.done:
        history.undo()
    assert document.record.main.moves == ["L"] * 250


def test_a_long_run_of_deletions_keeps_the_moves_that_were_made_in_between():
    history = new_history()
    steps = ["L", "delete", "R", "note", "delete", *["L", "delete"] * 300]
    every_node = take_steps_and_collect_nodes(history, steps)
    undo_everything(history)
    assert comments_by_path(history.document.record) == every_node


def entered_row(values):
    document = Document(CARDS, Record(CARDS.rules.start(Row(values))))
    document.unsaved = True
    return document


def test_old_rows_with_nothing_on_them_are_forgotten_but_no_game_is():
    history = new_history()
    game = history.document
    history.play("L", HUMAN)
    for number in range(80):
        history.add_version(entered_row([number]))
    assert history.versions[0] is game
    assert [version.record.start.deal[0] for version in history.versions[1:]] == list(range(28, 80))


def test_of_long_rows_only_the_one_before_the_last_is_kept():
    history = new_history()
    for number in range(4):
        history.add_version(entered_row([number] * 100_001))
    assert [version.record.start.deal[0] for version in history.versions] == [2, 3]


def test_a_bare_row_is_no_unsaved_work_until_something_is_played_on_it():
    history = History([entered_row([1, 2, 3])])
    assert history.unsaved_versions() == []
    history.play("L", HUMAN)
    assert history.unsaved_versions() == [history.document]
    history.document.revisions.delete()
    assert history.unsaved_versions() == [history.document]


def test_a_position_that_was_set_up_and_a_hex_board_are_work_without_a_move():
    row = entered_row([1, 2, 3])
    set_up = Document(CARDS, Record(row.record.start.play("L")))
    hex_game = GAMES["hex"]
    board = Document(hex_game, Record(hex_game.rules.start(hex_game.dealer.random_deal(1))))
    for document in (set_up, board):
        document.unsaved = True
        assert History([document]).unsaved_versions() == [document]


@pytest.mark.parametrize(("games", "length", "kept"), [(50, 3, 50), (51, 3, 0), (1, 100_000, 1), (1, 100_001, 0)])
def test_games_that_were_left_for_another_row_are_kept_under_a_new_one_unless_they_are_too_many(games, length, kept):
    history = History([entered_row([1, 2])])
    for _ in range(games + 1):
        history.add_version(entered_row([1] * length))
        history.play("L", HUMAN)
    versions = history.versions_to_keep_under(entered_row([7]))
    assert len(versions) == kept
    assert history.document not in versions
