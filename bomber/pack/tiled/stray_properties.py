"""Warnings of custom properties that look meant for the game, which reads only `kind`."""

import re
from collections.abc import Mapping

from bomber.model.problem import Place, Report, quoted
from bomber.model.template import Role
from bomber.pack.spelling import A_SLIP_AWAY, nearest
from bomber.pack.tables import ArenaTable, EnemyTable, ItemTable, RulesTable
from bomber.pack.tiled.names import role_worded

Properties = Mapping[str, str]

ROLES_WITH_KINDS = (Role.ITEM, Role.ENEMY, Role.CONVEYOR, Role.TELEPORTER)
NOTES = re.compile(r"notes?|comments?|todo|author", re.IGNORECASE)
WORDS_FOR_CLASS = ("type", "class", "role")
WORDS_FOR_KIND = ("kind", "type", "name", "item", "enemy", "direction", "pair")
OTHER_WORDS_FOR_KEYS = {"time": "timeLimit", "bricks": "brickCount", "items": "itemCount", "title": "name"}
FILES_OF_KEYS = {
    **dict.fromkeys(RulesTable.keys(), "rules.plist"),
    **dict.fromkeys(("music", "backdrop"), "worlds.plist"),
    **dict.fromkeys(ArenaTable.keys(), "levels.plist"),
}
KEYS_OF_KINDS = {Role.ITEM: ("items.plist", ItemTable.keys()), Role.ENEMY: ("enemies.plist", EnemyTable.keys())}


def warn_of_settings(properties: Properties, place: Place, report: Report) -> None:
    """On a map or a layer."""
    for name in properties:
        key = OTHER_WORDS_FOR_KEYS.get(name.casefold()) or nearest(name, FILES_OF_KEYS, A_SLIP_AWAY)
        if key and key not in ("format", "map", "layout"):
            report.warn(place, _unread(name), f"Set {key} in data/{FILES_OF_KEYS[key]} instead.")


def warn_of_traits(properties: Properties, role: Role | None, place: Place, report: Report) -> None:
    """On a tile or an object that plays as `role`."""
    for name, value in properties.items():
        if remedy := _other_class(name, value, role) or _other_home(name, role):
            report.warn(place, _unread(name), remedy)


def _other_class(name: str, value: str, role: Role | None) -> str | None:
    is_on = value.casefold() in ("true", "1", "yes", "")
    meant = role_worded(value) if name.casefold() in WORDS_FOR_CLASS else role_worded(name) if is_on else None
    is_so_already = meant in (None, role or Role.FLOOR) or (meant, role) == (Role.WALL, Role.BRICK)
    return None if is_so_already else f'To make this a {meant}, give it the class "{meant}".'


def _other_home(name: str, role: Role | None) -> str | None:
    if role not in ROLES_WITH_KINDS or NOTES.fullmatch(name):
        return None
    if nearest(name, WORDS_FOR_KIND, A_SLIP_AWAY):
        return 'Did you mean "kind"?'
    file, keys = KEYS_OF_KINDS.get(role, ("", ()))
    key = nearest(name, keys, A_SLIP_AWAY)
    return f"Set {key} for its kind in data/{file} instead." if key else 'Remove it: only "kind" counts here.'


def _unread(name: str) -> str:
    return f"The property {quoted(name)} is not read."
