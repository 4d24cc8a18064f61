"""Finds or invents the character for a cell of a text map, and keeps the level's `legend` in step.

A trigger's target and an enemy's route are written as characters. So two cells can share a character only if they
hold the same things and the same targets and routes refer to them.
"""

import string
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bomber.language import N_, _
from bomber.model.problem import Problem, SourceLocation
from bomber.model.roles import TELEPORTER_CHARACTERS, Role
from bomber.pack.documents.map_document import NeedsTiledMapError
from bomber.pack.documents.plist_document import KeyPath, PlistDocument
from bomber.pack.documents.things import CELL_LINK_PROPERTIES, TELEPORTER_PAIRS, Thing, from_raw
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.legend import MOST_CHARACTERS, MOST_THINGS_ON_A_CELL, USUAL_MEANINGS, Meaning, read_legend
from bomber.pack.maps.painting_builder import RawThing

_ACCENTED_LETTERS = "".join(filter(str.isalpha, map(chr, range(ord("À"), ord("ž") + 1))))
SPARE_CHARACTERS = [
    character
    for character in string.ascii_letters + string.digits + "*+=@$%:;" + _ACCENTED_LETTERS
    if character.upper() not in USUAL_MEANINGS
]
# The properties that refer to other cells: "area", "target" and "route".
LINK_PROPERTIES = *CELL_LINK_PROPERTIES, "route"
CONVERT_REMEDY = N_("Convert the map to a Tiled map (.tmx).")
_PAIR_NAMES = dict(zip(TELEPORTER_CHARACTERS, TELEPORTER_PAIRS, strict=True))
_PAIR_DIGITS = {name: digit for digit, name in _PAIR_NAMES.items()}


class TextLegend:
    """The things that each character of a text map stands for.

    `levels` are the plist paths of the levels that use the map, the edited one first. All of them get each new entry.
    """

    def __init__(self, plist: PlistDocument, levels: Sequence[KeyPath], conventions: Conventions) -> None:
        self._plist, self._conventions = plist, conventions
        self._paths = [(*level, "legend") for level in levels]
        self._location = SourceLocation(plist.path).at("legend")
        # The usual characters are read in either case, but written in the case that is listed first here. That is
        # the upper case, except for "v", which looks more like an arrow.
        usual = {
            character.lower() if character == "V" else character: each for character, each in USUAL_MEANINGS.items()
        }
        usual |= {other: each for character, each in usual.items() if (other := character.swapcase()) not in usual}
        self._things = {character: self._read(character, meanings) for character, meanings in usual.items()}
        self._in_the_legend: set[str] = set()
        for path in ("defaults", "legend"), self._paths[0]:
            for entry in read_legend(plist.get(path, {}), self._location, conventions):
                self._things[entry.character] = self._read(entry.character, entry.meanings)
                self._in_the_legend.add(entry.character)

    def __getitem__(self, character: str) -> tuple[Thing, ...]:
        return self._things.get(character, ())

    def is_defined(self, character: str) -> bool:
        """Whether a legend has an entry for the character. The usual characters need none."""
        return character in self._in_the_legend

    def links_to(self, character: str) -> frozenset[tuple[str, str]]:
        """The targets and routes that name the character, each as the property's name and its value."""
        return frozenset(
            (name, thing.get(name))
            for defined in self._in_the_legend
            for thing in self[defined]
            for name in LINK_PROPERTIES
            if character in thing.get(name)
        )

    def find_character(
        self, things: Collection[Thing], links: frozenset[tuple[str, str]], preferred: str
    ) -> str | None:
        """The character for exactly these things and links, if there is one."""
        for character in preferred, *self._things:
            # A space is never chosen, since it would be dropped at the end of a row.
            if character != " " and set(self[character]) == set(things) and self.links_to(character) == links:
                if character in self._in_the_legend:
                    self._copy_entry_to_other_levels(character)
                return character
        return None

    def define_new_character(self, things: Sequence[Thing], modelled_on: str, on_the_map: Collection[str]) -> str:
        """A new character for the things. Each target that names the character `modelled_on` gets to name it too."""
        in_any_level = {key for path in self._paths for key in self._plist.get(path, {})}
        taken = {*self._things, *on_the_map, *in_any_level}
        initials = [(thing.kind or thing.role)[0] for thing in things]
        unused = [each for each in (*initials, *SPARE_CHARACTERS) if each in SPARE_CHARACTERS and each not in taken]
        if not unused or len(in_any_level) >= MOST_CHARACTERS:
            raise NeedsTiledMapError(
                Problem(self._location, _("The legend has no characters left."), _(CONVERT_REMEDY))
            )
        self.define(unused[0], things)
        for character in sorted(self._in_the_legend):
            if any(modelled_on in thing.get(name) for thing in self[character] for name in CELL_LINK_PROPERTIES):
                self.define(character, [_also_naming(thing, modelled_on, unused[0]) for thing in self[character]])
        return unused[0]

    def define(self, character: str, things: Sequence[Thing]) -> None:
        if len(things) > MOST_THINGS_ON_A_CELL:
            cause = _("A cell of a text map holds at most {most} things.", most=MOST_THINGS_ON_A_CELL)
            raise NeedsTiledMapError(Problem(self._location, cause, _(CONVERT_REMEDY)))
        self._things[character] = tuple(things)
        self._in_the_legend.add(character)
        entries = [_entry(thing) for thing in things] or ["floor"]
        for path in self._paths:
            self._plist.set((*path, character), entries if len(entries) > 1 else entries[0])

    def forget(self, characters: Iterable[str]) -> None:
        """Removes entries from the level's own legend, and then the legend itself if it is empty."""
        for character in characters:
            if self._plist.get((*self._paths[0], character)) is not None:
                del self._things[character]
                self._in_the_legend.remove(character)
                for path in self._paths:
                    self._plist.remove((*path, character))
                    if not self._plist.get(path):
                        self._plist.remove(path)

    def _copy_entry_to_other_levels(self, character: str) -> None:
        own, *others = ((*path, character) for path in self._paths)
        for path in others:
            if self._plist.get(path) is None and (entry := self._plist.get(own)) is not None:
                self._plist.set(path, entry)

    def _read(self, character: str, meanings: Iterable[Meaning]) -> tuple[Thing, ...]:
        things = (
            from_raw(
                RawThing(role, kind, dict(settings), fallback_pair_name=f"character {character}"), self._conventions
            )
            for role, kind, settings in meanings
        )
        return tuple(_renamed(thing, _PAIR_NAMES) for thing in things if thing.role is not Role.FLOOR)


def _renamed(thing: Thing, pairs: dict[str, str]) -> Thing:
    """A teleporter with its pair renamed by `pairs`. A text map numbers the pairs that Tiled names by shape."""
    return replace(thing, kind=pairs.get(thing.kind, thing.kind)) if thing.role is Role.TELEPORTER else thing


def _also_naming(thing: Thing, old: str, new: str) -> Thing:
    """The thing with the character `new` added to its area and its target, wherever those name `old`."""
    return thing.with_settings(
        **{name: thing.get(name) + new for name in CELL_LINK_PROPERTIES if old in thing.get(name)}
    )


def _entry(thing: Thing) -> object:
    """The thing as the value of a legend's entry in the plist."""
    if thing.role is Role.TERRAIN and not thing.settings:
        return thing.kind
    kind = _renamed(thing, _PAIR_DIGITS).kind
    return {"class": thing.role.value, **({"kind": kind} if kind else {}), **dict(thing.settings)}
