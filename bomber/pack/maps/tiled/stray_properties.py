"""Warnings about custom properties that look meant for the game, but that it doesn't read."""

import re
from collections.abc import Mapping

from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import COLOURED_ROLES, Role
from bomber.model.words import quoted, with_an_article
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.names import role_by_synonym
from bomber.pack.maps.properties import ONLY_COLOURS_REMEDY, PROPERTIES_OF, PROPERTIES_SINCE_FORMAT_3
from bomber.pack.spelling import TYPO_SIMILARITY, known_spelling_of, nearest
from bomber.pack.tables.content_tables import ItemTable, RulesTable
from bomber.pack.tables.enemy_table import EnemyTable
from bomber.pack.tables.level_tables import ArenaTable

Properties = Mapping[str, str]

ROLES_WITH_KINDS = (Role.ITEM, Role.ENEMY, Role.CONVEYOR, Role.TELEPORTER, Role.SLOT, Role.TERRAIN, *COLOURED_ROLES)
OTHER_WORDS_FOR_SETTINGS = {"probability": "chance", "odds": "chance", "bricks": "brickCount"}
PLAIN_ROLES = (None, Role.WALL, Role.FLOOR)  # Properties on tiles with these roles are probably the artist's own.
NOTES = re.compile(r"notes?|comments?|todo|author", re.IGNORECASE)
WORDS_FOR_CLASS = ("type", "class", "role")
WORDS_FOR_KIND = ("kind", "type", "name", "item", "enemy", "direction", "pair", "colour", "piece")
OTHER_WORDS_FOR_KEYS = {
    "time": "timeLimit",
    "bricks": "brickCount",
    "walls": "wallCount",
    "items": "itemCount",
    "title": "name",
}
# The plist in which each key belongs.
FILES_OF_KEYS = {
    **dict.fromkeys(RulesTable.keys(), "rules.plist"),
    **dict.fromkeys(("music", "backdrop"), "worlds.plist"),
    # An arena has all of a level's keys, and one more.
    **dict.fromkeys(ArenaTable.keys(), "levels.plist"),
}
# For items and enemies, the plist that defines their kinds, and the keys that a kind has there.
KEYS_OF_KINDS: Mapping[Role | None, tuple[str, list[str]]] = {
    Role.ITEM: ("items.plist", ItemTable.keys()),
    Role.ENEMY: ("enemies.plist", EnemyTable.keys()),
}


def warn_of_settings(properties: Properties, location: SourceLocation, report: Report) -> None:
    """Warns of properties on a map or a layer that look like settings which belong in a plist."""
    for name in properties:
        key = OTHER_WORDS_FOR_KEYS.get(name.casefold()) or nearest(name, FILES_OF_KEYS, TYPO_SIMILARITY)
        # These three keys say how to read a plist or where a map is, so such a property is not a misplaced setting.
        if key and key not in ("format", "map", "layout"):
            report.warn(location, _unread(name), f"Set {key} in data/{FILES_OF_KEYS[key]} instead.")


def warn_of_unread_properties(
    properties: Properties, role: Role | None, conventions: Conventions, location: SourceLocation, report: Report
) -> None:
    """Warns of unread properties on a tile or an object that has `role`. An empty remedy means no warning."""
    for name, value in properties.items():
        known = PROPERTIES_OF.get(role, ())
        if known_spelling_of(name, PROPERTIES_SINCE_FORMAT_3.get(role, ())):
            remedy = "" if conventions.is_format_3_or_later else "To use it, set format to 3 in data/levels.plist."
        elif known_spelling_of(name, known):
            # The role's other properties all came with format 2, as chances did.
            remedy = "" if conventions.supports_chance else "To use it, set format to 2 in data/levels.plist."
        elif similar := nearest(OTHER_WORDS_FOR_SETTINGS.get(name.casefold(), name), known, TYPO_SIMILARITY):
            remedy = f"Did you mean {quoted(similar)}?"
        elif known_spelling_of(name, ["chance"]):
            remedy = (
                "Only a wall, brick, barrel, item or enemy on a game layer can be there by chance. "
                "So can terrain, apart from doors, conveyors, ice and teleporters."
            )
        elif role in (Role.KEY, Role.SWITCH) and known_spelling_of(name, ["signal"]):
            remedy = ONLY_COLOURS_REMEDY
        elif role is Role.ZONE and not NOTES.fullmatch(name):
            remedy = "A zone has only brickCount and itemCount. Paint enemies and certain items in it instead."
        elif role is Role.TRIGGER and not NOTES.fullmatch(name):
            remedy = f"A trigger has only these: {', '.join(known)}."
        elif meant := role_claimed(name, value):
            remedy = (
                "" if _is_a(meant, role) else f'To make this {with_an_article(meant)}, give it the class "{meant}".'
            )
        else:
            remedy = (
                "" if role in PLAIN_ROLES or NOTES.fullmatch(name) or role_by_synonym(name) else _remedy_for(name, role)
            )
        if remedy:
            report.warn(location, _unread(name), remedy)


def _is_a(meant: Role, role: Role | None) -> bool:
    """Whether `role` already is what a property claims. Any solid role counts as a wall, and any other as floor."""
    is_solid = role in (Role.WALL, Role.BRICK, Role.BARREL, Role.DOOR)
    return meant is role or meant is (Role.WALL if is_solid else Role.FLOOR)


def role_claimed(name: str, value: str) -> Role | None:
    """The role that a property seems to ask for, as type=wall, breakable=true and solid=false do, or None."""
    if name.casefold() in WORDS_FOR_CLASS:
        return role_by_synonym(value)
    if value.casefold() in ("true", "1", "yes", ""):
        return role_by_synonym(name)
    return Role.FLOOR if role_by_synonym(name) is Role.WALL and value.casefold() in ("false", "0", "no") else None


def _remedy_for(name: str, role: Role | None) -> str:
    """The remedy for an unknown property, which says where the setting belongs if there is such a setting."""
    if role in ROLES_WITH_KINDS and nearest(name, WORDS_FOR_KIND, TYPO_SIMILARITY):
        return 'Did you mean "kind"?'
    file, keys = KEYS_OF_KINDS.get(role, ("", ()))
    key = nearest(name, keys, TYPO_SIMILARITY)
    return f"Set {key} for its kind in data/{file} instead." if key else "Remove it: there is no such setting."


def _unread(name: str) -> str:
    return f"The property {quoted(name)} is not read."
