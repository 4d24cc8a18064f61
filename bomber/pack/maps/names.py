"""The layer names and classes that mean something to the game, however they are spelt."""

import re
from functools import lru_cache

from bomber.model.roles import MARKER_ROLES, Role
from bomber.pack.spelling import TYPO_SIMILARITY, nearest

# The tile layers that decide play. The first holds the walls and bricks, the second the items, the third the exit.
OBJECTS_LAYER, PROPERTIES_LAYER, UNDER_OBJECTS_LAYER = GAME_LAYERS = "objects", "properties", "underObjects"

# What other games and editors call each role. These words only lead to warnings, and never give a role.
SYNONYMS = {
    Role.START: "spawn spawnpoint player hero respawn",
    Role.ENEMY: "monster mob foe creep boss",
    Role.ITEM: "powerup pickup bonus upgrade",
    Role.EXIT: "goal finish stair",
    Role.BRICK: "crate destructible destructable destroyable breakable softblock softwall",
    Role.WALL: "solid collision collider collide obstacle indestructible unbreakable hardblock hardwall",
    Role.FLOOR: "ground grass walkable",
    Role.CONVEYOR: "belt",
    Role.TELEPORTER: "portal warp",
    Role.DOOR: "gate",
    Role.SWITCH: "lever pressureplate",
    Role.BARREL: "keg tnt explosive",
}
LONGEST_LABEL_WORDS = 3  # A name with more words than this is taken for a note.
# A layer with one of these words in its name, such as "Wall shadows", holds decoration or a spare copy of the walls.
SCENERY_WORDS = re.compile(
    r"shad(e|ow|ing)|deco|detail|overlay|background|roof|light|torch|trim|backup"
    r"|(top|cap|face|art|above|over|behind|below|under|on|old|fake|secret)s?$"
)
NOTE_WORDS = re.compile(r"(note|comment|todo|guide|annotation)s?")


def _stem(name: str) -> str:
    """A name in lower case, without spaces, punctuation, a final "layer" or a plural ending."""
    squeezed = re.sub(r"[\W_]", "", name.casefold())
    return re.sub(r"ies$", "y", re.sub(r"layers?$", "", squeezed)).removesuffix("s")


def _words(name: str) -> list[str]:
    """The words in a name, in lower case. "EnemySpawn" and "enemy_spawn" both have two."""
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)]


_LAYERS = {_stem(name): name for name in GAME_LAYERS}
_ROLES = {role.value: role for role in Role}
# Any layer of ground may be called "terrain", so that word alone suggests nothing.
_ROLE_WORDS: dict[str, Role] = {name: role for name, role in _ROLES.items() if role is not Role.TERRAIN}
_ROLE_WORDS |= {_stem(word): role for role, words in SYNONYMS.items() for word in words.split()}


def game_layer_named(name: str) -> str | None:
    return _LAYERS.get(_stem(name))


def game_layer_like(name: str) -> str | None:
    """The game layer whose name this seems to be a typo of, or None."""
    similar = None if game_layer_named(name) else nearest(_stem(name), _LAYERS, TYPO_SIMILARITY)
    return similar and _LAYERS[similar]


@lru_cache(maxsize=256)
def role_named(name: str) -> Role | None:
    """The role with this name, or None. A number at the end, as in "Start 2", is ignored."""
    return _ROLES.get(_stem(name.rstrip("0123456789")))


def role_by_synonym(name: str) -> Role | None:
    """The role that a name stands for, either as the game's own word or as a synonym in SYNONYMS."""
    return _ROLE_WORDS.get(_stem(name.rstrip("0123456789")))


@lru_cache(maxsize=256)
def wall_or_brick_in_layer_name(name: str) -> Role | None:
    """The wall or brick that a layer is named after, as in "Outer Walls", "Border" or "Copy of objects"."""
    words = _words(name)
    roles = {Role.WALL if _stem(word) == "border" else role_by_synonym(word) for word in words}
    if Role.FLOOR in roles or any(map(SCENERY_WORDS.match, words)):
        return None
    if {"copy", OBJECTS_LAYER} <= set(words):
        return Role.WALL
    return next((role for role in (Role.BRICK, Role.WALL) if role in roles), None)


def is_called_a_note(name: str) -> bool:
    return any(map(NOTE_WORDS.fullmatch, _words(name)))


@lru_cache(maxsize=256)
def guess_role(name: str) -> Role | None:
    """The role that a name probably means, allowing for synonyms, typos and a few extra words, as in "EnemySpawn"."""
    words = _words(name)
    roles_of_words = set(map(role_by_synonym, words)) if len(words) <= LONGEST_LABEL_WORDS else set()
    # A start is tried after enemies and items, because "spawn" is used for those too.
    placed = (role for role in (Role.ENEMY, Role.ITEM, Role.EXIT, *sorted(MARKER_ROLES)) if role in roles_of_words)
    misspelt = None if role_named(name) else _ROLES.get(nearest(name, _ROLES, TYPO_SIMILARITY) or "")
    return role_by_synonym(name) or misspelt or next(placed, None)
