"""Nothing gives the answers away while they are hidden."""

from tests.support.window.examples import in_both_row_games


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
        assert user.is_on_play_screen
        assert user.moves == ["L"]
        user.press("Ctrl+Shift+A")


def test_answers_hidden_in_the_editor_stay_hidden_in_the_preview_under_it(user):
    user.start("cards", [3, 9, 1, 2])
    user.press("Ctrl+L")
    user.settle()
    user.press("Ctrl+E", "Del", "Ctrl+Shift+A")
    assert user.controller.draft
    user.choose("Cancel")
    assert user.is_on_play_screen


def test_a_hidden_answer_is_not_worked_out(user):
    user.choose("Show answers")
    user.play("@1")
    assert user.controller.answers.analysis_of(user.record.position) is None
    user.choose("Show answers")
    assert "by" in user.headline


@in_both_row_games
def test_one_switch_hides_every_answer(user, game, row):
    user.start(game, row, "@1" if game == "fish" else "L")
    user.press("Ctrl+Shift+W")
    user.settle()
    assert any(look.owner for look in user.faces.values())
    assert user.has_arrow
    user.choose("Show answers")
    user.press("Space")
    assert len(user.moves) == 1
    assert user.is_on_play_screen
    assert not user.has_arrow
    assert not any(look.owner for look in user.faces.values())
    assert user.page.moves.model.index(1, 2).data() == ""
    assert "If you" not in user.scene.cell_description(3)
