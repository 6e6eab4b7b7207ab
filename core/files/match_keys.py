"""The keys of a .floe file on how its game was played: names, resignations, and who has moved.

They came after the format's first release. A file that uses one in a way of its own keeps it, as any unknown key.
"""

from collections.abc import Container

from core.model.document import Document
from core.model.fields import Fields
from core.model.match import HELPED, MATCH_IDS, MIXED, NOBODY_YET
from core.model.position import SIDE_IDS, has_two_sides
from core.model.seating import HUMAN


def take(document: Document) -> None:
    """Move those that Floe knows out of its extras."""
    extras = document.extras
    match = document.match
    if names_in(extras, len(document.sides)):
        match.seat(match.seating._replace(names=tuple(extras.pop("names"))))
    if _are_resigned(document, extras.get("resigned")):
        match.restore_resignations([SIDE_IDS.index(side) for side in extras.pop("resigned")])
    if _are_credits(document, extras.get("played_by")):
        match.restore_credits(extras.pop("played_by"))
        if type(match_id := extras.get("match_id")) is int and match_id in MATCH_IDS:
            match.restore_id(extras.pop("match_id"))


def names_in(fields: Fields, sides: int) -> list[str]:
    """Empty unless it names a player."""
    names = _texts(fields.get("names"))
    return names if len(names) == sides and any(names) else []


def fields_of(document: Document) -> Fields:
    fields: Fields = {"resigned": [SIDE_IDS[side] for side in document.match.resigned]}
    if any(document.match.seating.names):
        fields["names"] = list(document.match.seating.names)
    credits = document.match.credits if document.match.is_played else document.match.played_by
    if not document.match.listed_as and _are_credits(document, credits):
        fields |= {"played_by": credits, "match_id": document.match.id}
    return fields


def _texts(value: object, allowed: Container[str] | None = None) -> list[str]:
    """Empty unless it is a list of those and nothing else."""
    items = value if isinstance(value, list) else []
    return items if all(type(each) is str and (allowed is None or each in allowed) for each in items) else []


def _are_resigned(document: Document, value: object) -> bool:
    sides, main = _texts(value, SIDE_IDS[: len(document.sides)]), document.record.main
    if has_two_sides(document.record.start):
        return len(sides) == 1 and main.position(main.end).turn is not None
    return 0 < len(sides) == len(set(sides))


def _are_credits(document: Document, value: object) -> bool:
    """Whether they say more than that people have moved."""
    credits = _texts(value, (NOBODY_YET, HUMAN, HELPED, MIXED, *document.game.opponents))
    return len(credits) == len(document.sides) and not {NOBODY_YET, HUMAN}.issuperset(credits)
