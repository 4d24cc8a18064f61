"""The settings of a pack that affect how all of its maps are read."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bomber.model.roles import COLOURED_ROLES, SLOT_AND_ZONE_ROLES, SPECIAL_FLOORS, Role
from bomber.model.terrain_kind import TerrainKinds
from bomber.pack.built_in_terrain import built_in_terrain_kinds
from bomber.pack.maps.names import role_named
from bomber.pack.plist.schema import NEWEST_FORMAT, NamesBySort
from bomber.pack.spelling import known_spelling_of
from bomber.pack.tables.content_tables import TERRAIN

# Default values by class name and then property name, both in lower case.
ClassDefaults = Mapping[str, Mapping[str, str]]

ROLES_SINCE_FORMAT_2 = frozenset({*COLOURED_ROLES, Role.BARREL, *SLOT_AND_ZONE_ROLES})
ROLES_SINCE_FORMAT_3 = frozenset({Role.TERRAIN, Role.TRIGGER})
# The classes that are short for the kind of terrain with the same name.
TERRAIN_ROLES = frozenset({Role.FLOOR, Role.WALL, Role.BRICK, Role.BARREL, Role.DOOR, *SPECIAL_FLOORS})


def role_for_terrain_kind(terrain_kind: str) -> Role | None:
    """The role that is short for this kind of terrain, or None if it has none."""
    name = known_spelling_of(terrain_kind, TERRAIN_ROLES)
    return Role(name) if name else None


@dataclass(frozen=True)
class Conventions:
    """A pack's kinds of thing, its Tiled project's class defaults, its enemies' sizes and its format."""

    kind_names: NamesBySort
    class_defaults: ClassDefaults = field(default_factory=dict)
    enemy_sizes: Mapping[str, int] = field(default_factory=dict)
    format: int = NEWEST_FORMAT
    terrain: TerrainKinds = field(default_factory=built_in_terrain_kinds)
    # A pack offers the game's older set of upgrades unless it states format 3 or later. `format` can't tell this, since
    # a pack that states none is read as the newest.
    offers_classic_upgrades: bool = False

    @property
    def supports_chance(self) -> bool:
        """Whether a painted thing can be given a chance of appearing."""
        return self.format > 1

    @property
    def supports_capsules(self) -> bool:
        """Whether Tiled's capsule shape has round ends. Earlier formats read it as a rectangle, and still must."""
        return self.format > 2

    @property
    def is_format_3_or_later(self) -> bool:
        """Whether maps can have the class "terrain", triggers, routes, timed switches and secret exits."""
        return self.format > 2

    @property
    def terrain_names(self) -> Collection[str]:
        """The names of all kinds of terrain, with those that `terrain` lacks because they have a mistake."""
        return self.kind_names.get(TERRAIN, self.terrain)

    def role_of(self, class_name: str, kind: str, settings: Mapping[str, str]) -> Role | None:
        """The role that a class gives a tile or object in this pack, or None if it gives none.

        A class is ignored in the formats before the one that added it, where a pack may have had its own use for it.
        Terrain, a door, a key, a switch or a slot with no kind is ignored too, as it may be only scenery.
        """
        role = role_named(class_name)
        if (role in ROLES_SINCE_FORMAT_2 and self.format == 1) or (
            role in ROLES_SINCE_FORMAT_3 and not self.is_format_3_or_later
        ):
            return None
        # A door that a signal opens needs no kind, which would be its colour.
        if role is Role.DOOR and self.is_format_3_or_later and settings.get("signal"):
            return role
        if role in (*COLOURED_ROLES, Role.SLOT, Role.TERRAIN) and not kind:
            return None
        return (role_for_terrain_kind(kind) or role) if role is Role.TERRAIN else role

    def with_class_defaults(self, class_name: str, *overrides: Mapping[str, str]) -> dict[str, str]:
        """The class's default properties, overridden by each of `overrides` in turn, with their names in lower case."""
        property_sets = self.class_defaults.get(class_name.casefold(), {}), *overrides
        return {name.casefold(): value for properties in property_sets for name, value in properties.items()}
