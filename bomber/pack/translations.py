"""A pack's translations: one `.po` file for each language, in `data/languages`.

A file is read only when its language is in use. One that can't be read translates nothing, and `check` says why.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from bomber.language.codes import LANGUAGE_NAMES, language_code_for
from bomber.model.pack import Pack
from bomber.model.problem import Report, SourceLocation, ValidationError, validation_error
from bomber.model.words import quoted
from bomber.pack import BUILT_IN, decoding, files, paths

if TYPE_CHECKING:
    from babel.messages import Catalog

FOLDER = "languages"
MOST_MEGABYTES = 1


def find_translation_files(pack: Path, report: Report) -> dict[str, Path]:
    """Returns the pack's `.po` files by language code. A file's name gives its language."""
    found: dict[str, Path] = {}
    for path in files.list_and_record_folder(pack / "data" / FOLDER):
        if path.suffix.lower() != ".po":
            continue
        location, code = SourceLocation(path), language_code_for(path.stem)
        if code is None:
            cause = f"The game has no language {quoted(path.stem)}, so this file is not used."
            report.warn(location, cause, f"Name it after one of these: {', '.join(LANGUAGE_NAMES)}.")
        elif code in found:
            cause = f"{quoted(found[code].name)} is for the same language, so this file is not used."
            report.warn(location, cause, "Keep one of the two.")
        else:
            with report.collecting_errors():
                found[code] = files.find_inside(pack, "data", f"{FOLDER}/{path.name}", location, what="translation")
    return found


def texts_for(pack: Pack, code: str) -> Mapping[str, str]:
    """Returns the translations of a pack's texts, and of those that it takes from the built-in pack."""
    own = pack.translation_files.get(code)
    return _merged(BUILT_IN / "data" / FOLDER / f"{code}.po", own, own and paths.version_of(own))


def own_texts_in(folder: Path, code: str) -> Mapping[str, str]:
    """Returns the translations in a pack's folder, without opening the pack."""
    own = find_translation_files(folder, Report()).get(code)
    return _translations_in(own, paths.version_of(own)) if own else {}


@lru_cache(maxsize=64)
def _merged(built_in: Path, own: Path | None, _version: object) -> dict[str, str]:
    """`_version` is only part of the cache's key, so that a file is read again after it is saved."""
    # The built-in file is taken not to change while the game runs, so it needs no version.
    return _translations_in(built_in, _version=None) | (_translations_in(own, _version) if own else {})


@lru_cache(maxsize=64)
def _translations_in(path: Path, _version: object) -> dict[str, str]:
    if path.is_file():
        with suppress(ValidationError):
            return translations_of(read_catalog(path))
    return {}


def translations_of(catalog: "Catalog") -> dict[str, str]:
    """Returns the finished translations, by their original texts."""
    # A message with plural forms has tuples in place of strings, and the one with an empty id is the file's heading.
    return {
        message.id: message.string
        for message in catalog
        if isinstance(message.id, str) and isinstance(message.string, str)
        if message.id and message.string.strip() and not message.fuzzy
    }


def read_catalog(path: Path) -> "Catalog":
    """Raises ValidationError if the file is not a `.po` file that can be read."""
    from babel import UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    text = re.sub("\r\n?", "\n", decoding.to_text(files.read_large_file(path, MOST_MEGABYTES), path))
    location, remedy = SourceLocation(path), "Open the file in Poedit and save it, or correct it in a text editor."
    # Babel drops the first and last character of a text without asking whether they are quotes.
    for number, line in enumerate(text.split("\n"), 1):
        if not re.fullmatch(r'\s*(#.*|(msg[a-z_]+(\[\d\])?\s+)?"([^"\\]|\\.)*")?\s*', line):
            cause = 'A text must stand between straight quotes, and a quote within it is written \\".'
            raise validation_error(location.at(f"line {number}"), cause, remedy)
    try:
        return read_po(StringIO(text), abort_invalid=True)
    except PoFileError as error:
        raise validation_error(location.at(f"line {error.lineno + 1}"), "This line is out of place.", remedy) from None
    except (ValueError, LookupError, UnknownLocaleError) as error:
        raise validation_error(location, f"The file's heading can't be read: {error}.", remedy) from None
