"""Translates the text that players read, with gettext.

The language can change at any time, so translate a message when it is shown, never at import. A message is a whole
sentence or label, with named placeholders: `_("Level {number}", number=3)`.
"""

from gettext import NullTranslations

_translations = NullTranslations()


def use(translations: NullTranslations) -> None:
    """Switches the language. `NullTranslations()` is English."""
    global _translations
    _translations = translations


def in_use() -> NullTranslations:
    return _translations


def _(message: str, /, **values: object) -> str:
    return _translations.gettext(message).format_map(values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translates a message in the plural form for `count`, which fills the placeholder {count}."""
    return _translations.ngettext(one, many, count).format_map({"count": f"{count:,}"} | values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translates a message that means different things in different places, such as "Play"."""
    return _translations.pgettext(context, message).format_map(values)


def N_(message: str) -> str:  # noqa: N802 (This is gettext's usual name.)
    """Marks a message in a constant for translators. Pass the constant to `_` where it is shown."""
    return message
