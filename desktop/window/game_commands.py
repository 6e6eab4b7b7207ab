"""What the menus do to the game in view, and when they can. Each loads its own modules, to keep start-up short."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from core.model.game import AnyGame
from core.translation import tr
from desktop.games.catalog import parts_of
from desktop.page.pages import Pages
from desktop.panels.notice import Notice
from desktop.state.activity import Request, Reveals
from desktop.state.controller import Controller
from desktop.ui import theme
from desktop.ui.choice import Choice
from desktop.window.file_commands import FileCommands
from desktop.window.main_window import MainWindow

if TYPE_CHECKING:
    from desktop.features.puzzles.practice import Practice
    from desktop.features.puzzles.sets import SetCommands

_LONGEST_FOR_GREED = 5000  # each move of the greedy line takes a solve


class GameCommands:
    def __init__(self, window: MainWindow, pages: Pages, notice: Notice, files: FileCommands) -> None:
        self._window, self._pages, self._notice, self._files = window, pages, notice, files

    @property
    def controller(self) -> Controller:
        return self._pages.controller

    def undo(self) -> None:
        self._pages.page.view.let_go()
        self.controller.activity.undo()

    def redo(self) -> None:
        self.controller.activity.redo()

    def promote(self) -> None:
        self.controller.home.promote()

    def comment(self) -> None:
        self._notice.step_aside()  # it lies over the field
        self._pages.page.moves.comment.begin()

    def request(self, request: Request) -> None:
        self.controller.grant(request)

    def zoom(self, factor: float | None) -> None:
        self._pages.page.view.zoom(factor)

    def step(self, plies: int) -> None:
        self.controller.activity.step(plies)

    def switch_line(self, step: int) -> None:
        """To another move that was tried in place of the one at the cursor."""
        activity = self.controller.activity
        line, ply = activity.record.line, activity.record.ply
        if ply:
            lines = line.continuations(ply - 1)
            activity.go(ply, lines[(lines.index(line.owner(ply)) + step) % len(lines)])

    def delete_moves(self) -> None:
        self.controller.home.delete()

    @cached_property
    def sets(self) -> "SetCommands":
        from desktop.features.puzzles.sets import SetCommands

        return SetCommands(self._window, self._pages, self._notice, self._files)

    @cached_property
    def practice(self) -> "Practice":
        from desktop.features.puzzles.practice import Practice

        return Practice(self._pages, self._notice, self.sets.show)

    def toggle_answers(self) -> None:
        self.controller.show_answers(self.controller.home.reveals is not Reveals.ANSWERS)

    def turn_page(self, heading: int) -> None:
        if (pager := self.controller.shown.pager) and (turn := pager.turn(heading)):
            turn()

    def toggle_full_screen(self) -> None:
        """With everything as large as the smallest window's layout allows, for a projector."""
        window, screen = self._window, self._window.screen().size()
        theme.magnify(1 if window.isFullScreen() else max(1, min(screen.width() / 1100, screen.height() / 640, 2.5)))
        self._pages.rebuild()
        window.toggle_full_screen()

    def next_puzzle(self) -> None:
        from desktop.features.puzzles import puzzle

        puzzle.begin_next(self.controller.activity)

    def choose_puzzle(self) -> None:
        from desktop.features.puzzles.puzzle_dialog import PuzzleDialog

        PuzzleDialog(self._window, self.controller.activity).run()

    def rules(self) -> None:
        from desktop.features.help.pages import show_rules

        game, parts = self.controller.game, self._pages.page.parts
        sample = [Choice(tr("Open an example"), self._files.open_sample)] if game.dealer.sample else []
        learn = Choice(tr("Learn it in five minutes"), partial(self.learn, game), primary=True)
        show_rules(self._window, parts.scene(game), parts.rules(), [learn, *sample])

    def learn(self, game: AnyGame) -> None:
        from desktop.features.puzzles.tutorial import Tutorial

        self._notice.hide()
        Tutorial(game, parts_of(game).tutorial, self.sets.show).show(0)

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
        return self.controller.shown.can_undo or self._pages.page.view.is_holding

    def can_redo(self) -> bool:
        return self.controller.shown.can_redo

    def _shows_answers(self) -> bool:
        controller = self.controller
        return controller.activity.reveals is Reveals.ANSWERS and controller.shown.picture.board.turn is not None

    def can_suggest(self) -> bool:
        return self._shows_answers() and self.is_not_editing()

    def can_preview(self) -> bool:
        return self.is_playing() and self.can_suggest()

    def can_retry(self) -> bool:
        return self.controller.shows_review and self.controller.activity.record.ply > 0

    def can_hint(self) -> bool:
        return self.is_playing() and self.controller.home.can_hint

    def can_resign(self) -> bool:
        home = self.controller.home
        is_played = home.is_at_table or home.match.is_played
        return self.is_playing() and is_played and home.match.may_resign is not None

    def can_collect(self) -> bool:
        return self.is_playing() and self.controller.home.can_collect

    def can_ask_for_lesson(self) -> bool:
        """Also where it is refused, so that the user is told why."""
        return bool(self.controller.shown.lesson or self.controller.shown.why_no_lesson)

    def can_compare_greed(self) -> bool:
        return self.can_ask_for_lesson() and len(self.controller.shown.picture.board.deal) <= _LONGEST_FOR_GREED

    def can_show_table(self) -> bool:
        return self.can_ask_for_lesson() and self.controller.game.run_table is not None

    def can_show_owners(self) -> bool:
        return self._shows_answers() and self.controller.shown.can_tint

    def can_zoom(self, factor: float | None) -> bool:
        return not self._pages.page.lesson and self._pages.page.scene.geometry.can_zoom(factor)

    def can_add_to_set(self) -> bool:
        position = self.controller.activity.position
        return position is not None and position.turn is not None
