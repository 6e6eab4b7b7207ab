"""Updates, checks and compiles the translations' catalogues. scripts/translations runs it."""

import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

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
_STRETCH = 'the object of a verb, such as "tiles 3–5 (7 fish)"'
_PLACE = "a whole phrase with its preposition, such as"
# Translators get these notes on the fields that hold words. The others hold a number, a tile's name or a user's text.
_FIELD_NOTES = {
    "side": _NAME,
    "rival": _NAME,
    "sides": "several names, joined by and",
    "game": "a game's title",
    "level": 'a level\'s title, such as "Level 3" or "Casual"',
    "deed": 'a move, such as "place on tile 4"',
    "move": f'{_MOVE}, "greed" or "the best move"',
    "position": f'{_MOVE}, or "The row 3, 9"',
    "subject": 'a number in quotes, or a noun such as "The smallest value"',
    "amount": 'in the nominative, such as "3 fish"',
    "stretch": _STRETCH,
    "other": f"{_STRETCH}, or in Cards a number",
    "lost": f"{_STRETCH}, or in a record a number",
    "sum": 'such as "1 − 8 + 6 = −1"',
    "numbers": 'such as "3 + 2"',
    "result": 'a clause, such as "Blue wins by 4"',
    "scores": 'such as "Blue 3, Orange 5" or "3 to 5"',
    "within": f'{_PLACE} "in the north"',
    "away_from": f'{_PLACE} "from the north"',
    "direction": 'such as "North-east" or "Left"',
    "error": "a whole sentence",
    "size": 'a number, or for a floe or a row "12 tiles"',
    "button": "a button's label",
    "record": 'such as "3 won, 1 lost"',
}


class _SourceText(NamedTuple):
    """A text to translate, as one call in the source has it."""

    message_id: str | tuple[str, str]  # This is the English text, or its singular and plural.
    context: str | None
    notes: list[str]  # These come from a "# Translators:" comment on the line above.


def _forms(text: object) -> list[str]:
    """Return the plural forms of a message's id or translation, or else its one text, as a list."""
    if isinstance(text, tuple | list):
        return list(text)
    return [str(text or "")]


def _fields(text: str) -> set[str]:
    """Return a text's placeholders with their formats, such as "most:,". Raises ValueError for a stray brace."""
    return {f"{name}:{spec}".rstrip(":") for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _texts_to_translate(source: str) -> Iterator[_SourceText]:
    """Yield the texts in a Python module, in order. Babel's own extractor misses calls that are nested."""
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        line_above = lines[call.lineno - 2]
        notes = re.findall(r"# Translators: (.*)", line_above)
        match call.func, call.args:
            case ast.Name("tr" | "tr_later"), [ast.Constant(str(text))]:
                yield _SourceText(text, None, notes)
            case ast.Name("tr_as"), [ast.Constant(str(context)), ast.Constant(str(text))]:
                yield _SourceText(text, context, notes)
            case ast.Name("tr_count"), [ast.Constant(str(singular)), ast.Constant(str(plural)), _]:
                yield _SourceText((singular, plural), None, notes)


def _notes_on_fields(english: str) -> list[str]:
    """Return a note to translators for each placeholder of a text that holds words."""
    names = {field.partition(":")[0] for field in _fields(english)}
    return [f"{{{name}}}: {_FIELD_NOTES[name]}" for name in sorted(names) if name in _FIELD_NOTES]


def extract_source_texts() -> Catalog:
    """Return a catalogue of every text in the source, with its files and its notes to translators."""
    catalogue = Catalog(project="Floe")
    for path in sorted([*ROOT.glob("core/**/*.py"), *ROOT.glob("desktop/**/*.py")], key=Path.as_posix):
        location = path.relative_to(ROOT).as_posix(), 0
        for text in _texts_to_translate(path.read_text(encoding="utf-8")):
            notes = text.notes + _notes_on_fields(_forms(text.message_id)[-1])
            message = catalogue.add(text.message_id, locations=[location], auto_comments=notes, context=text.context)
            message.flags.clear()
    return catalogue


def read_catalogue(path: Path) -> Catalog:
    """Read a .po file. Raises PoFileError if it is malformed."""
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def is_translated(message: Message) -> bool:
    """Return whether a message has every form translated and is not marked fuzzy. The header does not count."""
    return bool(message.id) and all(_forms(message.string)) and not message.fuzzy


def find_faults(catalogue: Catalog) -> Iterator[str]:
    """Yield a description of each fault in the translations. Untranslated and fuzzy messages are skipped."""
    for message in catalogue:
        english = _forms(message.id)[-1]
        forms = _forms(message.string)
        is_header = not message.id
        if is_header or message.fuzzy or not any(forms):
            continue
        has_every_plural = len(forms) == catalogue.num_plurals and all(forms)
        if message.pluralizable and not has_every_plural:
            yield f"{english!r} needs {catalogue.num_plurals} plural forms"
        for form in forms:
            if form:
                yield from _faults_of_form(form, english)


def _faults_of_form(form: str, english: str) -> Iterator[str]:
    """Yield a description of each way in which a translation's placeholders or & keys differ from the English."""
    try:
        if _fields(form) != _fields(english):
            yield f"{form!r} must have the fields of {english!r}"
    except ValueError as error:
        yield f"{form!r}: {error}"
    if _count_marked_keys(form) != _count_marked_keys(english):
        yield f"{form!r} must have a key marked with & just where {english!r} has"


def _count_marked_keys(text: str) -> int:
    """Return how many letters of a text are marked with & as keyboard shortcuts."""
    return len(re.findall(r"&\w", text))


def compile_to_mo(catalogue: Catalog) -> bytes:
    """Return the bytes of a catalogue's .mo file. Untranslated texts are left out, and so show in English."""
    translated = Catalog(locale=catalogue.locale, fuzzy=False)
    translated.mime_headers = catalogue.mime_headers
    for message in filter(is_translated, catalogue):
        translated.add(message.id, message.string, context=message.context)
    buffer = BytesIO()
    write_mo(buffer, translated)
    return buffer.getvalue()


def _update_po_file(path: Path, source_texts: Catalog) -> Catalog:
    """Bring a .po file up to date with the source, making it if it is missing. Return its catalogue."""
    catalogue = read_catalogue(path) if path.exists() else Catalog(path.stem, **_HEADER, fuzzy=False)
    catalogue.update(source_texts, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    return catalogue


def main() -> int:
    """Update and compile every catalogue, and any new one named in the arguments. Return 1 if any has a fault."""
    source_texts = extract_source_texts()
    new_paths = [FOLDER / f"{language}.po" for language in sys.argv[1:]]
    status = 0
    for path in sorted({*FOLDER.glob("*.po"), *new_paths}):
        catalogue = _update_po_file(path, source_texts)
        print(f"{path.name}: {sum(map(is_translated, catalogue))} of {len(catalogue)} translated")
        descriptions = list(find_faults(catalogue))
        if descriptions:
            print(*descriptions, f"{path.name} is not compiled.", sep="\n", file=sys.stderr)
            status = 1
        else:
            path.with_suffix(".mo").write_bytes(compile_to_mo(catalogue))
    return status


if __name__ == "__main__":
    sys.exit(main())
