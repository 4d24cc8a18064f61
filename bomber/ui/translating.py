"""Chooses the language of the interface, and loads its translations."""

import os

from bomber import language
from bomber.language import catalogues
from bomber.language.codes import ENGLISH, LANGUAGE_NAMES, language_code_for
from bomber.model.pack import Pack
from bomber.pack import translations
from bomber.ui.desktop.common import Desktop
from bomber.ui.draw.lettering import lettering


def resolve_language_code(chosen: str | None, desktop: Desktop) -> str:
    """Returns the chosen language, or else the first supported one in $LANGUAGE or the system's settings."""
    locales = *os.environ.get("LANGUAGE", "").split(":"), *desktop.preferred_locales()
    codes = [chosen] if chosen in LANGUAGE_NAMES else map(language_code_for, locales)
    return next(filter(None, codes), ENGLISH)


def read_language(code: str, pack: Pack) -> None:
    """Reads a language's files, so that `use_language` is quick. Any thread may do it."""
    catalogues.load(code)
    translations.texts_for(pack, code)


def use_language(code: str, pack: Pack) -> None:
    code_before = language.current_language().code
    language.set_language(catalogues.load(code))
    use_texts_of(pack)
    if language.current_language().code != code_before:
        lettering.cache_clear()  # Chinese and Japanese draw the same characters in different fonts.


def use_texts_of(pack: Pack) -> None:
    language.use_pack_texts(translations.texts_for(pack, language.current_language().code))
