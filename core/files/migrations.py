"""Brings what earlier releases stored up to date, as it is loaded. No other module knows an old key or an old id.

Releases are named by their commits. docs/files.md has today's formats, and tests/samples has each old one.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from core.model.document import Document, seed_title
from core.model.fields import Fields
from core.model.match import NOBODY_YET
from core.model.position import Position
from core.model.record import Record

AUTOSAVE_VERSION = 3

# For each game, this maps an old id of a level to the level that plays most like it.
_OLD_LEVEL_IDS = {
    "fish": {"best": "perfect"},
    "cards": {"best": "perfect"},
    "hex": {"beginner": "1", "casual": "4", "strong": "8", "best": "12", "perfect": "12"},
}
# Release 8728d32 stored the title of a seed in the window's language. The German one is the same as the English.
_TRANSLATED_SEED_TITLE = r"(?:시드|Раздача) (-?\d+)"
# These keys of an autosaved game came after the first release. Each is given with what its absence means.
_LATER_AUTOSAVE_KEYS = {
    "edited": False,
    "hides_answers": False,
    "has_ended_here": False,
    "archived_as": None,
    "revisions": (),
}


# Saved games


def upgrade_players(game_id: str, players: Sequence[str]) -> list[str]:
    """Return a stored list of players, with today's id in place of each old id of a level."""
    new_ids = _OLD_LEVEL_IDS.get(game_id, {})
    return [new_ids.get(player, player) for player in players]


def upgrade_title(document: Document) -> None:
    """Give a game that is named after its seed the title that is stored for that today, in any language."""
    title = document.extras.get("title")
    if not isinstance(title, str):
        return
    if translated := re.fullmatch(_TRANSLATED_SEED_TITLE, title):
        document.extras["title"] = seed_title(translated[1])


# Settings


def upgrade_settings(settings: Mapping[str, str]) -> dict[str, str]:
    """Return the settings, by key, with the last game's players under today's keys and ids."""
    upgraded = dict(settings)
    for game_id, new_ids in _OLD_LEVEL_IDS.items():
        # Up to 41d8783 only the computer's level was kept, and the computer went second.
        if level := settings.get(f"level/{game_id}"):
            upgraded.setdefault(f"new/{game_id}/player2", level)
        for key, value in upgraded.items():
            if key.startswith(f"new/{game_id}/player"):
                upgraded[key] = new_ids.get(value, value)
    return upgraded


# Autosaves


def upgrade_autosave_header(header: Fields) -> Fields:
    """Return an autosave's first line with today's keys. Raise ValueError if its version is unknown."""
    version = header["version"]
    if version not in range(1, AUTOSAVE_VERSION + 1):
        raise ValueError(version)
    if version == 1:  # It held one game, whose keys stood in the header itself.
        unsaved_sources = [header["source"]] if header["unsaved"] else []
        return {"games": [header], "in_view": 0, "unsaved": unsaved_sources}
    return header


def upgrade_autosaved_game(document: Document, entry: Fields, finished_games_folder: str) -> Fields:
    """Return one game's entry in an autosave's header with today's keys, and fill in what its `document` lacks."""
    upgraded: dict[str, Any] = {**_LATER_AUTOSAVE_KEYS, **entry}
    if "is_match" in entry:
        return upgraded

    # The rest is for 41d8783 and earlier, in which a game was played to win exactly while it hid its answers.
    upgraded["is_match"] = upgraded["hides_answers"]
    if upgraded["hides_answers"]:
        _credit_seated_players(document)
    if upgraded["archived_as"] and not upgraded["path"]:  # A finished game was not tied to its file.
        upgraded["path"] = os.path.join(finished_games_folder, os.path.basename(upgraded["archived_as"]))
    return upgraded


def _credit_seated_players(document: Document) -> None:
    """Credit each side's moves to whoever sits there, in a game that did not store who moved but was not helped.

    In release 41d8783, help left traces: answers that were looked at stayed shown, and a take-back left a side line.
    """
    record = document.record
    match = document.match
    if record.main.branches or not document.game.rules.is_ordinary_start(record.start):
        return
    seats = zip(match.played_by, match.seating.players, strict=True)
    match.restore_credits([player if has_moved else NOBODY_YET for has_moved, player in seats])


# Finished games


class Correction(NamedTuple):
    """What a finished game's moves show to be wrong with its file name. By default, nothing is."""

    is_unfinished: bool = False
    resigned: tuple[int, ...] = ()  # These sides had resigned, in a game for three or four.


def correct_finished_game(document: Document, totals_in_name: Sequence[str]) -> Correction:
    """Return what a finished game's moves show to be wrong with its file name, which gives `totals_in_name`.

    Up to 8728d32, a game could be listed before it was over, or as won by a person who had resigned.
    """

    def has_those_totals(position: Position) -> bool:
        return [str(total) for total in position.banked] == list(totals_in_name)

    record = document.record
    ends = (line.position(line.end) for line in record.lines())
    if any(end.turn is None and has_those_totals(end) for end in ends):
        has_more_sides = len(document.sides) > 2
        return Correction(resigned=document.match.resigned if has_more_sides else ())
    # The user may have deleted a true ending, so it takes a position with those totals to prove the name false.
    return Correction(is_unfinished=any(map(has_those_totals, _all_positions(record))))


def _all_positions(record: Record) -> Iterator[Position]:
    """Yield every position of the main line and of each side line."""
    for line in record.lines():
        position = line.position(line.fork)
        yield position
        for move in line.moves:
            position = position.play(move)
            yield position
