"""Puts the window into a language."""

import os

from bomber import language
from bomber.language import catalogues
from bomber.language.codes import ENGLISH, LANGUAGE_NAMES, language_code_for
from bomber.model.pack import Pack
from bomber.pack import translations
from bomber.ui.desktop.common import Desktop
from bomber.ui.draw.lettering import lettering


def use_language(chosen: str | None, desktop: Desktop, pack: Pack) -> None:
    """Switches to the chosen language, or else to the first that the game has of $LANGUAGE and the system's."""
    locales = *os.environ.get("LANGUAGE", "").split(":"), *desktop.preferred_locales()
    codes = [chosen] if chosen in LANGUAGE_NAMES else map(language_code_for, locales)
    code_before = language.in_use().code
    language.use(catalogues.load(next(filter(None, codes), ENGLISH)))
    use_texts_of(pack)
    if language.in_use().code != code_before:
        lettering.cache_clear()  # Chinese and Japanese draw the same characters in different fonts.


def use_texts_of(pack: Pack) -> None:
    language.use_pack_texts(translations.texts_for(pack, language.in_use().code))
