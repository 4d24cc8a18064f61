"""Undoing what mail, chat and input methods do to a code or an invitation on its way to a friend."""

import re
import unicodedata

DASH_LOOKALIKES = "\u2212\u30fc"  # The minus sign, and what the hyphen key gives on a Japanese keyboard.
DASH, UNSEEN = "Pd", ("Cf", "Mn")  # Unicode's categories: soft hyphens, zero-width marks and the like are unseen.
QUOTING = re.compile(r"^[\s>]+")


def normalised(pasted: str) -> str:
    """The text with plain letters and hyphens, nothing unseen, and no indent, quote marks or empty lines."""
    text = "".join(map(_plain, unicodedata.normalize("NFKC", pasted)))
    lines = (QUOTING.sub("", line).rstrip() for line in text.splitlines())
    return "\n".join(filter(None, lines))


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if category == DASH or char in DASH_LOOKALIKES:
        return "-"
    return "" if category in UNSEEN else char
