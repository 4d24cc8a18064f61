"""Reads levels.plist, which lists a pack's levels, its arenas, and the stages of its endless mode.

A *layout* is a text map that is typed into the plist. Problems that go to a new `Report()` are thrown away.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from zlib import crc32

from bomber.model.pack import LevelKind, Pack, Symmetry
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.template import Template
from bomber.model.words import encodable
from bomber.pack import budget, files
from bomber.pack.assembly import DEFAULT_WORLD, Listing, assemble
from bomber.pack.cache import ReadingCache
from bomber.pack.campaign import read_campaign_frame, read_way_rules
from bomber.pack.content import Content
from bomber.pack.level_defaults import LevelDefaults
from bomber.pack.level_specs import ReadMap, check_the_kinds, level_spec_of, symmetry_of
from bomber.pack.maps import pieces
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.reader import MapReader
from bomber.pack.plist.reader import MOST_LEVELS, read_plist, too_many_levels
from bomber.pack.tables.campaign_tables import EndlessTable
from bomber.pack.tables.level_tables import ArenaTable, LevelsFile, LevelTable, StageTable

COUNT_KEYS = ("wallCount", "brickCount", "itemCount", "items", "enemies", "itemWeights", "symmetry")
CHARACTERS_PER_VALUE = 20  # Towards the pack's limit, a text counts as one more value per this many characters.
TABLES_BY_LEVEL_KIND: dict[LevelKind, type[LevelTable]] = {
    LevelKind.LEVEL: LevelTable,
    LevelKind.ARENA: ArenaTable,
    LevelKind.STAGE: StageTable,
}


class LevelsReader:
    """Collects one pack's levels. It reads each map at once, unless it is given a way to `postpone` that."""

    def __init__(
        self,
        folder: Path,
        pack_holding_the_maps: Path,
        report: Report,
        cache: ReadingCache | None = None,
        postpone: Callable[[ReadMap], ReadMap] | None = None,
    ) -> None:
        """`pack_holding_the_maps` is the same as `folder`, unless a map is tried alone."""
        self._folder, self._report, self._postpone = folder, report, postpone
        read_content = partial(Content, folder)
        # A pack has only one `Content`, so the class itself serves as its key in the cache.
        content = (
            cache.get_or_read(key=Content, settings=folder, report=report, read=read_content)
            if cache
            else read_content(report)
        )
        self._content = content.reporting_to(report)
        self._content.warn_of_stray_files()
        sizes = {name: kind.size_cells for name, kind in self._content.enemies.items()}
        self.maps = MapReader(
            pack_holding_the_maps,
            Conventions(self._content.names, enemy_sizes=sizes, terrain=self._content.terrain),
            report,
            cache,
        )
        # Each level counts this many towards the pack's limit: the kinds of item, and the phases of all enemies.
        self._kind_count = len(self._content.items) + sum(len(kind.phases) for kind in self._content.enemies.values())
        self.listing = Listing()
        self._defaults = LevelDefaults(self._content, report)
        self._only: tuple[LevelKind, int] | None = None

    def use_format_number_of(self, pack: Path) -> None:
        """Makes maps be read by the format number in this pack's levels.plist, ignoring that file's problems."""
        with Report().collecting_errors():
            path = files.find_inside(pack, "data", "levels.plist", SourceLocation(pack), what="file")
            self._use_format_number_in(
                LevelsFile.read(read_plist(path, Report()), SourceLocation(path), Report(), kinds={})
            )

    def _use_format_number_in(self, file: LevelsFile | None) -> None:
        if file:
            # A pack that doesn't state format 3 or later offers the game's older ("classic") set of upgrades.
            is_classic = file.format < 3 or "format" not in file.model_fields_set
            self.maps.conventions = replace(
                self.maps.conventions, format=file.format, offers_classic_upgrades=is_classic
            )

    def read_folder(self, only: tuple[LevelKind, int] | None = None) -> Pack | None:
        """Reads the pack. With `only`, it has just the level of that kind and number."""
        self._only = only
        with self._report.collecting_errors():
            path = files.find_inside(self._folder, "data", "levels.plist", SourceLocation(self._folder), what="file")
            self.listing.file = self._read_levels_file(path)
        _warn_of_garbled_pieces(self._folder, self._report)
        return self.pack()

    def _read_levels_file(self, path: Path) -> LevelsFile:
        raw, location = read_plist(path, self._report), SourceLocation(path)
        checked = LevelsFile.read(raw, location, self._report, self._content.names)
        if checked and not (checked.levels or checked.arenas):
            raise validation_error(
                location, "The pack has no levels.", 'Add an array called "levels", with a <dict> for each.'
            )
        # The levels are worth checking even if a key beside them is wrong.
        top_value = LevelsFile.with_keys_respelt(raw)
        keys = top_value if isinstance(top_value, dict) else {}
        self._use_format_number_in(checked)
        self._defaults.read(keys.get("defaults", {}), location.at("defaults"), self.maps.conventions)
        self._read_levels(LevelKind.LEVEL, keys.get("levels"), location)
        self._read_levels(LevelKind.ARENA, keys.get("arenas"), location)
        if "endless" in keys:
            self._read_endless(keys["endless"], location.at("endless"))
        self.listing.campaign_frame = read_campaign_frame(keys, location, self._content, self._report)
        return checked or LevelsFile()

    def _read_levels(self, level_kind: LevelKind, entries: object, location: SourceLocation) -> None:
        if not isinstance(entries, list):
            return
        if len(entries) > MOST_LEVELS:
            raise too_many_levels(len(entries), location.at(f"{level_kind}s"))
        for number, entry in enumerate(entries, 1):
            if self._only not in (None, (level_kind, number)):
                continue
            with self._report.collecting_errors():
                self._read_level(entry, TABLES_BY_LEVEL_KIND[level_kind], location.at(f"{level_kind} {number}"))

    def _read_endless(self, raw: object, location: SourceLocation) -> None:
        endless = EndlessTable.read(raw, location, self._report, self._content.names) or self.listing.endless
        self._content.check_a_kit(endless.growth.kit, location.at("growth"))
        self._content.check_a_kit(endless.late_growth.kit, location.at("lateGrowth"))
        self.listing.endless = endless
        self.listing.way_rules = read_way_rules(endless, location, self._content, self._report)
        if isinstance(keys := EndlessTable.with_keys_respelt(raw), dict):
            self._read_levels(LevelKind.STAGE, keys.get("stages"), location)

    def _read_level(self, entry: object, table: type[LevelTable], location: SourceLocation) -> None:
        entry = self._defaults.filled_in(entry, table, location)
        _spend_budget_for_values(entry, location)
        checked = table.read(entry, location, self._report, self._content.names)
        match table.with_keys_respelt(entry):
            case {"map": _, "layout": _}:
                raise validation_error(location, "The level has both a map and a layout.", "Remove one of them.")
            case {"map": str(name)} as keys:
                path = self.maps.find(name, location.at("map"))
                map_name = encodable(path.name)
                legend = self._defaults.legend_of(keys, location, self.maps.conventions)
                read_map = partial(self.maps.read_level_map, path, legend)
            case {"layout": str(layout)} as keys:
                budget.spend(budget.CHARACTERS, len(layout), location.at("layout"))
                map_name = _name_of_a_layout(layout)
                legend = self._defaults.legend_of(keys, location, self.maps.conventions)
                read_map = partial(self.maps.read_layout, layout, location.at("layout"), legend)
            case _ if checked:
                remedy = "Add map, with a file's name under maps/, or layout, with a text map."
                raise validation_error(location, "The level has no map.", remedy)
            case _:
                return
        if not self._postpone:
            read_map()  # The map is worth checking even if one of the level's keys is wrong.
        if checked := checked or self._with_only_counts(entry, table, location):
            # The location's last step, such as "level 3", gives the level its default name.
            self.add(checked, location, location.path_within_file[-1].capitalize(), map_name, read_map)

    def _with_only_counts(self, entry: object, table: type[LevelTable], location: SourceLocation) -> LevelTable | None:
        """A faulty level with only its counts, so that they can still be checked against its map.

        Returns None if the level has an unknown key, since that may be a misspelt count.
        """
        keys = table.with_keys_respelt(entry)
        if not isinstance(keys, dict) or not set(keys) <= set(table.keys()):
            return None
        counts = {key: value for key, value in keys.items() if key in COUNT_KEYS}
        return table.read(counts, location, Report(), self._content.names)

    def add(
        self, table: LevelTable, location: SourceLocation, default_name: str, map_name: str, read_map: ReadMap
    ) -> None:
        """Makes a level's spec from its table, and adds it to the listing."""
        maps = self.maps  # A level that kept hold of this reader would make a reference cycle.

        def read_and_spend_budget() -> Template:
            template = read_map()
            # A level with symmetry or rules of its own can't share the checks of other levels on its map.
            is_surveyed_anew = symmetry_of(table) is not Symmetry.NONE or table.rules is not None
            maps.spend_budget_for_level(template, location, is_surveyed_anew)
            return template

        budget.spend(budget.KINDS_IN_LEVELS, self._kind_count, location)
        check_the_kinds(table, location, self._content)
        rules = self._defaults.rules_of(table, location)
        # Before format 3, worlds had no light, so naming one didn't ask for it.
        has_chosen_its_light = table.world is not None and self.maps.conventions.format >= 3
        if rules and (world := self._content.world_for_level(table.world or DEFAULT_WORLD, has_chosen_its_light)):
            template = self._postpone(read_and_spend_budget) if self._postpone else read_and_spend_budget()
            spec = level_spec_of(
                table,
                location,
                self._content,
                default_name=default_name,
                map_name=map_name,
                template=template,
                rules_table=rules,
                world=world,
            )
            self.listing.specs.append(spec)

    def pack(self) -> Pack | None:
        return assemble(self._folder, self.listing, self._content, self.maps.conventions, self._report)


def _spend_budget_for_values(level: object, location: SourceLocation) -> None:
    """Counts a level's values towards the pack's limit, since with its defaults a few bytes may hold a great deal.

    A layout is left out, as it is counted as a map.
    """
    pending = [value for key, value in level.items() if key != "layout"] if isinstance(level, dict) else []
    count = 0
    while pending:
        value = pending.pop()
        count += 1 + (len(value) // CHARACTERS_PER_VALUE if isinstance(value, str) else 0)
        if isinstance(value, dict | list):
            pending += value.values() if isinstance(value, dict) else value
    budget.spend(budget.VALUES, count, location)


def _name_of_a_layout(layout: str) -> str:
    """The name under which saved progress refers to this text map. Spacing makes no difference to it."""
    return f"layout {crc32(' '.join(layout.split()).encode()):08x}"


def _warn_of_garbled_pieces(folder: Path, report: Report) -> None:
    """A seed picks a piece by the order of their names, so a name in an unknown encoding may change a level."""
    if any(name.startswith(f"maps/{pieces.PIECES_FOLDER}/") for name in files.garbled_names()):
        cause = "The zip has names here in an unknown encoding, so a piece may be missed, or a seed may pick another."
        report.warn(SourceLocation(folder / "maps" / pieces.PIECES_FOLDER), cause, files.GARBLED_NAMES_REMEDY)
