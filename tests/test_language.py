from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from bomber import language
from bomber.language import _, ngettext, pgettext
from tools.messages import PLACEHOLDER, disguised, extract


def test_a_catalogue_gives_its_plurals_contexts_and_word_order_until_the_language_changes():
    catalog, file = Catalog("pl"), BytesIO()
    catalog.add(("{count} level", "{count} levels"), ("{count} poziom", "{count} poziomy", "{count} poziomów"))
    catalog.add("{one} of {all}", "z {all}: {one}")
    catalog.add("Play", "Graj", context="verb")
    write_mo(file, catalog)
    language.use(GNUTranslations(BytesIO(file.getvalue())))
    try:
        counted = [ngettext("{count} level", "{count} levels", count) for count in (1, 2, 5)]
        assert counted == ["1 poziom", "2 poziomy", "5 poziomów"]
        assert (_("{one} of {all}", one="{0}", all=2), pgettext("verb", "Play"), _("Play")) == (
            "z 2: {0}",
            "Graj",
            "Play",
        )
    finally:
        language.use(NullTranslations())
    assert ngettext("{count} level", "{count} levels", 5) == "5 levels"


def test_every_message_has_only_named_placeholders_and_grows_in_the_pseudo_language():
    texts = [text for message in extract() for text in (message.id if message.pluralizable else [message.id]) if text]
    assert "Options" in texts
    for text in texts:
        placeholders = PLACEHOLDER.findall(text)
        assert all(each[1].isalpha() for each in placeholders), text
        assert PLACEHOLDER.findall(disguised(text)) == placeholders
        assert len(PLACEHOLDER.sub("", disguised(text))) >= 1.4 * len(PLACEHOLDER.sub("", text)) - 0.001
