"""Edits a text map, in a .txt file or a level's `layout`. What the usual characters can't say goes in the legend.

A *link* is a trigger's `area` or `target`, or an enemy's `route`. Each names cells by their characters.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from bomber.language import _
from bomber.model.grid import Cell, flood, in_reading_order
from bomber.model.problem import Problem, Report, SourceLocation, validation_error
from bomber.model.roles import Role
from bomber.pack.documents.map_document import MapDocument, NeedsTiledMapError, RoutePoints, ThingsByCell
from bomber.pack.documents.plist_document import KeyPath, PlistDocument
from bomber.pack.documents.text_file import TextFile
from bomber.pack.documents.text_grid import TextGrid
from bomber.pack.documents.text_legend import CONVERT_REMEDY, LINK_PROPERTIES, TextLegend
from bomber.pack.documents.things import Area, Thing
from bomber.pack.maps import text_map
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.map_size import check_map_size
from bomber.pack.plist.schema import NEWEST_FORMAT


class TextDocument(MapDocument):
    """A text map that all of `levels` use. It is in `file`, or if that is None, in the first level's `layout`."""

    def __init__(
        self,
        file: TextFile | None,
        location: SourceLocation,
        plist: PlistDocument,
        levels: Sequence[KeyPath],
        conventions: Conventions,
    ) -> None:
        # Text maps read the same in every format.
        super().__init__(location, replace(conventions, format=NEWEST_FORMAT))
        self._file, self._plist, self._layout = file, plist, (*levels[0], "layout")
        text = file.text if file else plist.get(self._layout) or plist.get(("defaults", "layout"))
        if not isinstance(text, str) or not text.strip() or text.startswith(r"{\rtf"):
            # The map is empty or is rich text. The game's reader raises the error that explains it.
            text_map.read_text_map(text if isinstance(text, str) else "", location, warnings=Report())
        self._grid = TextGrid(text, is_indented=file is None)
        self.width, self.height = self._grid.width, self._grid.height
        check_map_size(self.width, self.height, location)
        if tabs := self._grid.cells_of("\t"):
            raise validation_error(location.at_cells(tabs), "A tab is not a cell.", "Type one _ for each empty cell.")
        self._legend = TextLegend(plist, levels, self.conventions)

    def at(self, cell: Cell) -> tuple[Thing, ...]:
        return tuple(thing for thing in self._all_at(cell) if thing.role is not Role.TRIGGER)

    def areas(self) -> list[Area]:
        """The triggers. Cells that touch and have the same trigger are one area."""
        cells_by_trigger, areas = defaultdict[Thing, set[Cell]](set), []
        for character in sorted(self._grid.characters()):
            for thing in self._legend[character]:
                if thing.role is Role.TRIGGER:
                    cells_by_trigger[thing].update(self._grid.cells_of(character))
        for trigger, cells in cells_by_trigger.items():
            thing, target = self._area_key(trigger)
            for first in in_reading_order(cells):
                if first in cells:
                    cells.difference_update(touching := frozenset(flood(first, cells)))
                    areas.append(Area(thing, touching | self._cells_named(trigger.get("area")), target))
        return areas

    def routes(self) -> dict[Cell, RoutePoints]:
        """Each route, by its enemy's cell. Each character of a `route` stands for the first cell that has it."""
        # A space in a `route` is stripped to "", which names no cell.
        return {
            cell: (cell, *(point for each in thing.get("route") for point in self._grid.cells_of(each.strip())[:1]))
            for character in sorted(self._grid.characters())
            for thing in self._legend[character]
            if thing.get("route")
            for cell in self._grid.cells_of(character)
        }

    def _set_things(self, things_by_cell: ThingsByCell) -> None:
        def with_its_triggers(things: Sequence[Thing]) -> Callable[[Sequence[Thing]], list[Thing]]:
            return lambda old: [*things, *(thing for thing in old if thing.role is Role.TRIGGER)]

        cells_by_things = defaultdict[tuple[Thing, ...], list[Cell]](list)
        for cell, things in things_by_cell.items():
            if set(things) != set(self.at(cell)):
                cells_by_things[tuple(things)].append(cell)
        with self._editing():
            for things, cells in cells_by_things.items():
                self._change(cells, with_its_triggers(things))

    def _replace_area(self, old: Area | None, new: Area | None) -> None:
        if new and new.thing.role is not Role.TRIGGER:
            raise NeedsTiledMapError(
                Problem(self.location, _("A text map can't hold a zone or a slot."), _(CONVERT_REMEDY))
            )
        if old:
            key = old.thing, old.target
            with self._editing():
                self._change(old.cells, lambda things: [each for each in things if self._area_key(each) != key])
        if new:
            with self._editing():
                self._add_trigger(new)

    def _replace_areas(self, changes: Sequence[tuple[Area, Area]]) -> None:
        """Removes every old trigger before adding any, or one could merge with an equal one that is yet to move."""
        for old, _new in changes:
            self._replace_area(old, new=None)
        for _old, new in changes:
            self._replace_area(old=None, new=new)

    def _add_trigger(self, area: Area) -> None:
        """Puts the trigger on the first group of its cells that touch, and names any other cells in its `area`."""
        own = flood(in_reading_order(area.cells)[0], area.cells)
        others = area.cells.difference(own)
        if not (others or area.target):
            self._change(own, lambda things: list(dict.fromkeys([*things, area.thing])))
            return
        for cells in own, others, area.target:
            self._give_own_characters(cells)
        area_link, target = ("".join(self._by_character(cells)) for cells in (others, area.target))
        trigger = area.thing.with_settings(area=area_link, target=target)
        for character in self._by_character(own):
            self._legend.define(character, list(dict.fromkeys([*self._legend[character], trigger])))

    def _set_route(self, walker: Cell, points: RoutePoints) -> None:
        def with_route(things: Iterable[Thing], route: str) -> list[Thing]:
            return [thing.with_settings(route=route) if thing.role is Role.ENEMY else thing for thing in things]

        with self._editing():
            self._change([walker], lambda things: with_route(things, route=""))
        if points:
            with self._editing():
                own = self._give_own_characters([walker])[0]
                stops = points[1:] if points[0] == walker else points
                route = "".join(self._give_own_characters([point])[0] for point in stops)
                self._legend.define(own, with_route(self._legend[own], route))

    def _resize(self, width: int, height: int, shift: Cell) -> None:
        with self._editing():
            self._grid.resize(width, height, shift)
            self.width, self.height = width, height

    def _mirror_scenery(self, upside_down: bool) -> None:
        """Does nothing, because a text map has no scenery."""

    def _all_at(self, cell: Cell) -> tuple[Thing, ...]:
        return self._legend[self._grid[cell]]

    def _area_key(self, thing: Thing) -> tuple[Thing, frozenset[Cell]]:
        """What triggers must share in order to be one area: their other properties, and their target's cells."""
        return thing.with_settings(area=None, target=None), self._cells_named(thing.get("target"))

    def _cells_named(self, characters: str) -> frozenset[Cell]:
        return frozenset(self._grid.cells_of("".join(characters.split())))

    def _change(self, cells: Iterable[Cell], changed: Callable[[Sequence[Thing]], Sequence[Thing]]) -> None:
        """Gives each cell the character for what `changed` makes of its things. Links to the cell are kept."""
        for old, group in self._by_character(cells).items():
            things, links = changed(self._legend[old]), self._legend.links_to(old)
            # If all the cells with a linked character change, they keep it, so that its links need no change.
            if links and len(group) == len(self._grid.cells_of(old)):
                self._legend.define(old, things)
                continue
            new = self._legend.find_character(things, links, preferred=self._grid.empty_character)
            self._write(
                group,
                new or self._legend.define_new_character(things, modelled_on=old, on_the_map=self._grid.characters()),
            )

    def _give_own_characters(self, cells: Iterable[Cell]) -> list[str]:
        """Gives the cells characters that no other cell has, and returns those."""
        characters = []
        for old, group in self._by_character(cells).items():
            is_defined_or_linked = self._legend.is_defined(old) or self._legend.links_to(old)
            if is_defined_or_linked and len(group) == len(self._grid.cells_of(old)):
                characters.append(old)
            else:
                things, on_the_map = self._legend[old], self._grid.characters()
                characters.append(self._legend.define_new_character(things, modelled_on=old, on_the_map=on_the_map))
                self._write(group, characters[-1])
        return characters

    def _by_character(self, cells: Iterable[Cell]) -> dict[str, list[Cell]]:
        groups = defaultdict[str, list[Cell]](list)
        for cell in in_reading_order(cells):
            groups[self._grid[cell]].append(cell)
        return groups

    def _write(self, cells: Collection[Cell], character: str) -> None:
        for cell in cells:
            self._grid[cell] = character

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """Saves the map after the block, and tidies away the characters that only a lost trigger or route needed."""
        before, text = self._grid.characters(), str(self._grid)
        in_links = {each for each in before if self._legend.links_to(each) or any(map(_has_links, self._legend[each]))}
        yield
        on_the_map = self._grid.characters()
        self._legend.forget(sorted(in_links - on_the_map))
        for character in sorted(in_links & on_the_map):
            if not self._legend.links_to(character):
                plain = self._legend.find_character(
                    self._legend[character], links=frozenset(), preferred=self._grid.empty_character
                )
                if plain and plain != character:
                    self._write(self._grid.cells_of(character), plain)
                    self._legend.forget([character])
        if str(self._grid) != text:
            if self._file:
                self._file.text = str(self._grid)
            else:
                self._plist.set(self._layout, str(self._grid))


def _has_links(thing: Thing) -> bool:
    return thing.role is Role.TRIGGER or any(map(thing.get, LINK_PROPERTIES))
