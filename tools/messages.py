"""Brings the game's `.po` files up to date with its source, and makes a pseudo-language for testing."""

from gettext import NullTranslations
from io import BytesIO
from math import ceil
from pathlib import Path
from string import ascii_letters

import click
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from bomber.language.catalogues import FOLDER, PLACEHOLDER, plural_forms_of
from bomber.language.codes import ENGLISH, LANGUAGE_NAMES
from bomber.pack import LEVELS_PLIST
from bomber.pack.documents.plist_document import PlistDocument
from bomber.workshop.scaffolding.new_pack import STARTER, texts_in
from bomber.workshop.translating import new_catalog

ROOT = Path(__file__).parent.parent
ACCENTED = str.maketrans(ascii_letters, "áбçďéƒğĥíĵķĺмñöрǫŕšţüνŵхýžÁБÇĎÉҒĞĤÍĴĶĹМÑÖРǪŔŠŢÜѴŴХÝŽ")
# `NC_` marks a message and its context, to be translated later. Its arguments are those of `pgettext`.
KEYWORDS = {**DEFAULT_KEYWORDS, "NC_": DEFAULT_KEYWORDS["pgettext"]}
GROWTH = 0.4  # Every screen is tested with messages that are this much longer.


def extract() -> Catalog:
    """Returns every message in the game's source. A comment that begins with "Translators:" goes with its message."""
    catalog = Catalog(project="Bomber")
    for path in sorted((ROOT / "bomber").rglob("*.py")):
        if b"bomber.language" in path.read_bytes():
            for line, message, notes, context in extract_from_file("python", path, KEYWORDS, ["Translators:"]):
                catalog.add(
                    message, locations=[(path.relative_to(ROOT).as_posix(), line)], auto_comments=notes, context=context
                )
    whole_plist = PlistDocument.read(STARTER / LEVELS_PLIST).get(path=())
    for key_path, text in texts_in(whole_plist):
        location = (STARTER / LEVELS_PLIST).relative_to(ROOT).as_posix(), 1
        catalog.add(
            text, locations=[location], auto_comments=[f"A {key_path[-1]} in the pack that a designer starts from."]
        )
    for entry in filter(lambda entry: entry.id, catalog):  # The entry with no id is the catalog's header.
        english = PLACEHOLDER.sub("", plural_forms_of(entry.id)[-1])
        entry.auto_comments.append(f"Room for about {ceil(len(english) * (1 + GROWTH))} letters.")
        entry.flags.discard("python-format")  # Babel takes "% of" for a placeholder.
    return catalog


class PseudoLanguage(NullTranslations):
    """English with every letter changed and each message 40% longer. Text that is not in the catalog is unchanged."""

    def __init__(self, catalog: Catalog) -> None:
        super().__init__()
        self._catalog = catalog

    def gettext(self, message: str) -> str:
        return in_pseudo_language(message) if message and self._catalog.get(message) else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        message = msgid1 if n == 1 else msgid2
        return in_pseudo_language(message) if self._catalog.get(msgid1) else message

    def pgettext(self, context: str, message: str) -> str:
        return in_pseudo_language(message) if self._catalog.get(message, context) else message


def in_pseudo_language(message: str) -> str:
    """Returns a message in the pseudo-language. It grows by repeating its own first letters and spaces."""
    parts = PLACEHOLDER.split(message)
    # The split alternates between text, at the even indexes, and placeholders, which must stay as they are.
    parts[::2] = words = [part.translate(ACCENTED) for part in parts[::2]]
    plain = "".join(words)
    return "".join(parts) + plain[: ceil(len(plain) * GROWTH)]


@click.command()
def main() -> None:
    """Adds new messages to each language's .po file, and removes old ones. A changed one is marked as fuzzy."""
    template = extract()
    for code in LANGUAGE_NAMES.keys() - {ENGLISH}:
        path = FOLDER / f"{code}.po"
        catalog = read_po(BytesIO(path.read_bytes())) if path.exists() else new_catalog("Bomber", code)
        catalog.update(template, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)


if __name__ == "__main__":
    main()
