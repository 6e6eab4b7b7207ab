"""What the menus do to the game in view, and when they can. Each loads its own modules, to keep start-up short."""

from functools import partial

from PySide6.QtWidgets import QWidget

from core.model.document import HUMAN
from core.model.position import FIRST, SIDES
from core.model.row_game import RowGame
from core.translation import tr
from desktop.panels.notice import Notice
from desktop.state.activities.activity import Request
from desktop.state.controller import Controller
from desktop.ui.choice import Choice
from desktop.ui.widgets import ask
from desktop.window.file_commands import FileCommands
from desktop.window.pages import Pages


class GameCommands:
    def __init__(self, window: QWidget, pages: Pages, notice: Notice, files: FileCommands) -> None:
        self._window, self._pages, self._notice, self._files = window, pages, notice, files

    @property
    def controller(self) -> Controller:
        return self._pages.controller

    def undo(self) -> None:
        self._pages.page.view.let_go()
        self.controller.activity.undo()

    def redo(self) -> None:
        self.controller.activity.redo()

    def request(self, request: Request) -> None:
        self.controller.grant(request)

    def promote(self) -> None:
        self.controller.home.promote()

    def zoom(self, factor: float | None) -> None:
        self._pages.page.view.zoom(factor)

    def go_to_suggestion(self) -> None:
        self._pages.page.go_to_suggestion()

    def step(self, plies: int) -> None:
        self.controller.activity.step(plies)

    def comment(self) -> None:
        self._pages.page.moves.comment.begin()

    def switch_line(self, step: int) -> None:
        """To another move that was tried in place of the one at the cursor."""
        activity = self.controller.activity
        line, ply = activity.record.line, activity.record.ply
        if ply:
            lines = line.continuations(ply - 1)
            activity.go(ply, lines[(lines.index(line.owner(ply)) + step) % len(lines)])

    def delete_moves(self) -> None:
        home = self.controller.home
        line, ply = home.record.line, home.record.ply
        question = tr("Delete move {ply:,}, {move}, and all that follows it?", ply=ply, move=line.move(ply))
        is_slight = ply == line.owner(ply).end and not line.comment(ply)
        answers = [tr("&Delete"), tr("Cancel")]
        with home.computer.held():
            if is_slight or ask(self._window, question, tr("This cannot be undone."), answers, 1) == 0:
                home.delete()

    def play_computer(self, side: int) -> None:
        self.controller.home.set_player(side, HUMAN)
        self.controller.home.set_player(1 - side, "casual")

    def invite_to_play(self, title: str = "") -> None:
        game = self.controller.game
        sides = [
            Choice(tr("Play as {side}", side=game.side_name(side)), partial(self.play_computer, side), side == FIRST)
            for side in SIDES
        ]
        text = tr(
            "Would you like a game against the computer? Or just move for both sides, and see what is best.\n\n"
            "The button under each side’s name sets the level. For a fair game, untick “Show answers”."
        )

        def show_rules() -> None:
            self.invite_to_play(title)  # the invitation still stands afterwards
            self.rules()

        rules = Choice(tr("How to play"), show_rules)
        self._notice.say(title or tr("Play the computer"), text, [*sides, rules], temporary=True)

    def next_puzzle(self) -> None:
        from desktop.state.activities import puzzle

        puzzle.begin_next(self.controller.activity)

    def choose_puzzle(self) -> None:
        from desktop.dialogs.puzzles import PuzzleDialog

        PuzzleDialog(self._window, self.controller.activity).run()

    def rules(self) -> None:
        from desktop.dialogs.help import show_rules

        game, parts = self.controller.game, self._pages.page.parts
        sample = [Choice(tr("Open the judge’s sample"), self._files.open_sample)] * isinstance(game, RowGame)
        show_rules(self._window, parts.scene(game), parts.rules(), sample)

    # When a command can be given

    def is_playing(self) -> bool:
        return self.controller.playing is not None

    def is_not_editing(self) -> bool:
        return self.controller.editing is None

    def is_after_a_move(self) -> bool:
        return self.is_playing() and self.controller.activity.record.ply > 0

    def is_on_a_side_line(self) -> bool:
        record = self.controller.activity.record
        return self.is_playing() and record.line is not record.main

    def can_undo(self) -> bool:
        """Undo must end a drag even when there is nothing to take back."""
        return self.controller.activity.can_undo or self._pages.page.view.is_holding

    def can_redo(self) -> bool:
        return self.controller.activity.can_redo

    def can_suggest(self) -> bool:
        activity = self.controller.activity
        return activity.shows_answers and activity.board.turn is not None and self.is_not_editing()

    def can_preview(self) -> bool:
        return self.is_playing() and self.can_suggest()

    def can_review(self) -> bool:
        return self.is_playing() and self.controller.activity.shows_review

    def can_retry(self) -> bool:
        return self.can_review() and self.is_after_a_move()
