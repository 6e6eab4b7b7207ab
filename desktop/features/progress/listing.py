"""A finished game as a line of their list."""

from contextlib import suppress
from typing import Any, NamedTuple

from core.errors import FloeError
from core.files import floe_format, match_keys
from core.files.disk import read_file
from core.model.game import AnyGame
from core.model.position import rival
from core.model.seating import Seating
from core.model.words import Words
from core.translation import tr, tr_as
from desktop.storage import finished_games
from desktop.storage.finished_games import Entry

_MOST_BYTES = 50_000  # of a file that is read only for its players' names


class Listing(NamedTuple):
    when: str
    scores: str
    result: str


def result_titles() -> dict[str, str]:
    return {"won": tr_as("a game", "Won"), "lost": tr_as("a game", "Lost"), "drawn": tr_as("a game", "Drawn")}


def listing_of(game: AnyGame, entry: Entry) -> Listing:
    names = _names(game, entry)
    when = f"{entry.when[:10]} {entry.when[11:13]}:{entry.when[13:15]}"
    return Listing(when, _scores(game, entry, game.words.with_names(names)), _result(game, entry, names))


def _result(game: AnyGame, entry: Entry, names: list[str]) -> str:
    if entry.finding.is_unfinished:
        return tr_as("a game", "Unfinished")
    result = result_titles().get(entry.result if entry.winners else "drawn")
    if result is None:
        stand_in = tr_as("as a winner’s name", "The computer")  # it played out each seat that was given up
        finishers = [stand_in if side in entry.resigned else name for side, name in enumerate(names)]
        result = game.words.with_names(finishers).victory(entry.winners)
    return tr("{result}, helped", result=result) if entry.is_helped else result


def _names(game: AnyGame, entry: Entry) -> list[str]:
    """Of the people. Their own names are inside the file, since its name cannot hold just any text."""
    names = [""] * len(entry.players)
    with suppress(FloeError, UnicodeError):
        fields = floe_format.parse(read_file(finished_games.path_of(entry.name), _MOST_BYTES).decode())
        names = match_keys.names_in(fields, len(names)) or names
    shown = Seating(tuple(entry.players), tuple(names)).shown_names
    unnamed = tr_as("the user, beside a score", "You") if entry.result and not entry.resigned else ""
    return [name or unnamed if side in entry.people else "" for side, name in enumerate(shown)]


def _scores(game: AnyGame, entry: Entry, words: Words[Any, Any]) -> str:
    levels = [game.opponents[player].title if player in game.opponents else "" for player in entry.players]
    if len(levels) > 2:
        seats = (f"{words.side(side)} ({level})" if level else words.side(side) for side, level in enumerate(levels))
        return ", ".join(
            tr("{name} resigned", name=seat) if side in entry.resigned else f"{seat} {entry.totals[side]}"
            for side, seat in enumerate(seats)
        )
    names = [level or words.side(side) for side, level in enumerate(levels)]
    if entry.resigned:
        loser = entry.resigned[0]
        if entry.people == [loser] and names[loser] == game.words.side(loser):
            return tr("You resigned against {rival}", rival=names[rival(loser)])
        return tr("{side} resigned against {rival}", side=names[loser], rival=names[rival(loser)])
    return f"{names[0]}  {entry.totals[0]} – {entry.totals[1]}  {names[1]}"
