"""What is shown while the user plays or studies their own game. The base class, `OwnGame`, changes the game."""

from core.model.match import Ending, EndReason
from core.translation import tr, tr_later
from desktop.features.play.texts import ending_prompt, ending_text, introduction, play_screen_text, study_text
from desktop.state.activity import Reveals, SolverNeeds
from desktop.state.own_game import OwnGame
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice

_LONGEST_TINTED_GAME = 5000  # A game of more moves is not tinted at its end, since tinting replays it.


class Play(OwnGame):
    """The user's own game as it is shown: the play screen, the solver's answers, or the ending."""

    def escape(self) -> None:
        """Do nothing, since no activity lies under the user's own game."""

    def solver_needs(self) -> SolverNeeds:
        """Ask for a whole review and a rationale, and for an analysis if the answers are shown and play goes on."""
        needs_analysis = self.reveals is Reveals.ANSWERS and not self.match.is_over
        return SolverNeeds(analysis=needs_analysis, rationale=True, whole_review=True)

    def show(self) -> Shown:
        """Return the ending if the game is over, and otherwise the turn, with the history's Undo and any pager."""
        ending = self.match.ending
        shown = self._show_ending(ending) if ending else self._show_turn()
        return shown._replace(
            can_undo=self.history.can_undo,
            can_redo=self.history.can_redo,
            pager=self.pager,
            is_finished=self.match.is_finished,
        )

    # While there is a move to make

    @property
    def _side_to_move(self) -> int:
        return self.record.position.turn or 0

    @property
    def _is_computer_waiting(self) -> bool:
        """Whether it is the computer's turn, but the computer will not move until the user lets it."""
        is_computers_turn = self.match.is_computer(self._side_to_move)
        return is_computers_turn and not self.computer.is_thinking and not self.match.is_finished

    def _show_turn(self) -> Shown:
        """Return what is shown while a side is to move. With the answers hidden, that is the play screen.

        Lessons are refused while the answers are hidden in a game that counts for the ladder.
        """
        shown = self._shown(self._turn_picture(), self._turn_text(), self._turn_prompt())
        shown = shown._replace(
            can_tint=True,
            is_busy=self.computer.is_thinking,
            is_play_screen=self.answers_are_hidden,
            introduction=introduction(self),
        )
        if self.answers_are_hidden and self.match.counts_for_ladder:
            refusal = tr_later("Lessons are off while this game counts towards your record.")
            return shown._replace(study_refusal=refusal)
        return shown._replace(study_position=self.record.position)

    def _turn_picture(self) -> Picture:
        """Return the board with the best move or any hint marked. It takes no moves while the computer thinks."""
        analysis = self.analysis
        suggestion = analysis.best_move if analysis else self.hint.move
        if not self.computer.is_thinking:
            return self._board_picture(suggestion)
        return self._board_picture(suggestion, takes_moves=False)._replace(waiting_side=self._next_side_of_a_person())

    def _next_side_of_a_person(self) -> int | None:
        """Return the side of the person whose turn comes soonest, or None if only the computer plays."""

        def turns_to_wait(side: int) -> int:
            return (side - self._side_to_move) % len(self.match.sides)

        return min(self.match.people, key=turns_to_wait, default=None)

    def _turn_text(self) -> PanelText:
        """Return the play screen's text, or with the answers shown the result, with the buttons that fit the turn."""
        urgent_choices = self._urgent_choices()
        if self.answers_are_hidden:
            return play_screen_text(self)._replace(choices=(*urgent_choices, *self._play_buttons()))
        if self.computer.is_thinking:
            return self._result_text()._replace(choices=urgent_choices)
        return study_text(self, self._result_text(), urgent_choices)

    def _urgent_choices(self) -> tuple[Choice, ...]:
        """Return the buttons that move the game on: for collecting the rest, and for letting the computer move."""
        choices = []
        if self.can_collect:
            choices.append(self.command_choice(tr("Collect the rest"), "collect", primary=True))
        if self._is_computer_waiting:
            choices.append(Choice(tr("Let it move"), self.let_computer_move, primary=not choices))
        return tuple(choices)

    def _turn_prompt(self) -> str:
        """Say what the computer is doing. The text is empty on a person's turn, when the board has its own words."""
        side = self.document.words.side_name(self._side_to_move)
        if self.computer.is_thinking:
            return tr("{side} is thinking…", side=side)
        if self._is_computer_waiting:
            return tr("The computer is waiting to move for {side}", side=side)
        return ""

    def _play_buttons(self) -> tuple[Choice, ...]:
        """Return the buttons of the play screen: Hint, Undo and Resign."""
        can_undo = self._has_a_person_moved() or bool(self.document.revisions.done)
        return (
            self.command_choice(tr("Hint"), "hint", enabled=self.can_hint),
            Choice(tr("Undo"), self.undo, enabled=can_undo),
            self.command_choice(tr("Resign"), "resign", enabled=self.match.side_that_may_resign is not None),
        )

    def _has_a_person_moved(self) -> bool:
        """Tell whether a person's side has moved before the cursor. Only the first round needs to be looked at."""
        plies_in_first_round = min(self.record.ply, len(self.document.sides))
        movers = [self.record.line.mover(ply) for ply in range(1, plies_in_first_round + 1)]
        return any(not self.match.is_computer(side) for side in movers)

    # Once the game is over

    def _show_ending(self, ending: Ending) -> Shown:
        """Return the final board and score, with the winners. A lesson would begin from the game's start."""
        text = ending_text(self, ending)
        shown = self._shown(self._ending_picture(ending), text, ending_prompt(self, ending, text.headline))
        start = self.record.start
        return shown._replace(study_position=None if start.turn is None else start, winners=ending.winners)

    def _ending_picture(self, ending: Ending) -> Picture:
        """Return the final board. If the game was played out, the taken cells are back, in their takers' colours."""
        record = self.record
        picture = self._board_picture(None, takes_moves=False)
        if ending.reason is EndReason.RESIGNED:
            return picture._replace(board=picture.board._replace(turn=None), analysis=None)
        if not 0 < record.ply <= _LONGEST_TINTED_GAME:
            return picture
        owners, _ = self.game.rules.owners_after(record.start, record.moves_to(record.ply))
        board = record.start.board()._replace(pieces={}, banked=record.position.banked, turn=None)
        return Picture(board, owners=owners, played_out=picture)
