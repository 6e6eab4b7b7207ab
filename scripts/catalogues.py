"""Updates, checks and compiles the translations' catalogues. scripts/translations runs it."""

import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "resources" / "translations"
_HEADER: dict[str, Any] = {
    "project": "Floe",
    "version": "1",
    "header_comment": "# See docs/translating.md.",
    "last_translator": "Floe",
    "language_team": "Floe",
    "msgid_bugs_address": "none",
}
_NAME = "a side's or player's name, which cannot be inflected"
_MOVE = 'a move in the nominative, such as "tile 4"'
_PLACE = "a whole phrase with its preposition, such as"
# What translators are told of the fields that hold words. The others hold a number, a tile's name or a user's text.
_FIELDS = {
    "side": _NAME,
    "rival": _NAME,
    "sides": "several names, joined by and",
    "game": "a game's title",
    "level": 'a level\'s title, such as "Level 3" or "Casual"',
    "deed": 'a move, such as "place on tile 4"',
    "label": 'a move as the list has it, such as "Place on 4"',
    "tried": f'{_MOVE}, or "greed"',
    "best": f'{_MOVE}, or "best play"',
    "reply": _MOVE,
    "position": f'{_MOVE}, or "The row 3, 9"',
    "subject": 'a number in quotes, or a noun such as "The smallest value"',
    "amount": 'in the nominative, such as "3 fish"',
    "stretch": 'such as "tiles 3–5, 7 fish"',
    "loss": 'a number, or an estimate such as "about 6"',
    "lost": 'the object, such as "tile 4 (2 fish)", or in a record a number',
    "gained": 'the object, such as "tile 4 (2 fish)"',
    "result": 'a clause, such as "Blue wins by 4"',
    "scores": 'such as "Blue 3, Orange 5" or "3 to 5"',
    "within": f'{_PLACE} "in the north"',
    "away_from": f'{_PLACE} "from the north"',
    "direction": 'such as "North-east" or "Left"',
    "error": "a whole sentence",
    "size": 'a number, or for a floe "12 tiles"',
    "button": "a button's label",
    "record": 'such as "3 won, 1 lost"',
}


def _forms(text: object) -> list[str]:
    """One text, or each of its plural forms."""
    return list(text) if isinstance(text, tuple | list) else [str(text or "")]


def _fields(text: str) -> set[str]:
    """Each as it is written, such as "most:,". Raises ValueError for a stray brace."""
    return {f"{name}:{spec}".rstrip(":") for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _texts(source: str) -> Iterator[tuple[str | tuple[str, str], str | None, list[str]]]:
    """Each with its context and its note to translators. Babel's extractor misses calls that are nested."""
    lines = source.splitlines()
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        notes = re.findall(r"# Translators: (.*)", lines[call.lineno - 2])
        match call.func, call.args:
            case ast.Name("tr" | "tr_later"), [ast.Constant(str(text))]:
                yield text, None, notes
            case ast.Name("tr_as"), [ast.Constant(str(context)), ast.Constant(str(text))]:
                yield text, context, notes
            case ast.Name("tr_count"), [ast.Constant(str(singular)), ast.Constant(str(plural)), _]:
                yield (singular, plural), None, notes


def template() -> Catalog:
    """Every text in the source, with its files and what a translator needs to know."""
    catalogue = Catalog(project="Floe")
    for path in sorted([*ROOT.glob("core/**/*.py"), *ROOT.glob("desktop/**/*.py")], key=Path.as_posix):
        for text, context, notes in _texts(path.read_text(encoding="utf-8")):
            names = sorted({field.partition(":")[0] for field in _fields(_forms(text)[-1])} & _FIELDS.keys())
            comments = [*notes, *(f"{{{name}}}: {_FIELDS[name]}" for name in names)]
            place = path.relative_to(ROOT).as_posix(), 0
            catalogue.add(text, locations=[place], auto_comments=comments, context=context).flags.clear()
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def is_translated(message: Message) -> bool:
    return bool(message.id) and all(_forms(message.string)) and not message.fuzzy


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        english, forms = _forms(message.id)[-1], _forms(message.string)
        if not (message.id and any(forms)) or message.fuzzy:
            continue
        if message.pluralizable and (len(forms) != catalogue.num_plurals or not all(forms)):
            yield f"{english!r} needs {catalogue.num_plurals} plural forms"
        for form in filter(None, forms):
            try:
                if _fields(form) != _fields(english):
                    yield f"{form!r} must have the fields of {english!r}"
            except ValueError as error:
                yield f"{form!r}: {error}"
            if len(re.findall(r"&\w", form)) != len(re.findall(r"&\w", english)):
                yield f"{form!r} must have a key marked with & just where {english!r} has"


def compiled(catalogue: Catalog) -> bytes:
    """Without what is untranslated, which then shows in English."""
    whole, data = Catalog(locale=catalogue.locale, fuzzy=False), BytesIO()
    whole.mime_headers = catalogue.mime_headers
    for message in filter(is_translated, catalogue):
        whole.add(message.id, message.string, context=message.context)
    write_mo(data, whole)
    return data.getvalue()


def main() -> int:
    source, status = template(), 0
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in sys.argv[1:])}):
        catalogue = read(path) if path.exists() else Catalog(path.stem, **_HEADER, fuzzy=False)
        catalogue.update(source, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
        print(f"{path.name}: {sum(map(is_translated, catalogue))} of {len(catalogue)} translated")
        if found := list(faults(catalogue)):
            print(*found, f"{path.name} is not compiled.", sep="\n", file=sys.stderr)
            status = 1
        else:
            path.with_suffix(".mo").write_bytes(compiled(catalogue))
    return status


if __name__ == "__main__":
    sys.exit(main())
