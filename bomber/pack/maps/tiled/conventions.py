"""The settings of a pack that affect how all of its Tiled maps are read."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bomber.model.roles import AREAS, COLOURED, Role
from bomber.model.terrain_kind import TerrainKinds
from bomber.pack.built_in_terrain import built_in_terrain_kinds
from bomber.pack.maps.tiled.names import role_named
from bomber.pack.plist.schema import FORMAT, Kinds

# Default values by class name and then property name, both in lower case.
ClassDefaults = Mapping[str, Mapping[str, str]]

SINCE_FORMAT_2 = frozenset({*COLOURED, Role.BARREL, *AREAS})  # The roles that pack format 2 added.


@dataclass(frozen=True)
class Conventions:
    """A pack's item and enemy kinds, its Tiled project's class defaults, its enemies' sizes and its format."""

    kinds: Kinds
    class_defaults: ClassDefaults = field(default_factory=dict)
    enemy_sizes: Mapping[str, int] = field(default_factory=dict)
    format: int = FORMAT
    terrain: TerrainKinds = field(default_factory=built_in_terrain_kinds)

    @property
    def reads_chance(self) -> bool:
        return self.format > 1

    @property
    def reads_capsules(self) -> bool:
        """Whether a capsule has round ends. Earlier formats read it as a rectangle, and their deals must not change."""
        return self.format > 2

    def role_of(self, class_name: str, kind: str) -> Role | None:
        """The role that a class gives a tile or object in this pack, or None if it gives none.

        Classes added in format 2, such as "barrel", are ignored in format 1, where a pack may have had its own use for
        them. A door, key, switch or slot with no kind is ignored too, as it may be only scenery.
        """
        role = role_named(class_name)
        is_unread = (role in SINCE_FORMAT_2 and self.format == 1) or (role in (*COLOURED, Role.SLOT) and not kind)
        is_unread |= role in (Role.TERRAIN, Role.TRIGGER)
        return None if is_unread else role

    def settings(self, class_name: str, *overrides: Mapping[str, str]) -> dict[str, str]:
        """The class's default properties, overridden by each of `overrides` in turn, with their names in lower case."""
        layers = self.class_defaults.get(class_name.casefold(), {}), *overrides
        return {name.casefold(): value for properties in layers for name, value in properties.items()}
