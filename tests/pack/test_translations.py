"""A pack's own .po files."""

from zipfile import ZipFile

import pytest

from bomber.net.protocol.fingerprint import fingerprint_of
from bomber.pack.opening import open_pack
from bomber.pack.translations import texts_for
from bomber.workshop.check import check_pack
from tests.support.command import bomber
from tests.support.packs import named, warnings_of, write_pack

GERMAN = "data/languages/de.po"
ENTRY = 'msgid "Meadow"\nmsgstr "Große {Wiese} 100%"\n'


def files(content=ENTRY, name=GERMAN):
    return named("Picnic", "Meadow", "Wood") | {name: content}


def in_german(folder):
    return texts_for(open_pack(folder).pack, "de")


@pytest.mark.parametrize("name", ["de.po", "de_DE.po", "DE-at.PO"])
@pytest.mark.parametrize(
    "content",
    [ENTRY, ENTRY.replace("\n", "\r\n"), ENTRY.replace("\n", "\r"), ENTRY.encode("utf-8-sig"), ENTRY.encode("utf-16")],
)
def test_a_file_translates_the_pack_however_it_is_saved(tmp_path, name, content):
    assert warnings_of(tmp_path, files(content, f"data/languages/{name}")) == []
    assert in_german(tmp_path)["Meadow"] == "Große {Wiese} 100%"


def test_an_unfinished_translation_is_not_used(tmp_path):
    write_pack(tmp_path, files(f'#, fuzzy\n{ENTRY}\nmsgid "Wood"\nmsgstr ""\n'))
    assert not {"Meadow", "Wood"} & in_german(tmp_path).keys()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('msgid "Meadow"\nmsgstr “Wiese”\n', "line 2"),
        ('msgid "Meadow"\nmsgstr "Die "Wiese""\n', "straight quotes"),
        ('"Wiese"\n', "out of place"),
        (ENTRY.encode("latin-1"), "not UTF-8"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=two;\\n"\n\n' + ENTRY, "heading"),
        (b"\0\1\2", "line 1"),
        ("#" * 2**21, "limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_file_translates_nothing_and_check_says_why(tmp_path, content, words):
    (warning,) = warnings_of(tmp_path, files(content))
    assert words in warning
    assert "Meadow" not in in_german(tmp_path)


@pytest.mark.parametrize(
    ("content", "name", "words"),
    [
        (ENTRY, "data/languages/german.po", 'no language "german"'),
        (ENTRY.replace("Meadow", "Medow"), GERMAN, "no such text"),
        (ENTRY.replace("Große", "Sehr " * 20), GERMAN, "too long"),
        (ENTRY.replace("Große", "ก"), GERMAN, "empty boxes"),
    ],
)
def test_check_warns_of_a_translation_that_would_not_show(tmp_path, content, name, words):
    (warning,) = warnings_of(tmp_path, files(content, name))
    assert words in warning


def test_a_translation_makes_no_difference_to_a_network_game(tmp_path):
    plain, translated = write_pack(tmp_path / "a", files(None)), write_pack(tmp_path / "b", files())
    assert fingerprint_of(check_pack(plain).pack) == fingerprint_of(check_pack(translated).pack)


def test_a_shared_pack_keeps_its_translations(tmp_path):
    assert bomber("share", write_pack(tmp_path / "pack", files()), "-o", tmp_path / "out.zip").exit_code == 0
    assert f"pack/{GERMAN}" in ZipFile(tmp_path / "out.zip").namelist()
    assert "Meadow" in in_german(tmp_path / "out.zip")


def test_the_template_has_the_packs_own_texts_with_notes_and_none_of_the_games(tmp_path):
    assert bomber("translate", write_pack(tmp_path, files(None))).exit_code == 0
    template = (tmp_path / "data/languages/template.pot").read_text(encoding="utf-8")
    texts = [line for line in template.splitlines() if line.startswith("msgid")]
    assert texts == ['msgid ""', 'msgid "Picnic"', 'msgid "Meadow"', 'msgid "Wood"']
    assert "The name of a level." in template
    assert "room for about" in template


def test_updating_a_file_adds_new_texts_and_loses_no_translation(tmp_path):
    write_pack(tmp_path, files(f'# My note\n{ENTRY}\nmsgid "Gone"\nmsgstr "Fort"\n'))
    assert "2 left to translate" in bomber("translate", tmp_path, "--add", "de", "--add", "ja").output
    updated = (tmp_path / GERMAN).read_text(encoding="utf-8")
    assert all(each in updated for each in ("# My note", 'msgid "Wood"', '#~ msgstr "Fort"'))
    assert "Meadow" in in_german(tmp_path)
    assert set(open_pack(tmp_path).pack.translation_files) == {"de", "ja"}


def test_a_malformed_file_is_left_alone(tmp_path):
    result = bomber("translate", write_pack(tmp_path, files("msgid Meadow")))
    assert (result.exit_code, (tmp_path / GERMAN).read_text()) == (1, "msgid Meadow")
