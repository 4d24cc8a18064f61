"""Reads the game's own `.po` files. They are used as Poedit saves them, so there is nothing to compile."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from bomber.language import Language
from bomber.language.codes import ENGLISH

if TYPE_CHECKING:
    from babel.messages import Message

FOLDER = Path(__file__).parent / "messages"
PLACEHOLDER = re.compile(r"(\{\w+\})")


@cache
def load(code: str) -> Language:
    """Returns a language. A message stays in English if its translation is missing, fuzzy or has a bad placeholder."""
    if code == ENGLISH:
        return Language()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with (FOLDER / f"{code}.po").open("rb") as file:
        catalog = read_po(file, ignore_obsolete=True)
    # The message with an empty id is the file's header.
    for message in [message for message in catalog if message.id and has_bad_placeholders(message)]:
        catalog.delete(message.id, message.context)
    compiled = BytesIO()
    write_mo(compiled, catalog)
    return Language(code, GNUTranslations(BytesIO(compiled.getvalue())))


def plural_forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Returns the plural forms of a message or its translation. Most have only one."""
    return [text] if isinstance(text, str) else list(text or ())


def has_bad_placeholders(message: "Message") -> bool:
    """Whether a translation has a stray brace, or other placeholders than its message.

    A plural form may leave out {count}, or add it.
    """
    optional = {"{count}"} if message.pluralizable else set()
    wanted = set(PLACEHOLDER.findall("".join(plural_forms_of(message.id)))) | optional
    return any(
        set(PLACEHOLDER.findall(form)) | optional != wanted or re.search("[{}]", PLACEHOLDER.sub("", form))
        for form in plural_forms_of(message.string)
        if form
    )
