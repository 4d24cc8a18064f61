"""What a pack settles for all of its Tiled maps."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bomber.model.roles import AREAS, COLOURED, Role
from bomber.pack.maps.tiled.names import role_named
from bomber.pack.plist.schema import FORMAT, Kinds

ClassDefaults = Mapping[str, Mapping[str, str]]  # By class and then property, both in lower case.

SINCE_FORMAT_2 = frozenset({*COLOURED, Role.BARREL, *AREAS})


@dataclass(frozen=True)
class Conventions:
    kinds: Kinds
    class_defaults: ClassDefaults = field(default_factory=dict)
    enemy_sizes: Mapping[str, int] = field(default_factory=dict)
    format: int = FORMAT

    @property
    def reads_chance(self) -> bool:
        return self.format > 1

    @property
    def reads_capsules(self) -> bool:
        """Earlier formats read a capsule as its rectangle, and their seeds must go on dealing the same levels."""
        return self.format > 2

    def role_of(self, class_name: str, kind: str) -> Role | None:
        """A pack of format 1 may have had words such as "barrel" for its own use, and a door may be mere scenery."""
        role = role_named(class_name)
        is_unread = (role in SINCE_FORMAT_2 and self.format == 1) or (role in (*COLOURED, Role.SLOT) and not kind)
        return None if is_unread else role

    def settings(self, class_name: str, *own: Mapping[str, str]) -> dict[str, str]:
        """Properties by their names in lower case: the class's defaults, and over them each of `own` in turn."""
        layers = self.class_defaults.get(class_name.casefold(), {}), *own
        return {name.casefold(): value for properties in layers for name, value in properties.items()}
