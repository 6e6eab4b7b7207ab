"""Sequences of a user's actions that the tests of several subjects need."""

from core.games.hex.grid import CELL_BY_NAME
from tests.support.window.events import wait_until
from tests.support.window.examples import CARDS_ROW

HEX_ROW_LENGTH = 8  # Hex numbers its cells with this many to a row.


def start_match(user, game_id, row, level="perfect"):
    """Start a game on that row, with the user first and the computer second."""
    user.bench.pages.show_game(game_id)
    user.new_game("human", level, own=" ".join(map(str, row)))


def greedy_move(game, position):
    return game.rules.greedy_moves(position)[0]


def play_out(user, choose_move=greedy_move):
    """Play the user's moves until the game is over, and collect the rest as soon as that is offered."""
    while user.record.position.turn is not None:
        position = user.record.position
        if user.controller.own_game.can_collect:
            user.choose("Collect the rest")
        else:
            user.play(choose_move(user.scene.game, position))
        assert user.record.position != position, user.prompt


def write_comment(user, text):
    """Add `text` to the end of the comment on the move in view."""
    user.press("Ctrl+K", "End")
    user.type(text)
    user.press("Return")


def edit_and_accept(user):
    """Remove the first card or tile in the editor, and accept the result."""
    user.press("Ctrl+E", "Home", "Del")
    user.choose("Accept")


def save_a_game(user):
    """Open a file of Cards, take the left card and save. Return the file's path."""
    path = user.start("cards", CARDS_ROW)
    user.make("L")
    user.press("Ctrl+S")
    return path


def offered_button(user):
    """Return the label of the result panel's highlighted button."""
    return user.page.result.choices.highlighted.text()


def will_answer_by_keys(user, *steps):
    """Queue an answer that works the next dialog by keys alone. A step is a key, or a list with a text to type."""

    def answer(dialog):
        wait_until(dialog.isActiveWindow)
        for step in steps:
            if isinstance(step, list):
                user.type(*step)
            else:
                user.press(step)

    user.will(answer)


def open_example(user):
    """Replace the game in view with the built-in example, which first asks about any unsaved work."""
    user.trigger("sample")


def practise_mistakes(user):
    user.press("Ctrl+Shift+M")
    user.settle()


def close_window(user):
    assert user.window.close()
    user.kill()


def resize(user, width, height):
    user.window.resize(width, height)
    user.settle()
    user.settle()


def hex_tile(name):
    """Return the number that `User` takes for the Hex tile of that name, such as "b1"."""
    return CELL_BY_NAME[name] + 1


def move_by_keys(user, step):
    """Make a move of Hex with the keys alone."""
    if step.origin is not None:
        _focus_cell(user, step.origin)
        user.press("Return")
    _focus_cell(user, step.target)
    user.press("Return")


def _focus_cell(user, cell):
    if user.scene.grip.piece is not None:  # With a penguin in hand, the arrow keys follow its lines instead.
        for _ in user.scene.targets:
            if user.scene.grip.focus != cell:
                user.press("N")
        return
    rows_down = cell // HEX_ROW_LENGTH - user.scene.grip.focus // HEX_ROW_LENGTH
    for _ in range(abs(rows_down)):
        user.press("Down" if rows_down > 0 else "Up")
    cells_right = cell - user.scene.grip.focus
    for _ in range(abs(cells_right)):
        user.press("Right" if cells_right > 0 else "Left")


def in_games_dialog(user, action):
    """Open the list of finished games, call `action` with the dialog, close it, and return what `action` returned."""
    results = []

    def answer(dialog):
        wait_until(dialog.isActiveWindow)
        results.append(action(dialog))
        dialog.reject()

    user.will(answer)
    user.press("Ctrl+Shift+F")
    return results[0]


def listed_games(dialog):
    """Return each row of the list of finished games as "players and scores: result"."""
    items = map(dialog.game_list.topLevelItem, range(dialog.game_list.topLevelItemCount()))
    return [f"{item.text(1)}: {item.text(2)}" for item in items]
