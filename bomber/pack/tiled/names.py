"""The layer names and classes that mean something to the game, however they are spelt."""

import re
from functools import lru_cache

from bomber.model.template import Role
from bomber.pack.spelling import A_SLIP_AWAY, nearest

OBJECTS, PROPERTIES, UNDER_OBJECTS = GAME_LAYERS = "objects", "properties", "underObjects"


def _stem(name: str) -> str:
    squeezed = re.sub(r"[\W_]", "", name.casefold())
    return re.sub(r"ies$", "y", re.sub(r"layers?$", "", squeezed)).removesuffix("s")


_LAYERS = {_stem(name): name for name in GAME_LAYERS}
_ROLES = {role.value: role for role in Role}


def game_layer_named(name: str) -> str | None:
    return _LAYERS.get(_stem(name))


def game_layer_like(name: str) -> str | None:
    similar = None if game_layer_named(name) else nearest(_stem(name), _LAYERS, A_SLIP_AWAY)
    return similar and _LAYERS[similar]


@lru_cache(maxsize=256)
def role_named(name: str) -> Role | None:
    """Numbers after the name are the designer's own, as in "Start 2"."""
    return _ROLES.get(_stem(name.rstrip("0123456789")))


def role_like(name: str) -> str | None:
    return None if role_named(name) else nearest(name, _ROLES, A_SLIP_AWAY)
