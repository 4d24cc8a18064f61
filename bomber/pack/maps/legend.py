"""Says what each character of a text map stands for: the usual characters, and those of a level's `legend`.

An entry of a legend is a kind's name, a dictionary like an object in Tiled, or an array of those for one cell.
A *role* is what a thing is to the game, such as a wall or a start. A designer calls it a class.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bomber.model.grid import DIRECTION_NAMES
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import CONVEYOR_CHARACTERS, SLOT_AND_ZONE_ROLES, TELEPORTER_CHARACTERS, TEXT_LEGEND, Role
from bomber.model.words import quoted
from bomber.pack.maps.conventions import Conventions, role_for_terrain_kind
from bomber.pack.maps.painting_builder import KIND_SORT_BY_ROLE
from bomber.pack.maps.properties import ONLY_COLOURS_REMEDY, PROPERTIES_OF, PROPERTIES_THAT_IMPLY_A_TRIGGER
from bomber.pack.plist import schema
from bomber.pack.plist.schema import MistakeError, describe
from bomber.pack.spelling import known_spelling_of, spelling_remedy

CLASSES = [role.value for role in Role if role not in SLOT_AND_ZONE_ROLES]
# These classes need no kind. `Role.CLEAR` marks a cell that the generator leaves empty.
PLAIN_CLASSES = Role.START, Role.EXIT, Role.ITEM, Role.ENEMY, Role.CLEAR
MOST_CHARACTERS = 1000
MOST_THINGS_ON_A_CELL = 16


class Meaning(NamedTuple):
    """One thing that a character stands for."""

    role: Role
    kind: str = ""
    settings: tuple[tuple[str, str], ...] = ()  # Its properties, with their names in lower case.


class LegendEntry(NamedTuple):
    character: str
    meanings: tuple[Meaning, ...]
    location: SourceLocation


Legend = tuple[LegendEntry, ...]  # A later entry for a character replaces an earlier one.

# The kind that a usual character gives its cell: a conveyor's direction, a teleporter's pair, or a colour.
_KINDS = dict(zip(CONVEYOR_CHARACTERS, DIRECTION_NAMES, strict=True)) | {char: char for char in TELEPORTER_CHARACTERS}
_KINDS |= {"D": "red", "K": "red", "G": "blue", "S": "blue"}  # A door and its key, and a door and its switch.
_SETTINGS = {"/": (("chance", "0.5"),)}  # The properties that a usual character gives its cell.
USUAL_MEANINGS: Mapping[str, tuple[Meaning, ...]] = {
    char: tuple(Meaning(role, _KINDS.get(char, ""), _SETTINGS.get(char, ())) for role in roles)
    for char, roles in TEXT_LEGEND.items()
}


def read_legend(raw: object, location: SourceLocation, conventions: Conventions) -> Legend:
    """Reads the value of a `legend` key. Its mistakes are raised together as a ValidationError."""
    report, entries = Report(), []
    with schema.mistakes_at(location):
        if not isinstance(raw, dict):
            raise MistakeError(
                f"This is {describe(raw)}, not a dictionary.", "Use a <dict> with a key for each character."
            )
        if len(raw) > MOST_CHARACTERS:
            raise MistakeError(
                f"The legend has {len(raw):,} entries, and the limit is {MOST_CHARACTERS}.", "Use fewer."
            )
    # A dictionary that was read from a plist remembers the keys that were set more than once.
    for key in getattr(raw, "repeated_keys", ()):
        report.error(location, f"The character {quoted(key)} stands twice.", "Give one of them another character.")
    for key, value in raw.items():
        character = str(key).strip()
        here = location.at(quoted(character))
        with report.collecting_errors(), schema.mistakes_at(here):
            if len(character) != 1:
                raise MistakeError("A legend's key is the one character that the map uses.", "Use a letter or a sign.")
            things = value if isinstance(value, list) else [value]
            if len(things) > MOST_THINGS_ON_A_CELL:
                raise MistakeError(f"A cell holds at most {MOST_THINGS_ON_A_CELL} things.", "Use fewer.")
            entries.append(LegendEntry(character, tuple(_meaning(thing, here, conventions) for thing in things), here))
    report.raise_on_errors()
    return tuple(entries)


def _meaning(raw: object, location: SourceLocation, conventions: Conventions) -> Meaning:
    if isinstance(raw, str):
        raw = {"class": raw} if known_spelling_of(raw, PLAIN_CLASSES) else {"kind": raw}
    if not isinstance(raw, dict):
        raise MistakeError(f"This is {describe(raw)}.", "Use a <string> with a kind's name, or a <dict>.")
    given = {str(key).strip().casefold(): _text(value, location.at(str(key))) for key, value in raw.items()}
    class_name, kind = given.pop("class", ""), given.pop("kind", "")
    if class_name:
        role = Role(schema.parse_choice(class_name, "class", CLASSES))
    else:
        role = _role_of_kind(kind, conventions) if kind else _role_of_properties(given)
    if role is Role.TERRAIN and not kind:
        raise MistakeError("This terrain has no kind.", 'Add a key "kind".')
    # Some kinds of terrain, such as a wall or a door, have a role of their own, which then stands for the kind.
    if role is Role.TERRAIN and (terrain_role := role_for_terrain_kind(kind)):
        role, kind = terrain_role, ""
    if role in (Role.KEY, Role.SWITCH) and "signal" in given:
        raise MistakeError(f"A {role} has no signal.", ONLY_COLOURS_REMEDY)
    # `with_known_spelling` puts a MistakeError in place of the value of each unknown or repeated key.
    for key, value in schema.with_known_spelling(raw, "key", ["class", "kind", *PROPERTIES_OF[role]]).items():
        if isinstance(value, MistakeError):
            with schema.mistakes_at(location.at(key.strip())):
                raise value
    return Meaning(role, kind, tuple(sorted(given.items())))


def _text(value: object, location: SourceLocation) -> str:
    with schema.mistakes_at(location):
        if isinstance(value, list) and all(isinstance(each, str) for each in value):
            return ",".join(value)
        return str(value) if isinstance(value, bool) else schema.text(value).strip()


def _role_of_kind(kind: str, conventions: Conventions) -> Role:
    known = {
        Role.TERRAIN: conventions.terrain_names,
        **{role: conventions.kind_names[item_or_enemy] for role, item_or_enemy in KIND_SORT_BY_ROLE.items()},
    }
    if role := next((role for role, names in known.items() if known_spelling_of(kind, names)), None):
        return role
    if role_name := known_spelling_of(kind, CLASSES):
        raise MistakeError(f"A {role_name} needs more than its name.", f'Use a <dict> whose "class" is {role_name}.')
    remedy = spelling_remedy(kind, [name for names in known.values() for name in names])
    raise MistakeError(f"There is no kind of terrain, item or enemy {quoted(kind)}.", remedy)


def _role_of_properties(names: Mapping[str, str]) -> Role:
    """The role of a dictionary with no class or kind."""
    if "leadsto" in names:  # Only a secret exit says which level it leads to.
        return Role.EXIT
    if not names.keys().isdisjoint(PROPERTIES_THAT_IMPLY_A_TRIGGER):
        return Role.TRIGGER
    raise MistakeError(
        "This doesn't say what the character is.", 'Add a key "kind" or "class", or a trigger\'s "when".'
    )
