"""Undoing what mail, chat and input methods do to a code or an invitation on its way to a friend."""

import re
import unicodedata

DASH_LOOKALIKES = "\u2212\u30fc"  # The minus sign, and what the hyphen key gives on a Japanese keyboard.
# Unicode's general categories for dashes, and for invisible characters such as soft hyphens and zero-width marks.
DASH_CATEGORY = "Pd"
INVISIBLE_CATEGORIES = ("Cf", "Mn")
QUOTING = re.compile(r"^[\s>]+")


def cleaned_paste(pasted: str) -> str:
    """The text with plain letters and hyphens, and without invisible characters, indents, > marks or empty lines."""
    text = "".join(map(_plain, unicodedata.normalize("NFKC", pasted)))
    lines = (QUOTING.sub("", line).rstrip() for line in text.splitlines())
    return "\n".join(filter(None, lines))


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if category == DASH_CATEGORY or char in DASH_LOOKALIKES:
        return "-"
    return "" if category in INVISIBLE_CATEGORIES else char
