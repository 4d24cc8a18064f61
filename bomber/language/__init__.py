"""Translates the text that players read, with gettext.

The language can change at any time, so translate a message when it is shown, never at import. A message is a whole
sentence or label, with named placeholders: `_("Level {number}", number=3)`. A pack's own text, such as a level's name,
goes through `pack_text` instead.
"""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from gettext import NullTranslations
from typing import NamedTuple

from bomber.language.codes import CHINESE, ENGLISH, JAPANESE


class Language(NamedTuple):
    code: str = ENGLISH
    messages: NullTranslations = NullTranslations()


CONTEXT_END = "\x04"  # It separates a context from its message, as in gettext's compiled files.

_language = Language()
_pack_texts: Mapping[str, str] = {}


def set_language(language: Language) -> None:
    global _language
    _language = language


def current_language() -> Language:
    return _language


def use_pack_texts(translations: Mapping[str, str]) -> None:
    """Sets the translations of the pack in play."""
    global _pack_texts
    _pack_texts = translations


def _(message: str, /, **values: object) -> str:
    if CONTEXT_END in message:  # It was marked with `NC_`.
        return pgettext(*message.split(CONTEXT_END), **values)
    return _language.messages.gettext(message).format_map(values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translates a message in the plural form for `count`, which fills the placeholder {count}."""
    return _language.messages.ngettext(one, many, count).format_map({"count": format_number(count)} | values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translates a message that means different things in different places, such as "Play"."""
    return _language.messages.pgettext(context, message).format_map(values)


def N_(message: str) -> str:  # noqa: N802 (This is gettext's usual name.)
    """Marks a message in a constant for translators. Pass the constant to `_` where it is shown."""
    return message


def NC_(context: str, message: str) -> str:  # noqa: N802 (This is GLib's name for it.)
    """Marks a message with a context, as `N_` marks one without."""
    return f"{context}{CONTEXT_END}{message}"


def pack_text(text: str) -> str:
    """Translates a text of the pack in play. It is never formatted, so it may hold any characters."""
    return _pack_texts.get(text, text)


def format_number(number: float, places: int = 0) -> str:
    """Returns a number with the language's decimal mark, and its digits in groups."""
    if _language.code == ENGLISH:  # Babel takes a twentieth of a second to load, and the first frame has numbers.
        return f"{number:,.{places}f}"
    from babel.numbers import format_decimal

    return format_decimal(number, f"#,##0.{'0' * places}".rstrip("."), _language.code)


def decimal_mark() -> str:
    return format_number(0.5, places=1)[1]


def format_plain_number(number: float) -> str:
    """Returns a number as a person would type it: with all its decimals, and its digits in no groups."""
    return str(number).removesuffix(".0").replace(".", decimal_mark())


def format_percent(share: float, places: int = 0) -> str:
    return _("{percent}%", percent=format_number(100 * share, places))


def format_list(parts: Iterable[str]) -> str:
    """Joins the parts of a list with the language's comma."""
    return ("、" if _language.code in (CHINESE, JAPANESE) else ", ").join(parts)


def format_sentences(sentences: Iterable[str]) -> str:
    """Joins the sentences that are not empty. No space follows a Chinese or Japanese stop, as it includes one."""
    return re.sub("(?<=[\u3002\uff01\uff1f]) ", "", " ".join(filter(None, sentences)))


def format_titled(label: str, subject: str) -> str:
    """Returns "label: subject" with the language's colon, or just the label if there is no subject."""
    # Translators: Such as "Collect: Gem".
    return _("{label}: {subject}", label=label, subject=subject) if subject else label


def format_date(day: date, skeleton: str = "yMMMd") -> str:
    """Returns the parts of a date that a Unicode CLDR skeleton names, such as "yMMMM" for the month and the year."""
    from babel.dates import format_skeleton

    return format_skeleton(skeleton, day, locale="en_GB" if _language.code == ENGLISH else _language.code)
