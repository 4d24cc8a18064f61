"""Small helpers for text that people read."""

import re
from collections.abc import Iterator

LONGEST_QUOTE = 60
LONGEST_FILE_NAME = 60


def printable(text: str) -> str:
    """Spells out control characters, which a terminal would obey."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}..."'


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def dotted(*parts: str) -> str:
    return "  ·  ".join(filter(None, parts))


def titled(label: str, subject: str) -> str:
    return f"{label}: {subject}" if subject else label


def file_name_for(title: str) -> str:
    """One that every system allows."""
    name = " ".join(re.findall(r"[\w'\u2019-]+", title))[:LONGEST_FILE_NAME].strip()
    return f"{name}_" if re.fullmatch(r"|con|prn|aux|nul|(com|lpt)\d", name, re.IGNORECASE) else name


def file_names_for(title: str) -> Iterator[str]:
    """Without end, as different titles may come to the same name: "Boom", "Boom (2)" and so on."""
    name, number = file_name_for(title), 1
    yield name
    while True:
        number += 1
        yield f"{name} ({number})"


def encodable(name: str) -> str:
    """A file's name need not be Unicode."""
    return name.encode(errors="replace").decode()
