"""The commands that every game has, whatever the features: Undo, stepping through moves, and the solver's."""

from functools import partial

from core.games.catalog import GAMES
from core.model.game import AnyGame
from core.translation import tr
from desktop.state.activity import ALL_STEPS
from desktop.workspace.commands import Command, Key
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section


class GameCommands(Feature):
    def commands(self) -> list[Command]:
        switches = [self._switch_command(game, number) for number, game in enumerate(GAMES.values(), 1)]
        return [*switches, *self._navigation_commands(), *self._annotation_commands(), *self._solver_commands()]

    def _switch_command(self, game: AnyGame, number: int) -> Command:
        """Return the command that brings a game into view, whose key is Ctrl and that number."""
        return Command(
            game.id,
            partial(self.workspace.pages.show_game, game.id),
            label=tr(game.title),
            short_label=tr(game.short_title),
            section=Section.GAMES,
            keys=[f"Ctrl+{number}"],
            is_checked=lambda: self.controller.game is game,
        )

    def _navigation_commands(self) -> list[Command]:
        """Return the commands for Undo, Redo, and going through moves, side lines and pages."""
        return [
            Command(
                "undo", self._undo, label=tr("&Undo"), section=Section.UNDO, keys=[Key.Undo], is_enabled=self._can_undo
            ),
            Command(
                "redo",
                lambda: self.controller.activity.redo(),
                label=tr("&Redo"),
                section=Section.UNDO,
                keys=[Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"],
                is_enabled=lambda: self.controller.shown.can_redo,
            ),
            Command(
                "first",
                partial(self._step, -ALL_STEPS),
                label=tr("&Start of the game"),
                section=Section.STEPS,
                keys=["Ctrl+Home"],
            ),
            Command(
                "back",
                partial(self._step, -1),
                label=tr("&Previous move"),
                section=Section.STEPS,
                keys=["PgUp", "Alt+Left"],
            ),
            Command(
                "forward",
                partial(self._step, 1),
                label=tr("&Next move"),
                section=Section.STEPS,
                keys=["PgDown", "Alt+Right"],
            ),
            Command(
                "last",
                partial(self._step, ALL_STEPS),
                label=tr("&End of the line"),
                section=Section.STEPS,
                keys=["Ctrl+End"],
            ),
            Command(
                "next line",
                partial(self._switch_line, 1),
                label=tr("Next side &line"),
                section=Section.SIDE_LINES,
                keys=["Alt+Down"],
            ),
            Command(
                "previous line",
                partial(self._switch_line, -1),
                label=tr("Previous side l&ine"),
                section=Section.SIDE_LINES,
                keys=["Alt+Up"],
            ),
            Command(
                "next page",
                partial(self._turn_page, 1),
                label=tr("N&ext in the set or file"),
                section=Section.PAGES,
                keys=["Ctrl+PgDown"],
                is_enabled=self._has_pages,
            ),
            Command(
                "previous page",
                partial(self._turn_page, -1),
                label=tr("P&revious in the set or file"),
                section=Section.PAGES,
                keys=["Ctrl+PgUp"],
                is_enabled=self._has_pages,
            ),
        ]

    def _annotation_commands(self) -> list[Command]:
        """Return the commands that comment on a move, make a line the main one, and delete moves."""
        return [
            Command(
                "comment",
                self._begin_comment,
                label=tr("&Comment on this move"),
                section=Section.ANNOTATIONS,
                keys=["Ctrl+K"],
                is_enabled=lambda: self.controller.is_playing,
                is_in_move_menu=True,
            ),
            Command(
                "promote",
                lambda: self.controller.own_game.promote(),
                label=tr("Make this the &main line"),
                section=Section.ANNOTATIONS,
                keys=["Ctrl+Up"],
                is_enabled=self._is_on_side_line,
                is_in_move_menu=True,
            ),
            Command(
                "delete",
                lambda: self.controller.own_game.delete(),
                label=tr("&Delete from this move"),
                section=Section.ANNOTATIONS,
                keys=["Ctrl+Del"],
                is_enabled=self._is_after_a_move,
                is_in_move_menu=True,
                repeats=False,  # A key that is held down would erase the whole game.
            ),
        ]

    def _solver_commands(self) -> list[Command]:
        """Return the commands that play or find the suggestion, solve, think longer and show the answers."""
        return [
            Command(
                "suggestion",
                lambda: self.controller.play_suggestion(),
                label=tr("Play the &suggested move"),
                section=Section.PLAY_SUGGESTION,
                keys=["Space"],
                is_enabled=self._has_suggestion,
            ),
            Command(
                "find",
                lambda: self.workspace.page.go_to_suggestion(),
                label=tr("&Go to the suggestion"),
                section=Section.FIND_SUGGESTION,
                keys=["Ctrl+G"],
                is_enabled=self._has_suggestion,
            ),
            Command("solve", lambda: self.controller.resume_solving()),
            Command("think longer", lambda: self.controller.think_longer()),
            Command("show answers", lambda: self.controller.show_answers(True)),
        ]

    def _undo(self) -> None:
        """Let go of anything that is held on the board, and undo in the activity in view."""
        self.workspace.page.view.let_go()
        self.controller.activity.undo()

    def _can_undo(self) -> bool:
        # Undo also ends a drag, even if there is no move to take back.
        return self.controller.shown.can_undo or self.workspace.page.view.is_holding

    def _step(self, plies: int) -> None:
        self.controller.activity.step(plies)

    def _switch_line(self, direction: int) -> None:
        """Go to the next (1) or the previous (-1) move that was tried in place of the one at the cursor."""
        activity = self.controller.activity
        line = activity.record.line
        ply = activity.record.ply
        if ply == 0:
            return
        alternatives = line.continuations(ply - 1)
        index = alternatives.index(line.owner(ply)) + direction
        activity.go_to(ply, alternatives[index % len(alternatives)])

    def _has_pages(self) -> bool:
        return self.controller.shown.pager is not None

    def _turn_page(self, direction: int) -> None:
        """Go to the next (1) or the previous (-1) puzzle of a set or case of a file, if there is one."""
        pager = self.controller.shown.pager
        turn = pager.page_turner(direction) if pager else None
        if turn:
            turn()

    def _begin_comment(self) -> None:
        """Move any notice aside, and start typing in the comment field."""
        self.workspace.notice.step_aside()  # The notice lies over the comment field.
        self.workspace.page.moves.comment.start_editing()

    def _is_on_side_line(self) -> bool:
        """Tell whether the user's own game is in view, on another line than its main one."""
        record = self.controller.activity.record
        return self.controller.is_playing and record.line is not record.main

    def _is_after_a_move(self) -> bool:
        """Tell whether the user's own game is in view, with its cursor past the start."""
        return self.controller.is_playing and self.controller.activity.record.ply > 0

    def _has_suggestion(self) -> bool:
        """Tell whether the best move is shown, outside the editor."""
        return self.controller.shows_best_move and not self.controller.is_editing
