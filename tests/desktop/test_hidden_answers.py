"""What is shown is true, and nothing gives the answers away while they are hidden."""

from tests.desktop.user import wait_until


def test_the_graph_shows_nothing_of_hidden_answers(user):
    def graphs():
        pictures = []
        for moves in ("L R", "R L"):
            user.open({"game": "cards", "row": [3, 9, 1, 2], "moves": moves.split()}, f"{moves}.floe")
            pictures.append(user.page.graph.graph.grab().toImage())
        return pictures

    one, other = graphs()
    assert one != other
    user.choose("Show answers")
    one, other = graphs()
    assert one == other


def test_hiding_the_answers_ends_a_preview_and_a_retry(user):
    user.start("cards", [3, 9, 1, 2], "L")
    for key in ("Ctrl+L", "Ctrl+R"):
        user.press(key)
        user.settle()
        assert user.controller.is_playing is False
        user.press("Ctrl+Shift+A", key)
        assert (user.is_on_play_screen, user.moves) == (True, ["L"])
        user.press("Ctrl+Shift+A")


def test_answers_hidden_in_the_editor_stay_hidden_in_the_preview_under_it(user):
    user.start("cards", [3, 9, 1, 2])
    user.press("Ctrl+L")
    user.settle()
    user.press("Ctrl+E", "Del", "Ctrl+Shift+A")
    assert user.controller.draft
    user.choose("Cancel")
    assert user.is_on_play_screen


def test_asking_what_is_shown_starts_no_work(user):
    user.start("cards", [3, 9, 1, 2])
    user.press("Ctrl+Shift+W")
    user.settle()
    answers = user.controller.answers
    assert (bool(answers.best_line), "worse" in answers.contrast) == (True, True)
    answers.best_line, answers._contrast, user.controller._shown = None, None, None
    assert (user.controller.shown.picture.owners, user.bench.solver.idle) == (None, True)


def test_cancel_stops_the_computer_too(user):
    user.start("cards", [3, 9, 1, 2], players=["human", "perfect"])
    user.hold(user.bench.solver)
    user.make("L")
    wait_until(user.bench.status.cancel.isVisible)
    user.choose("Cancel")
    assert "waiting" in user.prompt
    user.let_go_of(user.bench.solver)
    user.choose("Let it move")
    assert len(user.moves) == 2


def test_an_impossible_draft_is_counted_and_exported_as_it_is(user):
    user.start("fish", [1, 2, 3, 4])
    user.press("Ctrl+E", "Del")
    assert user.bench.status.summary.text() == "3 tiles"
    user.will(user.folder / "row.txt")
    user.bench.menus.actions["export row"].trigger()
    assert (user.folder / "row.txt").read_text() == "3\n2 3 4\n"


def test_a_hidden_answer_is_not_worked_out(user):
    user.choose("Show answers")
    user.make("@1")
    user.settle()
    assert user.controller.answers.of(user.record.position) is None
    user.choose("Show answers")
    assert "by" in user.headline
