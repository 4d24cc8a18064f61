"""Collects the messages for translators, and makes a pseudo-language of them for testing."""

import re
from gettext import NullTranslations
from math import ceil
from pathlib import Path
from string import ascii_letters

import click
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

ROOT = Path(__file__).parent.parent
ACCENTED = str.maketrans(ascii_letters, "áбçďéƒğĥíĵķĺмñöрǫŕšţüνŵхýžÁБÇĎÉҒĞĤÍĴĶĹМÑÖРǪŔŠŢÜѴŴХÝŽ")
GROWTH = 0.4
PLACEHOLDER = re.compile(r"(\{[^}]*\})")


def extract() -> Catalog:
    """Returns every message in the game's source. A comment that begins with "Translators:" goes with its message."""
    catalog = Catalog(project="Bomber")
    for path in sorted((ROOT / "bomber").rglob("*.py")):
        if b"bomber.language" in path.read_bytes():
            for line, message, notes, context in extract_from_file("python", path, comment_tags=["Translators:"]):
                catalog.add(message, None, [(path.relative_to(ROOT).as_posix(), line)], (), notes, context=context)
    return catalog


class PseudoLanguage(NullTranslations):
    """English with every letter changed and each message 40% longer. What translators wouldn't get stays as it is."""

    def __init__(self, catalog: Catalog) -> None:
        super().__init__()
        self._catalog = catalog

    def gettext(self, message: str) -> str:
        return disguised(message) if message and self._catalog.get(message) else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        message = msgid1 if n == 1 else msgid2
        return disguised(message) if self._catalog.get(msgid1) else message

    def pgettext(self, context: str, message: str) -> str:
        return disguised(message) if self._catalog.get(message, context) else message


def disguised(message: str) -> str:
    """Returns a message in the pseudo-language. It grows by repeating its own first letters and spaces."""
    parts = PLACEHOLDER.split(message)
    parts[::2] = words = [part.translate(ACCENTED) for part in parts[::2]]
    plain = "".join(words)
    return "".join(parts) + plain[: ceil(len(plain) * GROWTH)]


@click.command()
@click.argument("template", type=click.Path(dir_okay=False, path_type=Path))
def main(template: Path) -> None:
    """Writes all the game's messages to TEMPLATE, a .pot file."""
    with template.open("wb") as file:
        write_po(file, extract())


if __name__ == "__main__":
    main()
