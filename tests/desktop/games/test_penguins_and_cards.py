"""Penguins and Cards in the window."""

from tests.support.window.examples import PLACED_PENGUINS, as_a_result, in_both_row_games


@in_both_row_games
def test_dragging_the_suggestions_ends_as_promised(user, game, row):
    user.start(game, row)
    promised = user.headline
    while user.record.position.turn is not None:
        assert user.headline == promised
        user.play(user.controller.answers.analysis.best_move)
        user.assert_scene_matches_record()
    assert user.prompt.splitlines()[0] == as_a_result(promised)
    assert tuple(seat.score for seat in user.seats) == user.record.position.banked


def test_only_an_end_card_can_be_taken(user):
    user.start("cards", [1, 2, 3, 4])
    user.click(2)
    assert "either end can be taken" in user.prompt
    user.drag(1, 3)
    assert user.moves == []
    user.click(4)
    assert user.moves == ["R"]


def test_pills_say_whose_lead_it_is_and_whose_move(user):
    user.start(*PLACED_PENGUINS)
    pills = sorted(user.pills, key=lambda cell_and_pill: cell_and_pill[0])
    assert [(tile + 1, pill.origin, pill.direction) for tile, pill in pills] == [
        (1, "", None),
        (3, "2", 1),
        (3, "4", -1),
        (5, "", None),
    ]
    user.click(2)
    assert [tile + 1 for tile, _ in user.pills] == [1, 3]
    user.start("cards", [5, 3, 9, 1, 2], "L")
    labels = {card + 1: (pill.label.text, pill.is_best) for card, pill in user.pills}
    assert labels == {2: ("Kaneki +10", False), 5: ("Touka +2", True)}


def test_a_tie_in_cards_is_labelled_as_toukas_win(user):
    user.start("cards", [5, 5])
    assert {pill.label.text for _, pill in user.pills} == {"Touka on a tie"}
