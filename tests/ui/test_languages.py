"""Choosing the window's language."""

import pytest

from bomber import language
from bomber.pack.opening import open_pack
from tests.support.packs import named, write_pack
from tests.support.studio import Designer


@pytest.mark.parametrize(("wanted", "code"), [("fr_CA", "fr"), ("nl:pt_PT", "pt_BR")])
def test_the_game_starts_in_the_first_of_the_users_languages_that_it_has(drive, monkeypatch, wanted, code):
    monkeypatch.setenv("LANGUAGE", wanted)
    drive()
    assert language.current_language().code == code


def test_a_choice_takes_effect_at_once_in_the_packs_text_too_and_is_kept(drive, tmp_path):
    files = named("Picnic", "Meadow") | {"data/languages/ja.po": 'msgid "Picnic"\nmsgstr "ピクニック"\n'}
    pack = open_pack(write_pack(tmp_path, files)).pack
    driver = drive(pack).click("Options").click("Language").click("日本語")
    assert (driver.screen, language.current_language().code) == ("Options", "ja")
    assert "ピクニック" in driver.click("Back").words()
    assert "ピクニック" in drive(pack).words()


def test_the_studio_lists_each_pack_by_its_own_translation_of_its_name(drive, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert "Käsemond" in drive().click("Studio").words()


@pytest.mark.parametrize(("code", "title"), [("de", "Difficulties"), ("fr", "Upgrades")])
def test_a_long_word_in_the_studios_pack_menu_stays_whole(drive, monkeypatch, code, title):
    monkeypatch.setenv("LANGUAGE", code)
    words = Designer(drive()).click("Pack").driver.words()
    assert language._(title) in words


def test_the_bots_target_is_written_as_the_language_writes_a_percentage(drive, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "tr")
    assert "%70" in Designer(drive()).click("Bots").driver.words()
