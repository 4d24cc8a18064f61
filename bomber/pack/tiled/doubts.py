"""Warnings of what is legal in a map, but surely not what was meant."""

from collections.abc import Container, Iterable

from pytmx import TiledElement, TiledMap

from bomber.model.grid import Cell
from bomber.model.problem import Place, Report, quoted
from bomber.model.template import FLOORS, MARKERS, Role
from bomber.pack.painting import Painting
from bomber.pack.schema import Kinds
from bomber.pack.spelling import match
from bomber.pack.tables import ENEMY, ITEM
from bomber.pack.tiled.names import OBJECTS, PROPERTIES, UNDER_OBJECTS, game_layer_like, role_like, role_named
from bomber.pack.tiled.palette import Swatch

HOME_LAYERS = {Role.ITEM: PROPERTIES, Role.EXIT: UNDER_OBJECTS}
PLACEHOLDER_ROLES = {OBJECTS: Role.BRICK, UNDER_OBJECTS: Role.EXIT}
ROLES_WITH_KINDS = (Role.ITEM, Role.ENEMY, Role.CONVEYOR, Role.TELEPORTER)


class Doubts:
    def __init__(self, kinds: Kinds, report: Report) -> None:
        self._kinds, self._warn = kinds, report.warn
        self._on_scenery: list[tuple[Role, list[Cell], Place]] = []

    def of_layer_name(self, name: str, found: Container[str], place: Place) -> None:
        if similar := game_layer_like(name):
            remedy = f'Merge it into "{similar}"' if similar in found else f'Rename it "{similar}"'
            cause = f'This layer is only scenery, though its name is close to "{similar}".'
            self._warn(place, cause, f"{remedy}, or give it a name less alike.")

    def of_game_layer(self, layer: TiledElement, tiled: TiledMap, place: Place) -> None:
        self.of_blending(layer, place)
        if 2 * abs(layer.x) > tiled.tilewidth or 2 * abs(layer.y) > tiled.tileheight:
            cause = "This layer's offset moves its pictures off the cells on which they count."
            self._warn(place, cause, "Set the offset to 0, and use Map > Offset Map to move the tiles.")

    def of_blending(self, layer: TiledElement, place: Place) -> None:
        if getattr(layer, "mode", "normal") != "normal":
            cause = f"The blend mode {quoted(layer.mode)} is not drawn in the game."
            self._warn(place, cause, "Set it to Normal to see what players see.")

    def of_hidden_layer(self, swatches: Iterable[Swatch], place: Place) -> None:
        if any(swatch.role in FLOORS for swatch in swatches):
            self._warn(place, "This layer is hidden, so its special floors are left out.", "Show it, or delete it.")

    def of_placeholder(self, layer_name: str, swatch: Swatch, place: Place) -> None:
        wanted = PLACEHOLDER_ROLES.get(layer_name)
        if wanted and swatch.role not in (None, wanted):
            cause = f"This {swatch.role} is taken for the placeholder, so each {wanted} will look like it."
            self._warn(place, cause, f"Paint the {wanted}'s tile here.")

    def of_tile(self, swatch: Swatch, role: Role | None, place: Place) -> None:
        self.of_kind(role, swatch.kind, swatch.property_like_kind, place)
        if swatch.role:
            return
        if similar := role_like(swatch.class_name):
            self._warn(
                place, f"The class {quoted(swatch.class_name)} means nothing here.", f'Did you mean "{similar}"?'
            )
        elif role is not Role.ITEM and (meant := self._role_of_kind(swatch.kind)):
            cause = f"This tile has the kind {quoted(swatch.kind)} but no class, so it is {role or 'decoration'}."
            self._warn(place, cause, f'Give it the class "{meant}".')

    def of_kind(self, role: Role | None, kind: str, property_like_kind: str, place: Place) -> None:
        if role in ROLES_WITH_KINDS and property_like_kind and not kind:
            self._warn(place, f"The property {quoted(property_like_kind)} is not read.", 'Did you mean "kind"?')

    def of_idle_object(self, names: Iterable[str], place: Place) -> None:
        for name in filter(None, names):
            cause = f"This object, {quoted(name)}, does nothing."
            marker_words = (role for role in map(role_named, name.split()[:9]) if role in MARKERS)
            if meant := self._role_of_kind(name):
                self._warn(place, cause, f'Give it the class "{meant}", and a property "kind" with this name.')
            elif similar := role_named(name) or role_like(name) or next(marker_words, None):
                self._warn(place, cause, f'Did you mean "{similar}"? Then make that its class.')

    def note_on_scenery(self, role: Role, cells: list[Cell], place: Place) -> None:
        self._on_scenery.append((role, cells, place))

    def of_idle_scenery(self, painting: Painting) -> None:
        """For when every layer is painted, as a wall's picture may lie apart from the wall itself."""
        for role, cells, place in self._on_scenery:
            if idle := set(cells) - painting.cells[role].keys():
                cause = f"This {role} is on a scenery layer, where it does nothing."
                self._warn(place.at_cells(idle), cause, f'Move it to the layer "{HOME_LAYERS.get(role, OBJECTS)}".')

    def _role_of_kind(self, name: str) -> Role | None:
        roles = {Role.ENEMY: ENEMY, Role.ITEM: ITEM}
        return next((role for role, what in roles.items() if match(name, list(self._kinds[what]))), None)
