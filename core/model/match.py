"""How a game is played: who sits where, who has moved, what help was taken, and how it ends."""

import os
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from core.model.game import AnyGame
from core.model.position import BySide, has_two_sides
from core.model.record import Line, Record
from core.model.seating import HUMAN, Seating

# A side's credit says who has moved for it. It is HUMAN, a level's id, or one of these.
HELPED = "helped"  # a person, in a game with a hint, a take-back or the answers shown
MIXED = "mixed"  # several players in turn
NOBODY_YET = ""

_ID_BYTES = 4
MATCH_IDS = range(1, 256**_ID_BYTES)
_SHORTEST_OPENING = 4  # plies


class AnswerRule(Enum):
    """The rule for whether a game's answers are in view."""

    BY_PREFERENCE = auto()  # The game was not dealt to be played, so the user's preference decides.
    HIDDEN = auto()
    SHOWN = auto()


class EndReason(Enum):
    """The reason why a game ended."""

    PLAYED_OUT = auto()
    RESIGNED = auto()


class Ending(NamedTuple):
    """How a game ended. Only a game that is over has one, and only an Ending goes into the list of finished games."""

    reason: EndReason
    winners: tuple[int, ...]  # empty for a draw between two sides
    totals: BySide
    resigned: tuple[int, ...]  # the sides that resigned
    players: tuple[str, ...]  # for each side a level, HUMAN, HELPED or MIXED


class Match:
    """The players, the help and the ending of one game. The state is private, and changes only through methods."""

    def __init__(self, game: AnyGame, record: Record) -> None:
        self._game = game
        self._record = record
        self.sides = range(len(record.start.banked))
        self._id = max(int.from_bytes(os.urandom(_ID_BYTES)), MATCH_IDS.start)
        self._seating = Seating.of(*(HUMAN for _ in self.sides))
        self._answer_rule = AnswerRule.BY_PREFERENCE
        self._resigned: tuple[int, ...] = ()
        self._is_helped = False
        self._has_ended_here = False
        self._listed_as: str | None = None
        # Moves that were made elsewhere count as a person's, and so does a position that was set up.
        movers = b"".join(line.movers for line in record.lines())
        is_set_up = not game.rules.is_ordinary_start(record.start)
        self._played_by = [HUMAN if is_set_up or side in movers else NOBODY_YET for side in self.sides]
        self._was_opened_finished = self._is_main_line_over

    # Who plays

    @property
    def id(self) -> int:
        """A random number that identifies the match. The copies of a game that was saved midway share it."""
        return self._id

    @property
    def seating(self) -> Seating:
        return self._seating

    @property
    def resigned(self) -> tuple[int, ...]:
        """The sides that have resigned, in the order in which they did.

        With two sides a resignation ends the main line. With more, the computer stands in.
        """
        return self._resigned

    @property
    def is_played_to_win(self) -> bool:
        """Whether somebody plays to win, and does not only try moves out."""
        has_own_answer_rule = self._answer_rule is not AnswerRule.BY_PREFERENCE
        return has_own_answer_rule or bool(self._seating.levels) or bool(self._resigned)

    def player(self, side: int) -> str:
        """Return who moves for a side: HUMAN or a level's id.

        With three or four sides, the computer stands in for a side that has resigned.
        """
        if side in self._resigned and not self._has_two_sides:
            return self._stand_in_level()
        return self._seating.players[side]

    def _stand_in_level(self) -> str:
        """Return the strongest level that is seated, or the game's first level if none is."""
        for level in reversed(list(self._game.levels)):
            if level in self._seating.levels:
                return level
        return self._game.first_level

    def is_computer(self, side: int | None) -> bool:
        """Return whether the computer moves for `side`. None, the turn of a game that is over, gives False."""
        return side is not None and self.player(side) != HUMAN

    @property
    def people(self) -> list[int]:
        """The sides that a person moves for."""
        return [side for side in self.sides if not self.is_computer(side)]

    @property
    def _has_two_sides(self) -> bool:
        return has_two_sides(self._record.start)

    # Help, and whether the game counts

    @property
    def answer_rule(self) -> AnswerRule:
        """The rule for whether this game's answers are in view."""
        return self._answer_rule

    @property
    def is_helped(self) -> bool:
        """Whether a person has had a hint, a take-back, a lesson or a look at the answers."""
        return self._is_helped

    @property
    def played_by(self) -> list[str]:
        """The player who has moved for each side so far: a level, HUMAN, MIXED or NOBODY_YET."""
        return self._played_by.copy()

    @property
    def credits(self) -> list[str]:
        """The player who has moved for each side so far, with HELPED for each person if help was taken."""
        credits = self.played_by
        if not self._is_helped:
            return credits
        for side in self.sides:
            player = credits[side] or self._seating.players[side]
            if player == HUMAN:
                credits[side] = HELPED
        return credits

    def _credits_or_players(self) -> list[str]:
        """Return each side's credit, or for a side that has not moved yet the player who will move for it."""
        return [credit or self.player(side) for side, credit in enumerate(self.credits)]

    @property
    def counts_for_ladder(self) -> bool:
        """Whether the game counts towards the user's record: so far, one person has played one level without help."""
        return self._seating.is_duel and tuple(self._credits_or_players()) == self._seating.players

    @property
    def is_at_stake(self) -> bool:
        """Whether the game counts on the ladder, and is under way and past its opening, so that leaving it loses it.

        The opening lasts until every piece is placed, and for at least two moves of each side.
        """
        if not self.counts_for_ladder or self._seating.levels[0] not in self._game.levels:
            return False
        if self._is_main_line_over or self._listed_as:
            return False
        main = self._record.main
        return main.end >= _SHORTEST_OPENING and not any(self._game.rules.unplaced(main.position(main.end)))

    # The end

    def ending_at(self, line: Line, ply: int) -> Ending | None:
        """Return how the game ends at `ply` on `line`, or None if it goes on from there."""
        position = self._record.position if self._is_cursor_at(line, ply) else line.position(ply)
        if self._is_resigned_at(line, ply):
            winners = tuple(side for side in self.sides if side not in self._resigned)
            return Ending(EndReason.RESIGNED, winners, position.banked, self._resigned, self._final_players())
        if position.turn is not None:
            return None
        winners = tuple(self._game.rules.final_outcome(position).winners)
        resigned = () if self._has_two_sides else self._resigned
        return Ending(EndReason.PLAYED_OUT, winners, position.banked, resigned, self._final_players())

    @property
    def ending(self) -> Ending | None:
        """The ending at the cursor, or None if the game goes on from there."""
        return self.ending_at(self._record.line, self._record.ply)

    @property
    def is_over(self) -> bool:
        """Whether the game is over at the cursor."""
        return self._record.position.turn is None or self._is_resigned_at(self._record.line, self._record.ply)

    @property
    def is_finished(self) -> bool:
        """Whether the line in view comes to an ending, wherever the cursor is on it."""
        return self._comes_to_an_ending(self._record.line)

    @property
    def has_ended_here(self) -> bool:
        """Whether a move or a resignation in Floe ended the game. It is False for a game that was opened finished."""
        return self._has_ended_here

    @property
    def ending_to_list(self) -> Ending | None:
        """The ending at the cursor, if the game belongs in the list of finished games and is not there yet."""
        if self._has_ended_here and self._listed_as is None:
            return self.ending
        return None

    @property
    def listed_as(self) -> str | None:
        """The game's name in the list of finished games, which holds its first ending. None if it is not listed."""
        return self._listed_as

    @property
    def side_that_may_resign(self) -> int | None:
        """The side that Resign would give up for: the person to move, or else the only person.

        None if there is no such side, or if the game has not begun or is finished.
        """
        has_begun = self._record.line.end > 0
        if self.is_finished or not has_begun:
            return None
        people = self.people
        turn = self._record.position.turn
        if turn in people:
            return turn
        return people[0] if len(people) == 1 else None

    def _final_players(self) -> tuple[str, ...]:
        """Return who is named for each side in an Ending. A person who resigned is named, and not the stand-in."""
        players = self._credits_or_players()
        if not self._has_two_sides:
            for side in self._resigned:
                players[side] = HELPED if self._is_helped else HUMAN
        return tuple(players)

    @property
    def _is_main_line_over(self) -> bool:
        """Whether the main line is played out, or ends in a resignation."""
        return self._comes_to_an_ending(self._record.main)

    def _comes_to_an_ending(self, line: Line) -> bool:
        """Return whether the game is over after the last move of `line`."""
        return self._is_resigned_at(line, line.end) or line.position(line.end).turn is None

    def _is_cursor_at(self, line: Line, ply: int) -> bool:
        return line is self._record.line and ply == self._record.ply

    def _is_resigned_at(self, line: Line, ply: int) -> bool:
        """Return whether a resignation ends the game at `ply` on `line`. Only one between two sides ends a game."""
        if not self._resigned or not self._has_two_sides:
            return False
        main = self._record.main
        return ply == main.end and line.owner(ply) is main

    # Seating the players

    def begin(self, seating: Seating) -> None:
        """Seat the players for a game that is played to win, and hide the answers."""
        self._seating = seating
        self._answer_rule = AnswerRule.HIDDEN

    def seat(self, seating: Seating) -> None:
        """Change who plays from here on. With three or four sides, whoever had resigned plays again."""
        self._seating = seating
        if not self._has_two_sides:
            self._resigned = ()

    def copy_seating_from(self, other: "Match") -> None:
        """Copy the seating and the rule for answers from another match, which may have more or fewer sides."""
        self._seating = other.seating.resized(len(self.sides))
        self._answer_rule = other.answer_rule

    # Playing

    def play(self, move: str, player: str) -> bool:
        """Make a move at the cursor on behalf of `player`, and return whether the move is new to the record.

        A new move off the main line is a take-back, and so counts as help. In an unfinished game with hidden answers,
        its line becomes the main line.
        """
        record = self._record
        side = record.position.turn or 0
        is_contest_under_way = self._is_contest_under_way
        is_new = record.play(move)
        if not is_new:
            return False
        self._credit_move(side, player)
        if record.line is not record.main:
            self._is_helped = True
            if is_contest_under_way:
                record.promote()  # The moves that were taken back become the side line.
        if record.line is record.main:
            self._drop_two_sided_resignation()
        self._note_if_ended()
        return True

    @property
    def _is_contest_under_way(self) -> bool:
        """Whether the answers are hidden, and neither the line in view nor the main line has come to an ending."""
        return self._answer_rule is AnswerRule.HIDDEN and not self.is_finished and not self._is_main_line_over

    def collect_rest(self, rest: Line) -> None:
        """Play the game out from the cursor with `rest`, the moves that Floe has found for every side."""
        self._record.append(rest)
        self._note_if_ended()

    def resign(self, side: int) -> None:
        """Give up for `side`. With two sides, the line in view becomes the main line, and ends at its last move."""
        if self._has_two_sides:
            self.promote()
            self._record.go_to(self._record.main.end)
        self._resigned = (*self._resigned, side)
        self._note_if_ended()

    def withdraw_resignation(self) -> None:
        """Take the latest resignation back, which counts as help. If it had ended the game, hide the answers again."""
        self._resigned = self._resigned[:-1]
        self._is_helped = True
        if self._has_two_sides and self._answer_rule is AnswerRule.SHOWN:
            self._answer_rule = AnswerRule.HIDDEN

    def take_help(self) -> None:
        """Note that a person has had a hint, a take-back, a lesson or a look at the answers."""
        self._is_helped = True

    def show_answers(self, are_shown: bool) -> None:
        """Show or hide this game's answers, whatever the user's preference is."""
        self._answer_rule = AnswerRule.SHOWN if are_shown else AnswerRule.HIDDEN

    def note_listed(self, name: str) -> None:
        """Note that the game is in the list of finished games under `name`."""
        self._listed_as = name

    def _credit_move(self, side: int, player: str) -> None:
        """Note that `player` has moved for `side`. If another player moved for it before, the side is MIXED."""
        earlier_player = self._played_by[side] or player
        self._played_by[side] = player if player == earlier_player else MIXED

    def _note_if_ended(self) -> None:
        """Note that the game has ended in Floe, and show its hidden answers, if it is over at the cursor."""
        if not self.is_over:
            return
        if not self._was_opened_finished:
            self._has_ended_here = True
        if self._answer_rule is AnswerRule.HIDDEN:
            self._answer_rule = AnswerRule.SHOWN

    # Changing the tree of moves

    def promote(self) -> None:
        """Make the line in view the main line."""
        self._record.promote()
        self._drop_two_sided_resignation()

    def delete(self) -> None:
        """Delete the move at the cursor and all that follows it. Deleting counts as help."""
        record = self._record
        if record.line.owner(record.ply) is record.main:
            self._drop_two_sided_resignation()
        self._is_helped = True
        record.delete()

    def bring_back_resignation(self, sides: tuple[int, ...]) -> None:
        """Put back the resignation, or the lack of one, that went with a main line which Undo or Redo has restored."""
        if self._has_two_sides:  # With more sides, a resignation does not belong to a line.
            self._resigned = sides

    def _drop_two_sided_resignation(self) -> None:
        """Forget a resignation between two sides, because it belonged to the end of a main line that has changed."""
        if self._has_two_sides:
            self._resigned = ()

    # Restoring what was stored

    def restore_id(self, match_id: int) -> None:
        self._id = match_id

    def restore_resignations(self, sides: Sequence[int]) -> None:
        """Set the sides that have resigned, from a file. If the game is then over, it counts as opened finished."""
        self._resigned = tuple(sides)
        self._was_opened_finished = self._is_main_line_over

    def restore_credits(self, credits: Sequence[str]) -> None:
        """Take over who has moved for each side, and whether with help, from stored `credits`.

        The credits of a game that is over are ignored, because that game could otherwise count twice.
        """
        if self._is_main_line_over:
            return
        self._played_by = [HUMAN if credit == HELPED else credit for credit in credits]
        self._is_helped = HELPED in credits

    def restore_own_ending(self) -> None:
        """Note that the game was ended in Floe, before this launch."""
        self._has_ended_here = True
