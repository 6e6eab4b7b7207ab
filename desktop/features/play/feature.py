"""The commands for games that are played to win: starting one, seating its players, hints and resigning."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from core.games.catalog import GAMES
from core.model.game import RowGame
from core.translation import tr
from desktop.state.controller import Controller
from desktop.ui.widgets import ask
from desktop.workspace.commands import Command, Key
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section
from desktop.workspace.workspace import Workspace

if TYPE_CHECKING:
    from desktop.features.play.new_games import NewGames


class PlayFeature(Feature):
    """The feature for starting games, changing players, hints, resigning and the closing celebration."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        for controller in workspace.controllers:
            controller.decided.connect(partial(self._celebrate, controller))

    def commands(self) -> list[Command]:
        return [
            Command(
                "new",
                lambda: self._new_games.ask_and_start(),
                label=tr("&New game…"),
                section=Section.NEW,
                keys=[Key.New],
            ),
            Command(
                "hint",
                lambda: self.controller.own_game.give_hint(),
                label=tr("H&int"),
                section=Section.MATCH,
                keys=["Ctrl+H"],
                is_enabled=lambda: self.controller.is_playing and self.controller.own_game.can_hint,
            ),
            Command(
                "collect",
                lambda: self.controller.own_game.collect_rest(),
                label=tr("&Collect the rest"),
                section=Section.MATCH,
                keys=["Ctrl+Return"],
                is_enabled=lambda: self.controller.is_playing and self.controller.own_game.can_collect,
            ),
            Command(
                "resign",
                self._ask_and_resign,
                label=tr("&Resign…"),
                section=Section.MATCH,
                keys=["Ctrl+Shift+R"],
                is_enabled=self._can_resign,
            ),
            Command(
                "players",
                self._change_players,
                label=tr("&Players…"),
                section=Section.PLAYERS,
                keys=["Ctrl+Shift+P"],
                is_enabled=lambda: self.controller.is_playing,
            ),
            Command(
                "greedy",
                lambda: self._new_games.start_against_greedy(),
                label=tr("&Play against Greedy"),
                section=Section.TEACHING_GAMES,
            ),
            Command("play the computer", lambda: self._new_games.ask_and_start(seats_computer=True)),
            Command("another game", lambda: self._list_game_then(self._new_games.ask_and_start)),
            Command("rematch", lambda: self._list_game_then(self._new_games.start_rematch)),
            Command("offered level", lambda: self._list_game_then(self._new_games.start_against_offered_level)),
            Command("next level", lambda: self._new_games.start_against_next_level()),
            *self._level_commands(),
        ]

    def _level_commands(self) -> list[Command]:
        """Return a command for each level of any game, which starts a game against it."""
        level_ids = dict.fromkeys(level_id for game in GAMES.values() for level_id in game.levels)
        return [Command(f"level {level_id}", partial(self._play_level, level_id)) for level_id in level_ids]

    def _play_level(self, level_id: str) -> None:
        self._new_games.start_against_level(level_id)

    @cached_property
    def _new_games(self) -> "NewGames":
        from desktop.features.play.new_games import NewGames

        return NewGames(self.workspace)

    def _list_game_then(self, start_next_game: Callable[[], None]) -> None:
        """Put an ended game that has no file among the finished games, and then call `start_next_game`.

        A listed game counts as saved, so the user is not asked about it.
        """
        own_game = self.controller.own_game
        if own_game.document.unsaved and not own_game.document.file.path:
            own_game.list_if_ended()
        start_next_game()

    def _change_players(self) -> None:
        """Show the Players dialog while the computer is held, and seat the players that the user chooses."""
        from desktop.features.play.seats import PlayersDialog

        own_game = self.controller.own_game
        dialog = PlayersDialog(self.workspace.window, own_game.document, self.workspace.page.scene.artist.styles)
        with own_game.computer.held():
            if dialog.run():
                own_game.set_seating(dialog.seats.seating)

    def _can_resign(self) -> bool:
        """Tell whether a side may resign the own game in view, which must be played to win or hide its answers."""
        own_game = self.controller.own_game
        is_played_to_win = own_game.answers_are_hidden or own_game.match.is_played_to_win
        return self.controller.is_playing and is_played_to_win and own_game.match.side_that_may_resign is not None

    def _ask_and_resign(self) -> None:
        """Ask the user to confirm, while the computer is held, and then resign for the side that may do so."""
        own_game = self.controller.own_game
        side = own_game.match.side_that_may_resign
        if side is None:
            return
        question = tr("Resign for {side}?", side=own_game.document.words.side_name(side))
        if len(own_game.document.sides) == 2:
            detail = tr("That ends the game, as a loss.")
        else:
            detail = tr("The computer will take the seat and play on.")
        with own_game.computer.held():
            answer = ask(self.workspace.window, question, detail, [tr("&Resign"), tr("&Keep playing")], default=1)
            if answer == 0:
                own_game.resign(side)

    def _celebrate(self, controller: Controller) -> None:
        """Celebrate the end of that controller's game, if its page is in view and animations are on."""
        page = self.workspace.page
        if not (page.controller is controller and controller.is_playing and page.scene.is_animated):
            return
        from desktop.features.play.celebration import Celebration
        from desktop.features.play.podium import Podium

        if not isinstance(controller.game, RowGame):
            Podium(page)
        elif any(seat.is_cheered for seat in page.scene.picture.seats):
            Celebration(page, over=page.view)
