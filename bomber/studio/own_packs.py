"""Puts new packs and copies among the player's own, each under a name that no other pack has."""

import secrets
from itertools import chain, count
from os.path import lexists
from pathlib import Path

from bomber.language import _, current_language
from bomber.library.entry import PackCategory
from bomber.model.problem import Report
from bomber.model.words import file_name_for, printable
from bomber.pack import LEVELS_PLIST, translations
from bomber.pack.plist.nodes import folded_name
from bomber.pack.plist.reader import read_plist
from bomber.pack.zips.source import source_of
from bomber.studio.packs import copy_pack, make_pack

LONGEST_COPIED_NAME = 20  # How many characters of the original's name a copy keeps, before its random suffix.


def name_of_pack(path: Path) -> str:
    """The name of a pack, even of one that has errors."""
    with Report().collecting_errors():  # An error ends the block early, and is ignored.
        keys = read_plist(source_of(path).folder / LEVELS_PLIST, Report())
        names = [value for key, value in keys.items() if folded_name(key) == "name"] if isinstance(keys, dict) else []
        return " ".join(str(names[-1] if names else "").split()) or path.stem
    return path.stem


def shown_name_of_pack(path: Path) -> str:
    """The name of a pack in the language in use, whether or not it is the pack in play."""
    name = name_of_pack(path)
    with Report().collecting_errors():
        name = translations.own_texts_in(source_of(path).folder, current_language().code).get(name, name)
    return printable(name)


def new_own_pack() -> Path:
    folder, name = _fresh_place(_("My Pack"))
    make_pack(folder, name)
    return folder


def new_copy(path: Path) -> Path:
    folder, name = _fresh_place(name_of_pack(path)[:LONGEST_COPIED_NAME].strip())
    copy_pack(path, folder, name)
    return folder


def _fresh_place(stem: str) -> tuple[Path, str]:
    """A folder and a name. The name has a random suffix, because progress and updates go by a pack's name."""
    name = f"{stem} {secrets.token_hex(3).upper()}"
    folder = PackCategory.OWN.folder / file_name_for(name)
    folders = chain([folder], (folder.with_name(f"{folder.name} ({number})") for number in count(2)))
    return next(path for path in folders if not lexists(path)), name
