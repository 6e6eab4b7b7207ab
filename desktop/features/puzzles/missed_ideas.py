"""The ideas that a finished game's mistakes missed. In Hex they take a search, so they are stored once found."""

import os
from collections.abc import Generator
from contextlib import suppress

from core.cancelling import Monitor
from core.errors import FileError
from core.model.game import AnyGame
from core.study.story import story_of
from desktop.features.puzzles import stored_mistakes
from desktop.storage.finished_games import FinishedGame
from desktop.storage.folders import data_folder
from desktop.storage.small_files import read_fields, write_fields

_VERSION = 1


def ideas_missed_in(game: AnyGame, entry: FinishedGame, monitor: Monitor) -> Generator[None, None, list[str]]:
    """Return the name of the idea behind each of a reviewed game's mistakes that has one, yielding between them."""
    path = os.path.join(data_folder(), "ideas", f"{entry.when}.json")
    stored = read_fields(path, _VERSION).get("ideas")
    if isinstance(stored, list) and all(str(idea) in game.themes() for idea in stored):
        return stored
    mistakes = stored_mistakes.load(entry)
    if mistakes is None:
        return []
    ideas = []
    for mistake in mistakes:
        if idea := story_of(game, mistake.position, mistake.move, mistake.assessment, monitor).idea:
            ideas.append(idea)
        yield
    with suppress(FileError):  # They can be found again.
        write_fields(path, _VERSION, {"ideas": ideas})
    return ideas
