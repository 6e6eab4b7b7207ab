"""One game as the user owns it: the record, who plays, and the file that it belongs to."""

import os
from typing import Any, NamedTuple

from core.model.game import AnyGame
from core.model.position import has_two_sides
from core.model.record import Line, Record
from core.model.seating import HUMAN, Seating
from core.model.words import Words
from core.translation import printable, tr

# Who played a side, besides HUMAN and the levels.
HELPED = "helped"  # a person, in a game with a hint, a take-back or the answers shown
MIXED = "mixed"  # several in turn
MATCH_IDS = range(1, 1 << 32)

LONGEST_TITLE, TITLE_SHOWN = 1000, 200  # characters: on paper, and in the window


class FileLink(NamedTuple):
    source: str | None = None  # the file that it came from, even if that was only imported
    path: str | None = None  # where Save writes
    stamp: tuple[int, int] | None = None  # that file's size and time of change, when it was last read or written

    @property
    def name(self) -> str:
        return printable(os.path.basename(self.source or ""))

    @property
    def is_kept(self) -> bool:
        """Whether it is Floe's file of a finished game, and not one that the user chose."""
        return self.path not in (None, self.source)


class Document:
    def __init__(self, game: AnyGame, record: Record, title: str = "") -> None:
        self.game = game
        self.record = record
        self.sides = range(len(record.start.banked))
        self.seating = Seating.of(*(HUMAN for _ in self.sides))
        self.resigned: list[int] = []  # with two sides that ends the main line; with more, the computer stands in
        self.extras: dict[str, Any] = {"title": title} if title else {}  # the file's other keys, kept for a save
        self.file = FileLink()
        self.unsaved = False
        self.is_match = False  # it was dealt to be played, so it goes by `hides_answers` and not by the preference
        self.hides_answers = False
        # Who has moved for each side, if anyone. Moves that were made elsewhere count as a person's, as does a set-up.
        movers = b"".join(line.movers for line in record.lines())
        is_set_up = not game.rules.is_ordinary_start(record.start)
        self.played_by = [HUMAN if is_set_up or side in movers else "" for side in self.sides]
        self.is_helped = False
        self.match_id = int.from_bytes(os.urandom(4)) or 1  # shared by the copies of a game that was saved midway
        self.archived_as: str | None = None  # its name in the list of finished games, which holds its first result

    @property
    def title(self) -> str:
        return self.full_title[:TITLE_SHOWN]

    @property
    def full_title(self) -> str:
        title = self.extras.get("title")
        return " ".join(title[:LONGEST_TITLE].split()) if isinstance(title, str) else ""

    @property
    def words(self) -> Words[Any, Any]:
        """The game's, with the players' own names."""
        names = self.seating.shown_names
        return self.game.words.with_names(["" if self.is_computer(side) else names[side] for side in self.sides])

    def begin_match(self, seating: Seating) -> None:
        self.seating, self.is_match, self.hides_answers = seating, True, True

    def sit_as_in(self, other: "Document") -> None:
        self.seating = other.seating.resized(len(self.sides))
        self.is_match, self.hides_answers = other.is_match, other.hides_answers

    @property
    def is_played(self) -> bool:
        """Whether somebody plays to win, and does not only try moves out."""
        return self.is_match or bool(self.seating.levels or self.resigned)

    # Who moves

    def player(self, side: int) -> str:
        """The strongest level at the table stands in for one of three or four who has resigned."""
        if side not in self.resigned or has_two_sides(self.record.start):
            return self.seating.players[side]
        seated = set(map(self.game.current_id, self.seating.levels))
        return next((level for level in reversed(list(self.game.levels)) if level in seated), self.game.first_level)

    def is_computer(self, side: int | None) -> bool:
        return side is not None and self.player(side) != HUMAN

    @property
    def people(self) -> list[int]:
        return [side for side in self.sides if not self.is_computer(side)]

    def play(self, move: str, player: str) -> bool:
        """At the cursor, by that player. True if it is a new move. One that starts a side line is a take-back."""
        side = self.record.position.turn or 0
        if not self.record.play(move):
            return False
        is_same = self.game.current_id(self.played_by[side] or player) == self.game.current_id(player)
        self.played_by[side] = player if is_same else MIXED
        if self.record.line is self.record.main:
            self.note_new_main_line()
        else:
            self.is_helped = True
        return True

    @property
    def credits(self) -> list[str]:
        """`played_by` as it is stored: with HELPED for a person in a game that was."""
        credits = self.played_by.copy()
        for side in self.sides:
            if self.is_helped and (credits[side] or self.seating.players[side]) == HUMAN:
                credits[side] = HELPED
        return credits

    @property
    def counts(self) -> bool:
        """Whether it is so far an unaided game against one level."""
        played = (self.game.current_id(credit or self.player(side)) for side, credit in enumerate(self.credits))
        return self.seating.is_duel and list(played) == list(map(self.game.current_id, self.seating.players))

    # The end

    @property
    def may_resign(self) -> int | None:
        """The person to move, or the only one."""
        people, turn = self.people, self.record.position.turn
        if self.is_finished or not self.record.line.end:
            return None
        return turn if turn in people else people[0] if len(people) == 1 else None

    def note_new_main_line(self) -> None:
        """Between two, a resignation belongs to the end of the main line as that was."""
        if has_two_sides(self.record.start):
            self.resigned = []

    def resigner_at(self, line: Line, ply: int) -> int | None:
        """The side that ended a game for two there."""
        main = self.record.main
        is_there = self.resigned and has_two_sides(self.record.start) and ply == main.end and line.owner(ply) is main
        return self.resigned[0] if is_there else None

    def is_over_at(self, line: Line, ply: int) -> bool:
        return self.resigner_at(line, ply) is not None or line.position(ply).turn is None

    @property
    def is_finished(self) -> bool:
        """Whether the line in view is played out."""
        return self.is_over_at(self.record.line, self.record.line.end)

    @property
    def is_over(self) -> bool:
        """At the cursor."""
        return self.record.position.turn is None or self.resigner_at(self.record.line, self.record.ply) is not None

    @property
    def winners(self) -> list[int]:
        """Of a game that is over at the cursor. A draw between two has none."""
        return self.winners_at(self.record.line, self.record.ply)

    def winners_at(self, line: Line, ply: int) -> list[int]:
        if (resigner := self.resigner_at(line, ply)) is not None:
            return [side for side in self.sides if side != resigner]
        return self.game.rules.ending(line.position(ply)).winners


def seed_title(seed: int | str) -> str:
    return tr("Seed {seed}", seed=seed)


def is_seed_title(title: str) -> bool:
    """In the window's language, or in English."""
    seed = "".join(char for char in title if char.isdecimal() or char == "-")
    return title in (seed_title(seed), f"Seed {seed}")
