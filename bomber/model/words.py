"""Small helpers for text that people read."""

import re
from collections.abc import Iterator
from unicodedata import category

LONGEST_QUOTE = 60
LONGEST_FILE_NAME = 60


def printable(text: str) -> str:
    """Returns the text with its control characters escaped, since a terminal would obey them."""
    # "Zs" is Unicode's category of spaces. Python counts only the plain space among them as printable.
    return "".join(char if char.isprintable() or category(char) == "Zs" else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    """Returns the value in double quotes, cut short if it is long."""
    text = str(value)
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}..."'


def count_with_noun(count: int, one: str, many: str = "") -> str:
    """Returns a count with its noun in the singular or the plural, such as "1 brick" or "2 bricks"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def with_an_article(noun: str) -> str:
    """Returns "a crate" or "an arrow"."""
    return f"{'an' if noun.casefold().startswith(tuple('aeiou')) else 'a'} {noun}"


def join_with_dots(*parts: str) -> str:
    """Joins the parts that are not empty, with a dot between them."""
    return "  ·  ".join(filter(None, parts))


def file_name_for(title: str) -> str:
    """Returns a file name for the title that every operating system allows."""
    name = " ".join(re.findall(r"[\w'\u2019-]+", title))[:LONGEST_FILE_NAME].strip()
    # An empty name is not allowed, and Windows reserves the others for its devices.
    return f"{name}_" if re.fullmatch(r"|con|prn|aux|nul|(com|lpt)\d", name, re.IGNORECASE) else name


def file_names_for(title: str) -> Iterator[str]:
    """Yields file names for the title without end: "Boom", "Boom (2)" and so on, for when a name is taken."""
    name, number = file_name_for(title), 1
    yield name
    while True:
        number += 1
        yield f"{name} ({number})"


def encodable(name: str) -> str:
    """Returns the name with "?" for each character that UTF-8 can't encode, which a file's name may contain."""
    return name.encode(errors="replace").decode()
