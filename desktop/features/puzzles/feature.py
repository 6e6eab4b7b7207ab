"""The commands that begin puzzles, and what the feature listens for."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from core.games.catalog import GAMES
from core.model.document import Document
from core.model.game import AnyGame
from core.translation import tr
from desktop.panels.activity_panels import FullPagePanel, PanelContext, PanelMaker
from desktop.state.controller import Controller
from desktop.workspace.commands import Command
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section
from desktop.workspace.workspace import Workspace

if TYPE_CHECKING:
    from core.files.puzzle_set import PuzzleSet
    from desktop.features.puzzles.practice import Practice
    from desktop.features.puzzles.sets import PuzzleSets


class PuzzlesFeature(Feature):
    """The feature with the Practise page, puzzles, sets and tutorials. It also stores reviewed games' mistakes."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._last_controller: Controller | None = None
        workspace.pages.switched.connect(self._on_game_switched)
        workspace.opener.set_opened.connect(self._on_set_opened)
        for controller in workspace.controllers:
            controller.reviewed.connect(self._store_mistakes)

    def commands(self) -> list[Command]:
        tutorials = [Command(f"learn {game.id}", partial(self._begin_tutorial, game)) for game in GAMES.values()]
        return [
            Command(
                "practise",
                self._open_page,
                label=tr("&Practise"),
                section=Section.PRACTISE,
                keys=["Ctrl+Shift+U"],
                is_enabled=self._is_not_editing,
                is_checked=lambda: self.controller.activity.is_hub,
            ),
            Command(
                "puzzle",
                self._next_puzzle,
                label=tr("Next puzzle"),
                section=Section.PRACTISE_KEYS,
                keys=["Ctrl+U"],
                is_enabled=self._is_not_editing,
            ),
            Command(
                "my mistakes",
                lambda: self._practice.start_round(),
                label=tr("Practise my mistakes"),
                section=Section.PRACTISE_KEYS,
                keys=["Ctrl+Shift+M"],
                is_enabled=self._is_not_editing,
            ),
            Command(
                "make set",
                lambda: self._sets.ask_and_make_set(),
                label=tr("&New puzzle set…"),
                section=Section.PUZZLE_SETS,
            ),
            Command(
                "add to set",
                lambda: self._sets.add_position_in_view(),
                label=tr("&Add this position to a set…"),
                section=Section.PUZZLE_SETS,
                is_enabled=self._has_move_to_find,
            ),
            *tutorials,
        ]

    def panel_makers(self) -> dict[str, PanelMaker]:
        return {"practise": _make_panel}

    def _is_not_editing(self) -> bool:
        return not self.controller.is_editing

    def _has_move_to_find(self) -> bool:
        """Tell whether a board is in view, and is a possible position whose game is not over."""
        activity = self.controller.activity
        position = activity.position if activity.shows_a_game else None
        return position is not None and position.turn is not None

    def _next_puzzle(self) -> None:
        from desktop.features.puzzles import puzzle

        puzzle.begin_next_puzzle(self.controller.activity)

    def _open_page(self) -> None:
        """Show the Practise page of the game in view from its top, with Enter on today's puzzle."""
        from desktop.features.puzzles.page.activity import PractisePage

        self.workspace.notice.hide_if_temporary()
        self.controller.begin(PractisePage(self.controller.own_game))
        self.workspace.page.setFocus()

    def _on_game_switched(self) -> None:
        """Take an open Practise page along to the game that has come into view, unless something is open there."""
        left_controller = self._last_controller
        self._last_controller = self.controller
        if left_controller is None or left_controller is self.controller or not left_controller.activity.is_hub:
            return
        left_controller.back_to_game()
        if self.controller.is_playing:
            self._open_page()

    def _begin_tutorial(self, game: AnyGame) -> None:
        """Hide any notice, and open a game's tutorial."""
        from desktop.features.puzzles.tutorial import Tutorial

        self.workspace.notice.hide()
        Tutorial(self.workspace, game).open_next_step()

    def _on_set_opened(self, puzzles: "PuzzleSet", path: str | None) -> None:
        """Begin solving a set that has been read, and add its file, if it has one, to the recent files."""
        self._sets.begin_solving(puzzles, path)
        if path:
            self.workspace.preferences.add_recent_file(path)

    def _store_mistakes(self, document: Document) -> None:
        """Write a reviewed game's mistakes to disk, for practising them later."""
        from desktop.features.puzzles import stored_mistakes

        stored_mistakes.store(document)

    @cached_property
    def _sets(self) -> "PuzzleSets":
        from desktop.features.puzzles.sets import PuzzleSets

        return PuzzleSets(self.workspace)

    @cached_property
    def _practice(self) -> "Practice":
        from desktop.features.puzzles.practice import Practice

        return Practice(self.workspace)


def _make_panel(context: PanelContext) -> FullPagePanel:
    from desktop.features.puzzles.page.activity import PractisePage
    from desktop.features.puzzles.page.panel import PractisePanel

    page = context.controller.activity
    assert isinstance(page, PractisePage)
    return PractisePanel(page, lists_games="games" in context.controller.command_ids)
