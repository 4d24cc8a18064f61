from datetime import date
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from bomber import language
from bomber.language import (
    NC_,
    Language,
    _,
    catalogues,
    format_date,
    format_list,
    format_number,
    format_sentences,
    format_titled,
    ngettext,
    pgettext,
)
from bomber.language.codes import LANGUAGE_NAMES, language_code_for
from bomber.net import real
from bomber.workshop.check import check_pack
from bomber.workshop.scaffolding.new_pack import new_pack
from tools.messages import PLACEHOLDER, extract, in_pseudo_language


def test_a_catalogue_gives_its_plurals_contexts_and_word_order_until_the_language_changes():
    catalog, file = Catalog("pl"), BytesIO()
    catalog.add(("{count} level", "{count} levels"), ("{count} poziom", "{count} poziomy", "{count} poziomów"))
    catalog.add("{one} of {all}", "z {all}: {one}")
    catalog.add("Play", "Graj", context="verb")
    write_mo(file, catalog)
    language.set_language(Language("pl", GNUTranslations(BytesIO(file.getvalue()))))
    try:
        counted = [ngettext("{count} level", "{count} levels", count) for count in (1, 2, 5)]
        assert counted == ["1 poziom", "2 poziomy", "5 poziomów"]
        assert (_("{one} of {all}", one="{0}", all=2), pgettext("verb", "Play"), _("Play")) == (
            "z 2: {0}",
            "Graj",
            "Play",
        )
    finally:
        language.set_language(Language())
    assert ngettext("{count} level", "{count} levels", 5) == "5 levels"


def test_every_message_has_only_named_placeholders_and_grows_in_the_pseudo_language():
    texts = [text for message in extract() for text in (message.id if message.pluralizable else [message.id]) if text]
    assert "Options" in texts
    for text in texts:
        placeholders = PLACEHOLDER.findall(text)
        assert all(each[1].isalpha() for each in placeholders), text
        assert PLACEHOLDER.findall(in_pseudo_language(text)) == placeholders
        assert len(PLACEHOLDER.sub("", in_pseudo_language(text))) >= 1.4 * len(PLACEHOLDER.sub("", text)) - 0.001


@pytest.mark.parametrize(
    ("code", "number", "day"),
    [("en", "12,345.6", "8 Dec 2026"), ("de", "12.345,6", "8. Dez. 2026"), ("ja", "12,345.6", "2026年12月8日")],
)
def test_numbers_and_dates_follow_the_language(code, number, day):
    language.set_language(Language(code))
    assert (format_number(12345.6, 1), format_date(date(2026, 12, 8))) == (number, day)


def test_a_locale_gives_its_language_whatever_its_region():
    locales = "de_AT.UTF-8", "zh-Hans-CN", "pt-PT", "EN", "C", "nl_NL", ""
    assert list(map(language_code_for, locales)) == ["de", "zh_CN", "pt_BR", "en", None, None, None]


@pytest.mark.parametrize(
    "broken", ["Ebene {zahl}", "Ebene {number", "Ebene {number.real}", "Ebene {number} {}", "Ebene"]
)
def test_a_translation_with_a_broken_placeholder_is_left_in_english(tmp_path, monkeypatch, broken):
    entries = f'msgid "Level {{number}}"\nmsgstr "{broken}"\n\nmsgid "Back"\nmsgstr "Zurück"\n'
    (tmp_path / "de.po").write_text(entries, encoding="utf-8")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    language.set_language(catalogues.load.__wrapped__("de"))
    assert (_("Level {number}", number=3), _("Back")) == ("Level 3", "Zurück")


@pytest.mark.parametrize(("code", "listed"), [("en", "A, B"), ("ko", "A, B"), ("zh_CN", "A、B"), ("ja", "A、B")])
def test_a_list_has_the_comma_of_its_language(code, listed):
    language.set_language(Language(code))
    assert format_list("AB") == listed


@pytest.mark.parametrize(("code", "titled"), [("en", "A: B"), ("fr", "A\xa0: B"), ("zh_CN", "A\uff1aB")])
def test_a_label_has_the_colon_of_its_language(code, titled):
    language.set_language(catalogues.load(code))
    assert (format_titled("A", "B"), format_titled("A", "")) == (titled, "A")


def test_no_space_follows_a_chinese_stop():
    assert format_sentences(["One.", "", "二。", "三。"]) == "One. 二。三。"


@pytest.mark.parametrize(("code", "attack", "weather"), [("en", "Rain", "Rain"), ("de", "Feuerregen", "Regen")])
def test_a_constant_keeps_its_context(code, attack, weather):
    language.set_language(catalogues.load(code))
    assert (_(NC_("an attack with fire", "Rain")), _("Rain")) == (attack, weather)


@pytest.mark.parametrize("code", LANGUAGE_NAMES)
def test_the_starter_pack_is_made_in_the_language_and_its_texts_fit(tmp_path, code):
    language.set_language(catalogues.load(code))
    checked = check_pack(new_pack(tmp_path).parent)
    assert checked.warnings == []
    assert checked.pack.name.startswith(_("My Pack"))
    assert (checked.pack.levels[0].name == "First Field") == (code == "en")


def test_the_reason_that_there_is_no_network_follows_a_change_of_language(monkeypatch):
    monkeypatch.setattr(real, "find_spec", lambda _name: None)
    network = real.RealNetwork()
    assert network.why_unavailable == real.MISSING_LIBRARY
    language.set_language(catalogues.load("de"))
    assert network.why_unavailable == _(real.MISSING_LIBRARY) != real.MISSING_LIBRARY
