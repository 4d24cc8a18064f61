"""Checks the kind and properties of each thing on a map, and records it in a `Painting`.

A thing is a tile or an object in Tiled, or a character in a text map. All three mean the same from here on.

A third argument to `properties.error` names the property that has the mistake.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from typing import Protocol

from bomber.model.fixtures import Route
from bomber.model.grid import DIRECTION_NAMES, RIGHT, Cell, Direction
from bomber.model.pack import MOST_ENEMIES
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.roles import COLOURED_ROLES, DOOR_COLOURS, ROLES_WITH_A_CHANCE, SPECIAL_FLOORS, Role
from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import Motion, TerrainKind, with_what_they_become
from bomber.model.words import quoted
from bomber.pack import budget
from bomber.pack.maps import fixture_limits
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.fixture_limits import FixtureCounts
from bomber.pack.maps.painting import Painting
from bomber.pack.maps.properties import ONLY_COLOURS_REMEDY, PROPERTIES_SINCE_FORMAT_3, Properties
from bomber.pack.maps.triggers import trigger_of
from bomber.pack.plist import schema
from bomber.pack.spelling import known_spelling_of, nearest, spelling_remedy
from bomber.pack.tables.content_tables import ENEMY, ITEM, TERRAIN

# Which of the pack's lists of kinds has the names that a thing with this role can use.
KIND_SORT_BY_ROLE = {Role.ITEM: ITEM, Role.ENEMY: ENEMY}


@dataclass(frozen=True)
class RawThing:
    """A thing as the map's file gives it, before its kind and properties have been checked."""

    role: Role
    kind: str = ""
    settings: Mapping[str, str] = field(default_factory=dict)  # Its properties, by their names in lower case.
    turn_direction: Callable[[Direction], Direction] | None = None  # How its picture is turned, if it has one.
    fallback_pair_name: str = ""  # Names its tile or character. Teleporters with no name are paired by this.


class Links(Protocol):
    """Finds what a property refers to on the same map. Each method raises a MistakeError if it can't."""

    def cells(self, reference: str) -> Sequence[Cell] | None: ...

    def route(self, reference: str, start: Cell, walker_size: int) -> Route | None:
        """The route of an enemy that begins on `start` and is `walker_size` cells wide."""


class PaintingBuilder:
    def __init__(self, conventions: Conventions, links: Links, report: Report) -> None:
        self.painting = Painting(conventions.terrain, conventions.format)
        self._conventions, self._links, self._report = conventions, links, report
        self._counts = FixtureCounts()

    def paint(self, thing: RawThing, cells: Sequence[Cell], location: SourceLocation) -> None:
        """Paints the thing on its cells, or reports why it can't be. A trigger covers them all as one."""
        role, settings = thing.role, thing.settings
        if not self._conventions.is_format_3_or_later:
            # In an older pack, a property that came with format 3 has no meaning, so it is ignored.
            too_new = [name.casefold() for name in PROPERTIES_SINCE_FORMAT_3.get(role, ())]
            settings = {name: value for name, value in settings.items() if name not in too_new}
        properties = Properties(settings, location.at_cells(cells), self._report)
        if role is Role.TRIGGER:
            self._add_trigger(properties, cells)
        elif role is Role.TERRAIN or role in SPECIAL_FLOORS:
            self._lay_terrain(thing, properties, cells)
        elif role is Role.EXIT and (level_name := properties.text("leadsTo")):
            self.painting.secret_exits |= dict.fromkeys(cells, " ".join(level_name.split()))
        elif role is not Role.FLOOR:
            self._place_on_cells(thing, properties, cells, location)

    def _add_trigger(self, properties: Properties, own_cells: Sequence[Cell]) -> None:
        """Adds a trigger. Even one with a mistake counts towards the limits, so that reading stops soon."""
        cells = {*own_cells, *(properties.parsed("area", self._links.cells) or ())}
        targets = properties.parsed("target", self._links.cells) or cells
        cell_count = len(cells.union(targets))
        self._counts = FixtureCounts(self._counts.triggers + 1, self._counts.trigger_cells + cell_count)
        fixture_limits.check(self._counts, properties.location)
        budget.spend(budget.FIXTURE_CELLS, cell_count, properties.location)
        if trigger := trigger_of(properties, cells, targets, self._conventions):
            self.painting.triggers.append(trigger)

    def _lay_terrain(self, thing: RawThing, properties: Properties, cells: Sequence[Cell]) -> None:
        """Lays terrain. A conveyor's `kind` is its direction, and a teleporter's is the name of its pair.

        It needs the properties of all its `forms`: its own kind, and each that it can turn into.
        """
        kinds, name = self._conventions.terrain, thing.role.value
        if thing.role is Role.TERRAIN:
            name = self._known_spelling(thing.kind, TERRAIN, self._conventions.terrain_names, properties) or ""
        if name not in kinds:
            return  # Either its name or its entry in terrain.plist has a mistake, which is reported.
        forms, this = with_what_they_become([name], kinds), f"The terrain {quoted(name)}"
        is_a_teleporter = kinds[name].motion is Motion.TELEPORT
        is_a_plate = any(kind.sends_when_weighted for kind in forms)
        needs_a_signal = is_a_plate or any(kind.hears_signals for kind in forms)
        terrain = TerrainCell(
            name,
            direction=self._direction(thing, forms, properties),
            signal=properties.signal() if needs_a_signal else "",
            hold_ticks=properties.ticks("seconds") if is_a_plate else 0,
        )
        if needs_a_signal and not properties.text("signal"):
            properties.error(f"{this} needs a signal.", 'Give it a property "signal", such as a door\'s colour.')
        chance = 1.0
        if thing.role is Role.TERRAIN:
            chance = self._chance(thing, properties)
            if not (needs_a_signal or is_a_teleporter):
                properties.warn_if_set("signal", f"{this} neither sends nor hears a signal.")
            if not is_a_plate:
                properties.warn_if_set("seconds", f"{this} is no plate, so it has no signal to hold.")
            if chance < 1 and (is_a_teleporter or kinds[name].is_a_door):
                properties.error(f"{this} can't be there by chance.", "Remove this, or use pieces.", "chance")
        if is_a_teleporter:
            pair = (
                (thing.role is Role.TELEPORTER and thing.kind.casefold())
                or properties.signal()
                or thing.fallback_pair_name
            )
            self.painting.teleporter_pair_names |= dict.fromkeys(cells, pair)
        if not properties.has_a_mistake:
            self.painting.lay(terrain, cells, chance)

    def _direction(self, thing: RawThing, forms: list[TerrainKind], properties: Properties) -> Direction | None:
        """The way that terrain points. A picture points right, unless its direction says otherwise or it is turned."""
        name, needs_one = forms[0].name, any(kind.needs_a_direction for kind in forms)
        # A spring, which launches, may have a direction but doesn't need one.
        if not (needs_one or any(kind.motion is Motion.LAUNCH for kind in forms)):
            if thing.role is Role.TERRAIN:
                properties.warn_if_set("direction", f"The terrain {quoted(name)} has no direction.")
            return None
        direction = properties.direction()
        if thing.role is Role.CONVEYOR and thing.kind and not direction:
            direction = DIRECTION_NAMES.get(known_spelling_of(thing.kind, DIRECTION_NAMES) or "")
            if direction is None:
                cause = f"A conveyor's kind is the way that its picture points, not {quoted(thing.kind)}."
                properties.error(cause, spelling_remedy(thing.kind, DIRECTION_NAMES))
        if thing.turn_direction and (direction or needs_one):
            return thing.turn_direction(direction or RIGHT)
        if needs_one and not (direction or properties.has_a_mistake):
            remedy = 'Give it a property "direction": up, down, left or right.'
            properties.error(f"The terrain {quoted(name)} needs a direction.", remedy)
        return direction

    def _place_on_cells(
        self, thing: RawThing, properties: Properties, cells: Sequence[Cell], location: SourceLocation
    ) -> None:
        role, painting, kind = thing.role, self.painting, self._kind_of(thing, properties)
        if kind and role is Role.ENEMY and len(cells) > MOST_ENEMIES:
            raise validation_error(
                location, f"This is {len(cells):,} enemies, and the limit is {MOST_ENEMIES}.", "Use fewer."
            )
        if kind and (taken := [cell for cell in cells if painting.cells[role].get(cell) not in (None, kind)]):
            self._report.error(location.at_cells(taken), f"There is another {role} here.", "Move one of them.")
        chance = self._chance(thing, properties) if role in ROLES_WITH_A_CHANCE else 1
        for cell in cells:
            painting.paint(role, cell, kind, chance)
        if role is Role.SWITCH:
            painting.switch_ticks |= dict.fromkeys(cells, properties.ticks("seconds"))
        if role is Role.ENEMY:
            if (size := self._conventions.enemy_sizes.get(kind or "", 1)) > 1:
                painting.enemy_sizes |= dict.fromkeys(cells, size)
            for cell in takewhile(lambda _cell: not properties.has_a_mistake, cells):
                if route := properties.parsed("route", partial(self._links.route, start=cell, walker_size=size)):
                    budget.spend(budget.FIXTURE_CELLS, len(route.cells), location)
                    painting.routes[cell] = route, location.at("route")

    def _kind_of(self, thing: RawThing, properties: Properties) -> str | None:
        """The kind or colour as the pack spells it, or a door's signal. It is None if there is none."""
        if thing.role is Role.DOOR and properties.text("signal"):
            return properties.signal()
        if thing.role in COLOURED_ROLES and not thing.kind:
            or_a_signal = ' Or give it a "signal".' if thing.role is Role.DOOR else ""
            remedy = f'Give it the class "{thing.role}" and a "kind": {", ".join(DOOR_COLOURS)}.{or_a_signal}'
            properties.error(f"This {thing.role} has no colour.", remedy)
        # A name that is like no colour was probably meant as a signal. A mere misspelling is left to the next case.
        elif thing.role in COLOURED_ROLES and not nearest(thing.kind, DOOR_COLOURS):
            own_signal = (
                'Use the property "signal" for any other name.' if thing.role is Role.DOOR else ONLY_COLOURS_REMEDY
            )
            properties.error(
                f"There is no colour {quoted(thing.kind)}.", f"{spelling_remedy(thing.kind, DOOR_COLOURS)} {own_signal}"
            )
        elif thing.role in COLOURED_ROLES:
            return self._known_spelling(thing.kind, "colour", DOOR_COLOURS, properties)
        elif thing.kind and (sort := KIND_SORT_BY_ROLE.get(thing.role)):
            return self._known_spelling(thing.kind, sort, self._conventions.kind_names[sort], properties)
        return None

    def _known_spelling(self, name: str, what: str, known: Collection[str], properties: Properties) -> str | None:
        if (kind := known_spelling_of(name, known)) is None:
            is_a_default = any(defaults.get("kind") == name for defaults in self._conventions.class_defaults.values())
            cause = f"There is no {what} {quoted(name)}."
            if is_a_default:
                cause += " It is a class's default in the Tiled project."
            properties.error(cause, spelling_remedy(name, known))
        return kind

    def _chance(self, thing: RawThing, properties: Properties) -> float:
        """The probability that the thing is in a deal."""
        if not self._conventions.supports_chance:
            return 1
        chance = properties.parsed("chance", partial(schema.parse_number, least=0, most=1, is_whole=False))
        if chance is None:
            return 1
        if chance < 1 and thing.role is Role.ENEMY and not thing.kind:
            cause = "An enemy with no kind only marks a cell for the level's own, so it takes no chance."
            properties.error(cause, "Give it a kind, or give the level's enemies a range, such as 2-4.", "chance")
        return chance
