"""Finds what the Practise page says of the finished games, on the solver's thread, with the quickest parts first."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from core.cancelling import Monitor
from core.model.game import AnyGame
from desktop.features.puzzles.backlog import Backlog, Tally, practisable
from desktop.features.puzzles.missed_ideas import ideas_missed_in
from desktop.features.puzzles.schedule import Schedule
from desktop.storage import finished_games
from desktop.storage.ladder import Ladder

_RECENT_GAMES = 20  # The page reviews no older game, since that could keep the processor busy for hours.


class Survey(NamedTuple):
    """What is known so far of the finished games. A part that is None has not been found yet."""

    ladder: Ladder | None = None
    mistakes: Tally | None = None
    most_missed_idea: str | None = None  # It is empty if no mistake of a recent game has an idea.
    has_games: bool = False  # Some finished game can have mistakes to practise.

    @property
    def is_finished(self) -> bool:
        return self.most_missed_idea is not None


def survey_in_stages(game: AnyGame, schedule: Schedule, monitor: Monitor) -> Iterator[Survey | None]:
    """Yield a fuller survey each time that a part is found, and None between the steps of long work."""
    entries = finished_games.entries(game.id, monitor)
    recent_entries = practisable(entries)[:_RECENT_GAMES]
    survey = Survey(Ladder(game, entries), has_games=bool(recent_entries))
    yield survey

    backlog = Backlog(game, entries, schedule, monitor)
    survey = survey._replace(mistakes=backlog.tally())
    yield survey
    for entry in backlog.unreviewed:
        if entry in recent_entries:
            yield from backlog.review(entry)
            survey = survey._replace(mistakes=backlog.tally())
            yield survey

    ideas: Counter[str] = Counter()
    for entry in recent_entries:
        ideas.update((yield from ideas_missed_in(game, entry, monitor)))
    yield survey._replace(most_missed_idea=max(ideas, key=ideas.__getitem__, default=""))
