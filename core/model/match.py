"""How a game is played: who sits where, who has moved, what help was taken, and how it ends."""

import os
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from core.model.game import AnyGame
from core.model.position import BySide, has_two_sides
from core.model.record import Line, Record
from core.model.seating import HUMAN, Seating

# Who played a side, besides HUMAN and the levels.
HELPED = "helped"  # a person, in a game with a hint, a take-back or the answers shown
MIXED = "mixed"  # several in turn
NOBODY_YET = ""
MATCH_IDS = range(1, 1 << 32)


class AnswerRule(Enum):
    """Whether the answers of a game are in view."""

    BY_PREFERENCE = auto()  # it was not dealt to be played
    HIDDEN = auto()
    SHOWN = auto()


class Reason(Enum):
    PLAYED_OUT = auto()
    RESIGNED = auto()


class Ending(NamedTuple):
    """How a game ended. Only a game that is over has one, and only an Ending goes into the list of finished games."""

    reason: Reason
    winners: tuple[int, ...]  # a draw between two has none
    totals: BySide
    resigned: tuple[int, ...]
    players: tuple[str, ...]  # for each side a level, HUMAN, HELPED or MIXED


class Match:
    """Its state is private, and changes only through the steps below."""

    def __init__(self, game: AnyGame, record: Record) -> None:
        self._game = game
        self._record = record
        self.sides = range(len(record.start.banked))
        self._id = int.from_bytes(os.urandom(4)) or 1
        self._seating = Seating.of(*(HUMAN for _ in self.sides))
        self._answers = AnswerRule.BY_PREFERENCE
        self._resigned: tuple[int, ...] = ()
        self._is_helped = False
        self._has_ended_here = False
        self._listed_as: str | None = None
        # Moves that were made elsewhere count as a person's, and so does a position that was set up.
        movers = b"".join(line.movers for line in record.lines())
        is_set_up = not game.rules.is_ordinary_start(record.start)
        self._played_by = [HUMAN if is_set_up or side in movers else NOBODY_YET for side in self.sides]
        self._came_finished = self._is_main_line_over

    # Who plays

    @property
    def id(self) -> int:
        """The copies of a game that was saved midway share it."""
        return self._id

    @property
    def seating(self) -> Seating:
        return self._seating

    @property
    def resigned(self) -> tuple[int, ...]:
        """With two sides a resignation ends the main line. With more, the computer stands in."""
        return self._resigned

    @property
    def is_played(self) -> bool:
        """Whether somebody plays to win, and does not only try moves out."""
        return self._answers is not AnswerRule.BY_PREFERENCE or bool(self._seating.levels or self._resigned)

    def player(self, side: int) -> str:
        """Return who moves for a side. The strongest level at the table stands in for one who has resigned."""
        if side not in self._resigned or self._is_for_two:
            return self._seating.players[side]
        seated = set(map(self._game.current_id, self._seating.levels))
        strongest_first = reversed(list(self._game.levels))
        return next((level for level in strongest_first if level in seated), self._game.first_level)

    def is_computer(self, side: int | None) -> bool:
        return side is not None and self.player(side) != HUMAN

    @property
    def people(self) -> list[int]:
        return [side for side in self.sides if not self.is_computer(side)]

    @property
    def _is_for_two(self) -> bool:
        return has_two_sides(self._record.start)

    # Help, and whether it counts

    @property
    def answers(self) -> AnswerRule:
        return self._answers

    @property
    def is_helped(self) -> bool:
        return self._is_helped

    @property
    def played_by(self) -> list[str]:
        """Who has moved for each side so far: a level, HUMAN, MIXED or NOBODY_YET."""
        return self._played_by.copy()

    @property
    def credits(self) -> list[str]:
        """The same as `played_by`, but with HELPED for each person in a game that was helped."""
        credits = self.played_by
        for side in self.sides:
            if self._is_helped and (credits[side] or self._seating.players[side]) == HUMAN:
                credits[side] = HELPED
        return credits

    @property
    def counts(self) -> bool:
        """Whether it is so far an unaided game against one level."""
        current_id = self._game.current_id
        played = [current_id(credit or self.player(side)) for side, credit in enumerate(self.credits)]
        return self._seating.is_duel and played == list(map(current_id, self._seating.players))

    # The end

    def ending_at(self, line: Line, ply: int) -> Ending | None:
        """Return how the game ends there, or None if it goes on."""
        position = self._record.position if self._is_cursor(line, ply) else line.position(ply)
        if self._is_resigned_at(line, ply):
            winners = tuple(side for side in self.sides if side not in self._resigned)
            return Ending(Reason.RESIGNED, winners, position.banked, self._resigned, self._final_players)
        if position.turn is not None:
            return None
        winners = tuple(self._game.rules.final_outcome(position).winners)
        resigned = () if self._is_for_two else self._resigned
        return Ending(Reason.PLAYED_OUT, winners, position.banked, resigned, self._final_players)

    @property
    def ending(self) -> Ending | None:
        """The ending at the cursor, if the game is over there."""
        return self.ending_at(self._record.line, self._record.ply)

    @property
    def is_over(self) -> bool:
        """Whether the game is over at the cursor."""
        return self._record.position.turn is None or self._is_resigned_at(self._record.line, self._record.ply)

    @property
    def is_finished(self) -> bool:
        """Whether the line in view comes to an ending."""
        return self.is_over_at(self._record.line, self._record.line.end)

    def is_over_at(self, line: Line, ply: int) -> bool:
        return self._is_resigned_at(line, ply) or line.position(ply).turn is None

    @property
    def has_ended_here(self) -> bool:
        """Whether a move or a resignation in Floe ended it. A game that was opened finished ended elsewhere."""
        return self._has_ended_here

    @property
    def ending_to_list(self) -> Ending | None:
        """The ending at the cursor, if the game belongs in the list of finished games and is not there yet."""
        return self.ending if self._has_ended_here and self._listed_as is None else None

    @property
    def listed_as(self) -> str | None:
        """Its name in the list of finished games, which holds its first ending."""
        return self._listed_as

    @property
    def may_resign(self) -> int | None:
        """The person to move, or else the only person, while there is a game to give up."""
        people = self.people
        if self.is_finished or not self._record.line.end:
            return None
        if self._record.position.turn in people:
            return self._record.position.turn
        return people[0] if len(people) == 1 else None

    @property
    def _final_players(self) -> tuple[str, ...]:
        """A seat that was given up stays its person's, whoever played it out."""
        players = [credit or self.player(side) for side, credit in enumerate(self.credits)]
        for side in () if self._is_for_two else self._resigned:
            players[side] = HELPED if self._is_helped else HUMAN
        return tuple(players)

    @property
    def _is_main_line_over(self) -> bool:
        return self.is_over_at(self._record.main, self._record.main.end)

    def _is_cursor(self, line: Line, ply: int) -> bool:
        return line is self._record.line and ply == self._record.ply

    def _is_resigned_at(self, line: Line, ply: int) -> bool:
        main = self._record.main
        return bool(self._resigned) and self._is_for_two and ply == main.end and line.owner(ply) is main

    # Steps that seat the players

    def begin(self, seating: Seating) -> None:
        """Seat the players for a game that is played to win."""
        self._seating = seating
        self._answers = AnswerRule.HIDDEN

    def seat(self, seating: Seating) -> None:
        """Change who plays from here on. Of three or four, whoever had resigned is back at the table."""
        self._seating = seating
        if not self._is_for_two:
            self._resigned = ()

    def seat_as_in(self, other: "Match") -> None:
        self._seating = other.seating.resized(len(self.sides))
        self._answers = other.answers

    # Steps of play

    def play(self, move: str, player: str) -> bool:
        """Make that player's move at the cursor, and return whether it is new. A new side line is a take-back."""
        record = self._record
        side = record.position.turn or 0
        is_at_table = self._answers is AnswerRule.HIDDEN and not self.is_finished and not self._is_main_line_over
        if not record.play(move):
            return False
        self._credit(side, player)
        if record.line is not record.main:
            self._is_helped = True
            if is_at_table:  # what was taken back becomes the side line
                record.promote()
        if record.line is record.main:
            self._drop_resignation_of_two()
        self._note_if_ended()
        return True

    def collect(self, rest: Line) -> None:
        """Play the game out from the cursor with moves that Floe has found for every side."""
        self._record.append(rest)
        self._note_if_ended()

    def resign(self, side: int) -> None:
        """Give up. Between two, the line in view becomes the main line, and ends at its last move."""
        if self._is_for_two:
            self.promote()
            self._record.go(self._record.main.end)
        self._resigned = (*self._resigned, side)
        self._note_if_ended()

    def withdraw_resignation(self) -> None:
        self._resigned = self._resigned[:-1]
        self._is_helped = True
        if self._is_for_two and self._answers is AnswerRule.SHOWN:
            self._answers = AnswerRule.HIDDEN

    def take_help(self) -> None:
        """Note a hint, a take-back, a lesson or a look at the answers."""
        self._is_helped = True

    def show_answers(self, are_shown: bool) -> None:
        """Show or hide this game's answers, whatever the preference."""
        self._answers = AnswerRule.SHOWN if are_shown else AnswerRule.HIDDEN

    def note_listed(self, name: str) -> None:
        self._listed_as = name

    def _credit(self, side: int, player: str) -> None:
        earlier = self._played_by[side] or player
        is_same = self._game.current_id(earlier) == self._game.current_id(player)
        self._played_by[side] = player if is_same else MIXED

    def _note_if_ended(self) -> None:
        if not self.is_over:
            return
        self._has_ended_here |= not self._came_finished
        if self._answers is AnswerRule.HIDDEN:
            self._answers = AnswerRule.SHOWN

    # Steps that change the tree of moves

    def promote(self) -> None:
        """Make the line in view the main line."""
        self._record.promote()
        self._drop_resignation_of_two()

    def delete(self) -> None:
        """Delete the move at the cursor and all that follows it."""
        record = self._record
        if record.line.owner(record.ply) is record.main:
            self._drop_resignation_of_two()
        self._is_helped = True
        record.delete()

    def bring_back_resignation(self, sides: tuple[int, ...]) -> None:
        """Put back the resignation, or the lack of one, that went with a main line which is now back."""
        if self._is_for_two:  # with more, a resignation does not belong to a line
            self._resigned = sides

    def _drop_resignation_of_two(self) -> None:
        """Between two, a resignation belongs to the end of the main line as that was."""
        if self._is_for_two:
            self._resigned = ()

    # Steps that bring back what was stored

    def restore_id(self, match_id: int) -> None:
        self._id = match_id

    def restore_resignations(self, sides: Sequence[int]) -> None:
        self._resigned = tuple(sides)
        self._came_finished = self._is_main_line_over

    def restore_credits(self, credits: Sequence[str]) -> None:
        """Take over who has moved so far. Those of a game that is over are not believed, or it could count twice."""
        if not self._is_main_line_over:
            self._played_by = [HUMAN if credit == HELPED else credit for credit in credits]
            self._is_helped = HELPED in credits

    def restore_own_ending(self) -> None:
        """Note that it was ended in Floe, before the last launch."""
        self._has_ended_here = True
