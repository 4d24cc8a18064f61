"""The game's own translations are complete. `uv run -m tools.messages` and `bomber translate` list what they lack."""

from functools import cache

import pytest
from babel.messages.pofile import read_po

from bomber.language import catalogues
from bomber.language.codes import ENGLISH, LANGUAGE_NAMES
from bomber.pack import BUILT_IN, SHIPPED_PACKS_FOLDER
from bomber.pack.opening import open_pack
from bomber.pack.translations import read_catalog, translations_of
from bomber.paint.fonts import missing_characters
from bomber.workshop.translating import translation_template
from tools.messages import ROOT, extract

CODES = [code for code in LANGUAGE_NAMES if code != ENGLISH]

messages = cache(extract)


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_its_placeholders_in_letters_that_the_fonts_have(code):
    with (catalogues.FOLDER / f"{code}.po").open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    entries = [each for each in catalog if each.id]
    finished = {
        (each.id, each.context) for each in entries if not each.fuzzy and all(catalogues.plural_forms_of(each.string))
    }
    assert finished == {(each.id, each.context) for each in messages() if each.id}
    assert [each.id for each in entries if catalogues.has_bad_placeholders(each)] == []
    text = "".join(form for each in entries for form in catalogues.plural_forms_of(each.string))
    assert missing_characters(text) == ""
    assert (ROOT / f"docs/glossaries/{code}.md").is_file()


@pytest.mark.parametrize("folder", [BUILT_IN, *sorted(SHIPPED_PACKS_FOLDER.glob("*/"))], ids=lambda folder: folder.name)
def test_every_text_of_the_games_packs_is_translated(built_in, folder):
    pack = built_in.pack if folder == BUILT_IN else open_pack(folder).pack
    texts = {each.id for each in translation_template(pack, None if folder == BUILT_IN else built_in.pack) if each.id}
    for code in CODES:
        assert translations_of(read_catalog(pack.translation_files[code])).keys() == texts, code
