"""A finished game as a line of their list."""

from contextlib import suppress
from typing import NamedTuple

from core.errors import FloeError
from core.files import floe_format, match_keys
from core.files.disk import read_file
from core.model.game import AnyGame
from core.model.seating import Seating
from core.translation import tr
from desktop.state import archive
from desktop.state.archive import Entry

_MOST_BYTES = 50_000  # of a file that is read only for its players' names


class Listing(NamedTuple):
    when: str
    scores: str
    result: str


def listing_of(game: AnyGame, entry: Entry) -> Listing:
    words = game.words.with_names(_names(game, entry))
    totals = (tr("resigned") if total == archive.RESIGNED else total for total in entry.totals)
    scores = ", ".join(f"{words.side(side)} {total}" for side, total in enumerate(totals))
    result = {"won": tr("Won"), "drawn": tr("Drawn"), "lost": tr("Lost")}.get(entry.result)
    result = result or (words.victory(entry.winners) if entry.winners else tr("Drawn"))
    when = f"{entry.when[:10]} {entry.when[11:13]}:{entry.when[13:15]}"
    return Listing(when, scores, tr("{result}, helped", result=result) if entry.is_helped else result)


def _names(game: AnyGame, entry: Entry) -> list[str]:
    """The levels' titles, and the people's own names, which a file's name cannot hold."""
    names = [""] * len(entry.players)
    with suppress(FloeError, UnicodeError):
        fields = floe_format.parse(read_file(archive.path_of(entry.name), _MOST_BYTES).decode())
        names = match_keys.names_in(fields, len(names)) or names
    names = list(Seating(tuple(entry.players), tuple(names)).shown_names)
    for side, player in enumerate(entry.players):
        if player in game.opponents:
            names[side] = game.opponents[player].title
        elif entry.people == [side] and not names[side]:
            names[side] = tr("You")
    return names
