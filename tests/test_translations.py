"""The catalogues in resources/translations. After a change to any text, run scripts/translations and translate it."""

from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog

from core.translation import Language, current_language, tr, tr_count, use_language
from scripts import catalogues

CATALOGUES = sorted(catalogues.FOLDER.glob("*.po"))
TILES = "{count:,} tile", "{count:,} tiles"


def russian(text, translation):
    catalogue = Catalog("ru")
    catalogue.add(text, translation)
    return catalogue


@pytest.fixture
def speak():
    """Return a function that makes a catalogue the current language, until the test ends."""

    def use_catalogue(catalogue):
        translations = GNUTranslations(BytesIO(catalogues.compile_to_mo(catalogue)))
        use_language(Language(translations, " ", ","))

    before = current_language()
    yield use_catalogue
    use_language(before)


@pytest.fixture(scope="module")
def messages_in_source():
    """Return the text and context of everything that is to be translated. Reading all the source is slow."""
    return {(message.id, message.context) for message in catalogues.extract_source_texts() if message.id}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_is_sound_whole_and_compiled(path, messages_in_source):
    catalogue = catalogues.read_catalogue(path)
    assert list(catalogues.find_faults(catalogue)) == []
    translated = {(message.id, message.context) for message in catalogue if catalogues.is_translated(message)}
    assert translated == messages_in_source
    assert path.with_suffix(".mo").read_bytes() == catalogues.compile_to_mo(catalogue)


@pytest.mark.parametrize(
    ("text", "translation", "fault"),
    [
        ("{side} wins", "{sied} побеждает", "fields"),
        ("{side} wins", "Победа", "fields"),
        ("{side} wins", "{side побеждает", "expected '}'"),
        ("At most {most:,}", "Максимум {most}", "fields"),
        (TILES, ("{count:,} льдина", "{count:,} льдины", ""), "3 plural forms"),
        (TILES, ("одна льдина", "{count:,} льдины", "{count:,} льдин"), "fields"),
        ("&Save", "Сохранить", "marked with &"),
    ],
)
def test_a_fault_in_a_catalogue_is_named(text, translation, fault):
    (description,) = catalogues.find_faults(russian(text, translation))
    assert fault in description


def test_a_language_has_its_own_plural_forms_and_thousands(speak):
    speak(russian(TILES, ("{count:,} льдина", "{count:,} льдины", "{count:,} льдин")))
    texts = [tr_count(*TILES, count) for count in (1, 3, 11, -2, 1021)]
    assert texts == ["1 льдина", "3 льдины", "11 льдин", "-2 льдины", "1 021 льдина"]


@pytest.mark.parametrize("translation", ["", "{sied} побеждает", "{side побеждает", "{side.x}", "{side:d}", "{0}"])
def test_a_missing_or_mistyped_translation_gives_the_english(speak, translation):
    speak(russian("{side} wins", translation))
    assert tr("{side} wins", side="Ann, {x}") == "Ann, {x} wins"
