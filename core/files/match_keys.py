"""The keys of a .floe file that say how its game was played: names, resignations, and who has moved.

The format's first release lacks these keys. So a file that uses one in a way of its own keeps it, as any unknown key.
"""

from collections.abc import Container

from core.files import migrations
from core.model.document import Document
from core.model.fields import Fields
from core.model.match import HELPED, MATCH_IDS, MIXED, NOBODY_YET
from core.model.position import SIDE_IDS, has_two_sides
from core.model.seating import HUMAN


def restore_match_from_extras(document: Document) -> None:
    """Move the names, resignations, credits and id from the document's extras into its match, where they are valid."""
    extras = document.extras
    match = document.match
    if player_names_in(extras, len(document.sides)):
        names = tuple(extras.pop("names"))
        match.seat(match.seating._replace(names=names))
    if _is_valid_resigned(document, extras.get("resigned")):
        match.restore_resignations([SIDE_IDS.index(side_id) for side_id in extras.pop("resigned")])
    credits = migrations.upgrade_players(document.game.id, _as_strings(extras.get("played_by")))
    if _credits_computer_or_help(document, credits):
        match.restore_credits(credits)
        del extras["played_by"]
        match_id = extras.get("match_id")
        if type(match_id) is int and match_id in MATCH_IDS:
            match.restore_id(extras.pop("match_id"))


def player_names_in(fields: Fields, sides: int) -> list[str]:
    """Return the players' names in a file's fields. Empty unless each side has a string, and not all are empty."""
    names = _as_strings(fields.get("names"))
    if len(names) == sides and any(names):
        return names
    return []


def fields_of(document: Document) -> Fields:
    """Return the keys that store the document's match. "resigned" is always among them, even if it is empty."""
    match = document.match
    fields: Fields = {"resigned": [SIDE_IDS[side] for side in match.resigned]}
    if any(match.seating.names):
        fields["names"] = list(match.seating.names)
    credits = match.credits if match.is_played_to_win else match.played_by
    if not match.listed_as and _credits_computer_or_help(document, credits):
        fields["played_by"] = credits
        fields["match_id"] = match.id
    return fields


def _as_strings(value: object, allowed: Container[str] | None = None) -> list[str]:
    """Return the value if it is a list of nothing but allowed strings, or else an empty list. None allows any."""
    if not isinstance(value, list):
        return []
    if not all(type(item) is str for item in value):
        return []
    if allowed is not None and not all(item in allowed for item in value):
        return []
    return value


def _is_valid_resigned(document: Document, value: object) -> bool:
    """Tell whether a value of "resigned" lists sides that could have resigned the document's game."""
    side_ids = _as_strings(value, allowed=SIDE_IDS[: len(document.sides)])
    if not side_ids:
        return False
    if has_two_sides(document.record.start):
        main_line = document.record.main
        return len(side_ids) == 1 and main_line.position(main_line.end).turn is not None
    return len(side_ids) == len(set(side_ids))


def _credits_computer_or_help(document: Document, value: object) -> bool:
    """Tell whether a value of "played_by" is valid, and says more than that people have moved unaided."""
    credits = _as_strings(value, allowed=(NOBODY_YET, HUMAN, HELPED, MIXED, *document.game.opponents))
    return len(credits) == len(document.sides) and not {NOBODY_YET, HUMAN}.issuperset(credits)
