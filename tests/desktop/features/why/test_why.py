"""Why?: the reason on the board, another move beside it, its steps, and playing either out."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from core.games.catalog import GAMES
from desktop.board.looks import Arrow, Badge
from desktop.board.row.sketch_looks import Bracket, Frame, GroupBox
from desktop.ui.theme import BAD_MOVE, GOLD
from tests.support.window.examples import CARDS_ROW, GREED_TRAP, HEX_FOR_THREE, SIX_CARDS, SMALL_HEX, as_a_result

ELEVEN_TILES = ("fish", [2, 2, 2, 1, 1, 2, 1, 3, 3, 2, 2])
TEN_CARDS = ("cards", [10, 14, 14, 3, 1, 8, 6, 17, 14, 13])


def from_the_left(user, kind):
    return [sprite.look for sprite in sorted(user.sprites(kind), key=lambda sprite: (sprite.x, sprite.y))]


def sums(user):
    return [label.text() for label in user.page.result.sums if label.isVisible()]


def tints(user):
    """Return a letter for each tile: the first of its owner's name, or a dot."""
    letters = {None: ".", **dict(zip(user.scene.artist.styles, "BO", strict=False))}
    return "".join(letters[look.owner] for _, look in sorted(user.faces.items()))


def box_of_button(user, text):
    buttons = user.page.result.findChildren(QAbstractButton)
    button = next(button for button in buttons if button.isVisible() and button.text() == text)
    return button.rect().translated(button.mapToGlobal(QPoint()))


def owners_in(button):
    return [swatch.owner for swatch in button.swatches]


def test_penguins_are_explained_by_placements_claims_and_their_sum(user):
    user.start(*ELEVEN_TILES)
    assert user.reason == "With best play, this penguin goes on to claim tiles 10–11 (4 fish)."
    user.choose("Why?")
    assert user.headline == "Tile 9 wins by 1"
    assert user.prompt.startswith("Each penguin gets the tile under it")
    assert [badge.number for badge in from_the_left(user, Badge)] == [4, 3, 2, 1]
    assert [bracket.text for bracket in from_the_left(user, Bracket)] == ["2 fish", "2 fish", "4 fish", "4 fish"]
    assert [arrow.across > 0 for arrow in from_the_left(user, Arrow)] == [False, True, True, True]
    assert tints(user) == "OOBBBOOOBBB"
    assert sums(user) == ["Blue: 3 + 2 underfoot, 2 + 4 claimed = 11", "Orange: 2 + 2 underfoot, 4 + 2 claimed = 10"]
    assert user.ringed(GOLD) == {8}
    assert user.page.side_panel.note.text().startswith(
        "Tile 8 instead? Orange can step in beside the penguin, on tile 9."
    )


def test_once_all_four_stand_the_order_is_explained(user):
    user.start("fish", [3, 1, 2, 2, 1, 2, 1, 3], "@2 @5 @6 @8")
    user.choose("Why?")
    assert user.page.side_panel.note.text().startswith(
        "On its turn, Blue claims tiles 3–4 (4 fish). If it claimed tile 7 (1 fish) instead, Orange would get tiles 3–4"
    )
    assert [badge.number for badge in from_the_left(user, Badge)] == [1, 2]


def test_cards_are_explained_by_peaks_and_by_odd_and_even_places(user):
    user.start(*TEN_CARDS)
    user.choose("Why?")
    assert user.headline == "The 13 on the right wins by 10"
    assert [bracket.text for bracket in from_the_left(user, Bracket)] == [
        "10 − 14 + 14 = 10",
        "1 − 8 + 6 = −1",
        "−1 − 17 + 14 = −4",
    ]
    assert [group.worth for group in from_the_left(user, GroupBox)] == [10, 3, -4, 13]
    assert [badge.number for badge in from_the_left(user, Badge)] == [2, 3, 4, 1]
    assert sums(user) == ["13 − 10 + 3 − (−4) = 10 for Kaneki"]
    assert "The odd places hold 45 and the even places 55" in user.page.side_panel.note.text()


def test_peaks_fuse_a_step_at_a_time(user):
    user.start(*TEN_CARDS)
    user.choose("Why?")
    user.choose("Step by step")
    rows = []
    for _ in range(4):
        rows.append([group.worth for group in from_the_left(user, GroupBox)])
        assert bool(sums(user)) == (len(rows) == 4)
        user.press("Space")
    assert rows == [[10, 3, 1, 8, 6, 17, 14, 13], [10, 3, -1, 17, 14, 13], [10, 3, -4, 13], [10, 3, -4, 13]]
    user.press("PgUp", "PgUp")
    assert user.detail == "The 8 is a peak between 1 and 6, so the three play as one card: 1 − 8 + 6 = −1."
    user.press("Esc")
    assert user.headline == "The 13 on the right wins by 10"


def test_placements_and_claims_come_a_step_at_a_time(user):
    user.start(*ELEVEN_TILES)
    user.choose("Why?")
    user.choose("Step by step")
    assert tints(user) == "........B.."
    user.press("Return", "Return", "Return")
    assert tints(user) == ".OB..O..B.."
    user.press("Return")
    assert tints(user) == ".OBBBO..B.."


def test_another_move_is_drawn_and_lined_up_with_the_best(user):
    user.start(*ELEVEN_TILES)
    user.choose("Why?")
    user.click(1)
    user.settle()
    panel = user.page.side_panel
    assert user.headline == "Tile 1 loses by 3; tile 9 wins by 1"
    assert user.ringed(BAD_MOVE) == {0}
    assert len(user.sprites(Frame)) == 1
    assert [swatch.cells for swatch in panel.best.swatches] == [swatch.cells for swatch in panel.tried.swatches]
    assert (panel.best.x(), panel.best.width()) == (panel.tried.x(), panel.tried.width())
    assert "".join("BO"[owner] if owner < 2 else "." for owner in owners_in(panel.tried)) == tints(user)
    panel.best.click()
    assert tints(user) == "OOBBBOOOBBB"
    assert panel.tried.title == "Tile 1 loses by 3"
    assert user.controller.own_game.record.main.moves == []


def test_a_planned_penguin_can_be_dragged_to_ask_about_another_tile(user):
    user.start(*ELEVEN_TILES)
    user.choose("Why?")
    on_tile_nine = user.page.view.mapFromScene(user.scene.artist.penguin(0, 8).box.center())
    user.drag(on_tile_nine, 5)
    user.settle()
    assert user.headline.startswith("Tile 5 loses by 1")


@pytest.mark.parametrize("game", GAMES)
def test_any_legal_move_can_be_asked_about(launch, game):
    user = launch(game=game)
    suggested = user.scene.picture.suggestion.move
    words = user.scene.game.words
    user.choose("Why?")
    assert user.headline.lower().startswith(words.move_as_noun(user.record.position, suggested))
    move = next(move for move in reversed(user.record.position.moves()) if move != suggested)
    user.play(move)
    assert user.headline.lower().startswith(words.move_as_noun(user.record.position, move))
    user.choose("Close")
    assert user.moves == []
    assert not user.controller.has_unsaved_work


def test_in_a_review_it_opens_on_the_mistake_and_either_line_is_played_out(user):
    user.start(*GREED_TRAP, "L L L L")
    user.press("Ctrl+M")
    user.settle()
    user.choose("Why?")
    assert user.headline == "The 3 on the left loses by 5; the 2 on the right wins by 7"
    assert owners_in(user.page.side_panel.tried) == [0, 1, 1, 0]
    for view, end in (("tried", "Touka wins by 5"), ("best", "Kaneki wins by 7")):
        getattr(user.page.side_panel, view).click()
        owners = owners_in(getattr(user.page.side_panel, view))
        user.choose("Play it out")
        assert user.record.ply == 1
        assert list(user.scene.picture.owners) == owners
        user.press("Space", "Ctrl+End")
        assert user.headline == end
        user.press("Esc")
    user.choose("Try again")
    assert user.headline == "Kaneki to move"
    assert user.controller.own_game.record.main.branches == {}


def test_after_a_mistake_it_still_opens_on_the_best_move_and_review_has_the_mistake(user):
    user.start(*GREED_TRAP, "L")
    assert user.page.result.remark.text() == "Kaneki’s last move loses by 5; the best move wins by 7."
    user.choose("Why?")
    assert user.headline == "The 9 on the left wins by 5"
    user.press("Esc")
    user.choose("Review")
    assert user.headline == "The 3 on the left uncovers a peak"


def test_hex_opens_on_the_move_and_the_reply_and_goes_on_a_move_at_a_time(user):
    user.open(SMALL_HEX)
    user.choose("Why?")
    line = user.controller.activity.comparison.best.line.moves
    assert [arrow.step.move for arrow in user.scene.picture.arrows] == list(line[:2])
    for ply in (1, 2):
        user.press("Space")
        user.settle()
        assert not user.scene.picture.arrows
        assert user.scene.picture.suggestion.move == line[ply]


def test_three_sides_get_the_line_alone(user):
    user.open(HEX_FOR_THREE)
    suggested = user.scene.picture.suggestion.move
    user.choose("Why?")
    user.press("Space")
    assert user.page.side_panel is None
    assert user.moves[0] == suggested


def test_hidden_answers_are_not_given_away(user):
    user.start(*SIX_CARDS)
    user.press("Ctrl+L")
    user.settle()
    user.press("Ctrl+Shift+A")
    assert user.controller.is_playing
    user.press("Ctrl+L")
    assert user.controller.is_playing


def test_a_long_row_is_summed_up(user):
    user.start("fish", [1 + tile % 7 for tile in range(6000)])
    user.choose("Why?")
    panel = user.page.side_panel
    assert len(panel.best.swatches) <= 32
    assert sum(swatch.value for swatch in panel.best.swatches) == user.scene.board.deal.total_value
    assert user.scene.picture.sketch.marked.step.target in user.scene.geometry.cells
    panel.tried.click()
    assert user.scene.picture.sketch.marked.step.target in user.scene.geometry.cells


def test_greed_plays_and_is_set_against_best_play(user):
    user.start(*GREED_TRAP, players=["greedy", "human"])
    assert user.moves == ["L"]
    user.press("Ctrl+Home", "Ctrl+Shift+G")
    user.settle()
    assert user.headline == "Greed loses by 5; best play wins by 7"


def test_greed_that_loses_nothing_is_said_to_and_no_card_is_outlined(user):
    user.start("cards", [5, 3, 2, 1])
    user.press("Ctrl+Shift+G")
    user.settle()
    assert "Here that does as well as best play." in user.detail
    panel = user.page.side_panel
    assert not any(swatch.is_framed for swatch in panel.best.swatches + panel.tried.swatches)


def test_the_buttons_stay_put_at_the_end_of_a_line(user):
    user.start(*SIX_CARDS)
    user.press("Ctrl+L", "Space")
    user.settle()
    pointer = box_of_button(user, "Back").center()
    user.press("Ctrl+End")
    user.settle()
    assert box_of_button(user, "Back").contains(pointer)


def test_playing_out_leaves_the_game_as_it_is(user):
    user.start(*SIX_CARDS)
    promised = user.headline
    user.hold(user.bench.solver)
    user.press("Ctrl+L", "Space", "Space")
    user.let_go_of(user.bench.solver)
    user.settle()
    assert user.record.ply == 2
    user.press("Ctrl+End")
    assert user.headline == as_a_result(promised)
    user.press("Esc", "Esc")
    assert user.record.main.moves == []
    assert not user.controller.has_unsaved_work


def test_a_move_of_ones_own_while_playing_out_joins_the_game(user):
    user.start("cards", CARDS_ROW)
    user.choose("Why?")
    user.choose("Play it out")
    first = user.moves[0]
    other = {"L": "R", "R": "L"}[user.record.main.move(2)]
    user.make(other)
    assert user.controller.is_playing
    assert user.record.main.moves == [first, other]
