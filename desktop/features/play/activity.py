"""Playing and studying the user's own game. This is what it shows; `OwnGame` changes it."""

from core.model.history import History
from core.model.match import Ending, Reason
from core.translation import tr, tr_later
from desktop.features.play.texts import ending_text, hint_text, study_text
from desktop.state import panel_texts
from desktop.state.activity import Context, Reveals, SolverNeeds
from desktop.state.own_game import OwnGame
from desktop.state.shown import Pager, Picture, Shown
from desktop.ui.choice import Choice

_LONGEST_TINTED = 5000  # moves. Tinting replays the game


class Play(OwnGame):
    def __init__(self, context: Context, history: History, pager: Pager | None) -> None:
        super().__init__(context, history)
        self._pager = pager

    def escape(self) -> None:
        """There is nothing under the game to go back to."""

    # What it wants shown

    def solver_needs(self) -> SolverNeeds:
        return SolverNeeds(self.reveals is Reveals.ANSWERS and not self.match.is_over, contrast=True, whole_review=True)

    def show(self) -> Shown:
        history = self.history
        ending = self.match.ending
        shown = self._show_ending(ending) if ending else self._show_turn(self.record.position.turn or 0)
        return shown._replace(
            can_undo=history.can_undo,
            can_redo=history.can_redo,
            pager=self._pager,
            is_finished=self.match.is_finished,
        )

    def _show_turn(self, turn: int) -> Shown:
        is_thinking, is_play_screen, side = (
            self.computer.thinking,
            self.answers_are_hidden,
            self.document.words.side(turn),
        )
        urgent = [self.command_choice(tr("Collect the rest"), "collect", primary=True)] if self.can_collect else []
        prompt = tr("The computer is thinking for {side}…", side=side) if is_thinking else ""
        if self.match.is_computer(turn) and not is_thinking and not self.match.is_finished:
            urgent.append(Choice(tr("Let it move"), self.let_computer_move, primary=not urgent))
            prompt = tr("The computer is waiting to move for {side}", side=side)
        if is_play_screen:
            report = hint_text(self, self.hint)._replace(choices=tuple(urgent))
        elif is_thinking:
            report = self._result_text()._replace(choices=tuple(urgent))
        else:
            report = study_text(self, self._result_text(), urgent)
        picture = self._board_picture(self.analysis.best_move if self.analysis else self.hint.move, not is_thinking)
        if is_thinking:
            picture = picture._replace(waiting_side=self._next_person(turn))
        shown = self._shown(picture, report, prompt)._replace(can_tint=True, is_busy=is_thinking)
        if is_play_screen and self.match.counts:
            shown = shown._replace(
                study_refusal=tr_later("Lessons are off while this game counts towards your record.")
            )
        else:
            shown = shown._replace(study_position=self.record.position)
        return shown._replace(play_buttons=self._play_buttons()) if is_play_screen else shown

    def _next_person(self, turn: int) -> int | None:
        people = self.match.people
        return min(people, key=lambda side: (side - turn) % len(self.match.sides), default=None)

    def _play_buttons(self) -> tuple[Choice, ...]:
        line, first_round = self.record.line, range(1, min(self.record.ply, len(self.document.sides)) + 1)
        has_moved = any(not self.match.is_computer(line.mover(ply)) for ply in first_round)
        return (
            self.command_choice(tr("Hint"), "hint", enabled=self.can_hint),
            Choice(tr("Undo"), self.undo, enabled=has_moved or bool(self.document.revisions.done)),
            self.command_choice(tr("Resign"), "resign", enabled=self.match.may_resign is not None),
        )

    def _show_ending(self, ending: Ending) -> Shown:
        record, picture = self.record, self._board_picture(None, takes_moves=False)
        if ending.reason is Reason.RESIGNED:
            picture = picture._replace(board=picture.board._replace(turn=None), analysis=None)
        elif 0 < record.ply <= _LONGEST_TINTED:  # the taken tiles come back, in the colour of who took them
            owners, _ = self.game.rules.takings(record.start, record.moves_to(record.ply))
            board = record.start.board()._replace(pieces={}, banked=record.position.banked, turn=None)
            picture = Picture(board, owners=owners)
        report = ending_text(self, ending, panel_texts.game_over_text(self.document, record))
        shown = self._shown(picture, report, tr("Game over. {result}.", result=report.headline))
        return shown._replace(
            study_position=None if record.start.turn is None else record.start, winners=ending.winners
        )
