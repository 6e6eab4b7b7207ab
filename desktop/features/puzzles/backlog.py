"""The mistakes that are waiting in the user's finished games. The work here is for the solver's thread."""

from collections.abc import Iterator
from typing import NamedTuple

from core.cancelling import Monitor
from core.files import position_line
from core.model.game import AnyGame
from core.study.practice import Mistake
from desktop.features.puzzles import stored_mistakes
from desktop.features.puzzles.schedule import Schedule
from desktop.storage.finished_games import FinishedGame

_MISTAKES_PER_ROUND = 10
_MOST_TO_CHOOSE_FROM = 50  # Reading the positions of thousands would take seconds.


class WaitingMistake(NamedTuple):
    """A mistake that is to be put right, with the finished game in which it was made."""

    puzzle_id: str
    entry: FinishedGame
    mistake: Mistake


class Tally(NamedTuple):
    """The number of mistakes in each state, and the next round. A position counts once, in however many games."""

    waiting_count: int
    returning_count: int  # These have been put right, and will come back.
    is_complete: bool  # Every game has been reviewed.
    next_round: list[WaitingMistake]


def practisable(entries: list[FinishedGame]) -> list[FinishedGame]:
    """Return those of the finished games that were for two, with a person among them."""
    return [entry for entry in entries if len(entry.players) == 2 and entry.people]


class Backlog:
    """The stored mistakes of one game's finished games. A position is read only when a round needs it."""

    def __init__(self, game: AnyGame, entries: list[FinishedGame], schedule: Schedule, monitor: Monitor) -> None:
        """Read what is stored of `entries`, which come latest first."""
        self._game = game
        self._entries = practisable(entries)
        self._schedule = schedule
        self._monitor = monitor
        self._lines_by_name: dict[str, list[str]] = {}  # It has each reviewed game's positions as `floe:` lines.
        for entry in self._entries:
            monitor.raise_if_cancelled()
            lines = stored_mistakes.position_lines(entry)
            if lines is not None:
                self._lines_by_name[entry.name] = lines

    @property
    def unreviewed(self) -> list[FinishedGame]:
        """The games whose mistakes are not known, the latest first."""
        return [entry for entry in self._entries if entry.name not in self._lines_by_name]

    def review(self, entry: FinishedGame) -> Iterator[None]:
        """Review a game and take its mistakes in, yielding between steps."""
        mistakes = yield from stored_mistakes.review_and_store(entry, self._monitor)
        self._lines_by_name[entry.name] = [self._line_of(mistake) for mistake in mistakes]

    def tally(self) -> Tally:
        """Count the mistakes of the reviewed games, and choose the next round."""
        next_round = self._next_round()  # This comes first, since it may find a game's file damaged.
        lines = {line for game_lines in self._lines_by_name.values() for line in game_lines}
        waiting = set(filter(self._schedule.mark_id_if_due, lines))
        returning = set(filter(self._schedule.has_repeat_left, lines - waiting))
        return Tally(len(waiting), len(returning), not self.unreviewed, next_round)

    def _next_round(self) -> list[WaitingMistake]:
        """Choose a round from the latest waiting mistakes: first those that are proved, and then the estimated ones."""
        latest: dict[str, WaitingMistake] = {}
        for entry in self._entries:
            if len(latest) >= _MOST_TO_CHOOSE_FROM:
                break
            ids = map(self._schedule.mark_id_if_due, self._lines_by_name.get(entry.name, ()))
            if any(puzzle_id and puzzle_id not in latest for puzzle_id in ids):
                for waiting in self._waiting_in(entry):
                    latest.setdefault(waiting.puzzle_id, waiting)
        proved_first = sorted(latest.values(), key=lambda waiting: not waiting.mistake.is_proved)
        return proved_first[:_MISTAKES_PER_ROUND]

    def _waiting_in(self, entry: FinishedGame) -> Iterator[WaitingMistake]:
        """Yield a game's waiting mistakes. If its file turns out to be damaged, the game becomes unreviewed."""
        mistakes = stored_mistakes.load(entry)
        if mistakes is None:
            del self._lines_by_name[entry.name]
            return
        for mistake in mistakes:
            if puzzle_id := self._schedule.mark_id_if_due(self._line_of(mistake)):
                yield WaitingMistake(puzzle_id, entry, mistake)

    def _line_of(self, mistake: Mistake) -> str:
        return position_line.of_position(self._game, mistake.position)
