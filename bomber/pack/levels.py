"""Reads levels.plist, which lists a pack's levels, arenas and stages, and puts the pack together from it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from zlib import crc32

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.endless import Routes
from bomber.model.pack import Endless, LevelKind, LevelSpec, Pack, Symmetry
from bomber.model.problem import Report, SourceLocation, ValidationError, validation_error
from bomber.model.template import Template
from bomber.model.words import encodable
from bomber.pack import BUILT_IN, budget, files
from bomber.pack.cache import ReadingCache
from bomber.pack.campaign import CampaignFrame, read_campaign_frame, read_routes
from bomber.pack.content import Content
from bomber.pack.maps import pieces
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.legend import Legend, read_legend
from bomber.pack.maps.reader import Maps
from bomber.pack.media.theme import read_cover
from bomber.pack.plist.reader import MOST_LEVELS, read_plist, too_many_levels
from bomber.pack.tables.campaign_tables import EndlessTable
from bomber.pack.tables.content_tables import DIFFICULTY, WORLD, RulesTable
from bomber.pack.tables.level_tables import ArenaTable, LevelRulesTable, LevelsFile, LevelTable, StageTable
from bomber.pack.translations import find_translation_files

TITLE_WORLD = "title"
DEFAULT_WORLD = "orchard"
# The entries that the game itself refers to by name: their sort, their name and their file.
REQUIRED_ENTRIES = (
    (WORLD, TITLE_WORLD, "worlds.plist"),
    (WORLD, DEFAULT_WORLD, "worlds.plist"),
    (DIFFICULTY, USUAL_DIFFICULTY, "difficulties.plist"),
)
COUNT_KEYS = ("wallCount", "brickCount", "itemCount", "items", "enemies", "itemWeights", "symmetry")
CHARACTERS_PER_VALUE = 20  # Towards the pack's limit, a text counts as one more value per this many characters.
MAP_KEYS = {"map", "layout"}
TABLES: dict[LevelKind, type[LevelTable]] = {
    LevelKind.LEVEL: LevelTable,
    LevelKind.ARENA: ArenaTable,
    LevelKind.STAGE: StageTable,
}
# The keys that have no effect in an arena or a stage, with the words for that place.
IGNORED_KEYS: dict[type[LevelTable], tuple[str, tuple[str, ...]]] = {
    ArenaTable: (
        "an arena",
        (
            "defeat",
            "collect",
            "survive",
            "carryItems",
            "aboveKit",
            "waves",
            "par",
            "offersUpgrade",
            "starsNeeded",
            "escort",
            "secret",
            "solution",
        ),
    ),
    StageTable: ("the endless mode", ("starsNeeded", "secret")),
}

ReadMap = Callable[[], Template]


class LevelsReader:
    """Collects one pack's levels. It reads each map at once, unless it is given a way to `postpone` that."""

    def __init__(
        self,
        folder: Path,
        pack_of_maps: Path,
        report: Report,
        cache: ReadingCache | None = None,
        postpone: Callable[[ReadMap], ReadMap] | None = None,
    ) -> None:
        self._folder, self._report, self._postpone = folder, report, postpone
        # `_content` is the pack's other plists: its items, enemies, worlds, rules and so on.
        read_content = partial(Content, folder)
        content = cache.get(Content, folder, report, read_content) if cache else read_content(report)
        self._content = content.reporting_to(report)
        self._content.warn_of_stray_files()
        sizes = {name: kind.size_cells for name, kind in self._content.enemies.items()}
        self.maps = Maps(
            pack_of_maps,
            Conventions(self._content.names, enemy_sizes=sizes, terrain=self._content.terrain),
            report,
            cache,
        )
        self._kind_count = len(self._content.items) + sum(len(kind.phases) for kind in self._content.enemies.values())
        self.specs: list[LevelSpec] = []
        self._defaults: Mapping[str, object] = {}
        self._default_rules = self._content.rules
        self._default_legend: Legend = ()
        self._only: tuple[LevelKind, int] | None = None
        self._endless = EndlessTable.model_construct(stages=[])
        self._routes = Routes()
        self._frame = CampaignFrame()  # The heroes, and the story before and after the levels.

    def take_the_format_of(self, pack: Path) -> None:
        """Makes maps be read in the format that this pack's levels.plist states. Its problems are ignored."""
        with Report().catching():
            path = files.find_inside(pack, "data", "levels.plist", SourceLocation(pack), "file")
            self._take_the_format(LevelsFile.read(read_plist(path, Report()), SourceLocation(path), Report(), {}))

    def _take_the_format(self, file: LevelsFile | None) -> None:
        if file:
            is_classic = file.format < 3 or "format" not in file.model_fields_set
            self.maps.conventions = replace(
                self.maps.conventions, format=file.format, offers_classic_upgrades=is_classic
            )

    def read_folder(self, only: tuple[LevelKind, int] | None = None) -> Pack | None:
        """Reads the pack. With `only`, it has just the level of that kind and number."""
        self._only = only
        levels_file = LevelsFile()
        with self._report.catching():
            path = files.find_inside(self._folder, "data", "levels.plist", SourceLocation(self._folder), "file")
            levels_file = self._read_levels_file(path)
        _warn_of_garbled_pieces(self._folder, self._report)
        return self.pack(levels_file)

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
        self._take_the_format(checked)
        self._read_defaults(keys.get("defaults", {}), location.at("defaults"))
        self._read_levels(LevelKind.LEVEL, keys.get("levels"), location)
        self._read_levels(LevelKind.ARENA, keys.get("arenas"), location)
        if "endless" in keys:
            self._read_endless(keys["endless"], location.at("endless"))
        self._frame = read_campaign_frame(keys, location, self._content, self._report)
        return checked or LevelsFile()

    def _read_levels(self, level_kind: LevelKind, entries: object, location: SourceLocation) -> None:
        if not isinstance(entries, list):
            return
        if len(entries) > MOST_LEVELS:
            raise too_many_levels(len(entries), location.at(f"{level_kind}s"))
        for number, entry in enumerate(entries, 1):
            if self._only not in (None, (level_kind, number)):
                continue
            with self._report.catching():
                self._read_level(entry, TABLES[level_kind], location.at(f"{level_kind} {number}"))

    def _read_endless(self, raw: object, location: SourceLocation) -> None:
        self._endless = EndlessTable.read(raw, location, self._report, self._content.names) or self._endless
        self._content.check_a_kit(self._endless.growth.kit, location.at("growth"))
        self._content.check_a_kit(self._endless.late_growth.kit, location.at("lateGrowth"))
        self._routes = read_routes(self._endless, location, self._content, self._report)
        if isinstance(keys := EndlessTable.with_keys_respelt(raw), dict):
            self._read_levels(LevelKind.STAGE, keys.get("stages"), location)

    def _read_defaults(self, raw: object, location: SourceLocation) -> None:
        checked = ArenaTable.read(raw, location, self._report, self._content.names, {"brickCount": 0})
        if checked is None or not isinstance(keys := ArenaTable.with_keys_respelt(raw), dict):
            raise ValidationError  # The mistake is reported. Going on would repeat it for each level.
        self._default_rules = self._rules_of(checked, location)
        self._defaults = {key: value for key, value in keys.items() if key not in ("rules", "legend", "solution")}
        if "solution" in keys:
            cause = "A solution is the moves for one level, so it can't be a default."
            self._report.error(location.at("solution"), cause, "Move it into its level.")
        self._default_legend = self._legend_of(keys, location)

    def _legend_of(self, keys: object, location: SourceLocation) -> Legend:
        """The legend of "defaults", with the entries of this level's own after it."""
        budget.spend(budget.VALUES, sum(len(entry.meanings) for entry in self._default_legend), location)
        if not isinstance(keys, dict) or "legend" not in keys:
            return self._default_legend
        return self._default_legend + read_legend(keys["legend"], location.at("legend"), self.maps.conventions)

    def _rules_of(self, table: LevelTable, location: SourceLocation) -> RulesTable | None:
        if table.rules is None:
            return self._default_rules
        return self._content.rules_over(self._default_rules, table.rules, location.at("rules"), LevelRulesTable)

    def _with_defaults(self, entry: object, table: type[LevelTable], location: SourceLocation) -> object:
        """A level's entry with the keys that it inherits from "defaults". Also warns of keys that have no effect."""
        if not isinstance(level_keys := table.with_keys_respelt(entry), dict):
            return entry
        where, ignored_keys = IGNORED_KEYS.get(table, ("", ()))
        for key in filter(level_keys.__contains__, ignored_keys):
            self._report.warn(location.at(key), f"This does nothing in {where}.", "Remove it.")
        inherited_keys = set(table.keys())
        if MAP_KEYS & level_keys.keys():
            inherited_keys -= MAP_KEYS
        if "defeat" in level_keys or "escort" in level_keys:
            inherited_keys.discard("defeatAllEnemies")
        return {key: value for key, value in self._defaults.items() if key in inherited_keys} | level_keys

    def _read_level(self, entry: object, table: type[LevelTable], location: SourceLocation) -> None:
        entry = self._with_defaults(entry, table, location)
        _count_the_values(entry, location)
        checked = table.read(entry, location, self._report, self._content.names)
        match table.with_keys_respelt(entry):
            case {"map": _, "layout": _}:
                raise validation_error(location, "The level has both a map and a layout.", "Remove one of them.")
            case {"map": str(name)} as keys:
                path = self.maps.find(name, location.at("map"))
                map_name = encodable(path.name)
                read_map = partial(self.maps.of_a_level, path, self._legend_of(keys, location))
            case {"layout": str(layout)} as keys:
                budget.spend(budget.LETTERS, len(layout), location.at("layout"))
                map_name = _name_of_a_layout(layout)
                read_map = partial(self.maps.laid_out, layout, location.at("layout"), self._legend_of(keys, location))
            case _ if checked:
                remedy = "Add map, with a file's name under maps/, or layout, with a text map."
                raise validation_error(location, "The level has no map.", remedy)
            case _:
                return
        if not self._postpone:
            read_map()  # The map is worth checking even if one of the level's keys is wrong.
        if checked := checked or self._with_only_counts(entry, table, location):
            self.add(checked, location, location.steps[-1].capitalize(), map_name, read_map)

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
        """Makes a level's spec from its table, and adds it to `specs`."""
        content = self._content
        goal = table.goal()
        symmetry = table.symmetry if isinstance(table, ArenaTable) else Symmetry.NONE

        def read_and_count() -> Template:
            template = read_map()
            # A level with symmetry or rules of its own can't share the checks of other levels on its map.
            is_surveyed_anew = symmetry is not Symmetry.NONE or table.rules is not None
            self.maps.count_a_level(template, location, is_surveyed_anew)
            return template

        budget.spend(budget.KINDS_IN_LEVELS, self._kind_count, location)
        weights = {
            item.name: item.weight for item in content.items.values() if item.matters_in_battle or goal.has_an_exit
        }
        content.check_a_kit(table.kit, location)
        content.check_friends_and_enemies(table, location)
        if isinstance(table, StageTable):
            content.check_elites(table.elites, location.at("elites"))
        rules = self._rules_of(table, location)
        # Before format 3, worlds had no light, so naming one didn't ask for it.
        has_chosen_its_light = table.world is not None and self.maps.conventions.format >= 3
        if rules and (world := content.world_for(table.world or DEFAULT_WORLD, has_chosen_its_light)):
            spec = LevelSpec(
                location=location,
                name=table.name or default_name,
                template=self._postpone(read_and_count) if self._postpone else read_and_count(),
                rules=table.capped(rules.rules(content.items, table.kinds(content.enemies), content.bombs)),
                brick_count=table.brick_count,
                item_count=table.item_count,
                enemies=table.enemies,
                item_weights=weights if table.item_weights is None else table.item_weights,
                goal=goal,
                world=world,
                wall_count=table.wall_count,
                items=table.items,
                kit=table.kit,
                starts_from_the_kit=table.above_kit is not None,
                collect=table.collect if goal.has_an_exit else {},
                bomb_supply=table.bomb_supply,
                waves=tuple(table.waves) if goal.has_an_exit else (),
                story=table.story,
                hint=table.hint,
                tutorial=table.tutorial and goal.has_an_exit,
                symmetry=symmetry,
                map_name=map_name,
                music=content.media.music(table.music, location.at("music")) if table.music else None,
                offers_an_upgrade=table.offers_upgrade,
                stars_needed=table.stars_needed if type(table) is LevelTable else None,
                is_a_stage=isinstance(table, StageTable),
                is_a_boss=isinstance(table, StageTable) and table.boss,
                elites=tuple(table.elites) if isinstance(table, StageTable) else (),
                is_secret=table.secret and type(table) is LevelTable,
                sight_cells=table.sight,
                solution=table.solution.solution() if table.solution and goal.has_an_exit else None,
            )
            self.specs.append(spec)

    def pack(self, levels_file: LevelsFile) -> Pack | None:
        content, report = self._content, self._report
        for what, entry_name, file in REQUIRED_ENTRIES:
            if entry_name not in content.names[what] and not report.has_errors:
                report.error(
                    SourceLocation(BUILT_IN / "data" / file), f"The {what} {entry_name} is missing.", "Put it back."
                )
        cover = read_cover(self._folder, report)
        translation_files = find_translation_files(self._folder, report)
        if report.has_errors or content.rules is None:
            return None
        return Pack(
            format=self.maps.conventions.format,
            name=levels_file.name or self._folder.resolve().name,
            has_a_name=bool(levels_file.name),
            author=levels_file.author,
            description=levels_file.description,
            cover=cover,
            theme=content.theme,
            origin=None if content.is_built_in else self._folder.resolve(),
            levels=tuple(spec for spec in self.specs if spec.level_kind is LevelKind.LEVEL),
            arenas=tuple(spec for spec in self.specs if spec.level_kind is LevelKind.ARENA),
            rules=content.rules.rules(content.items, content.enemies, content.bombs),
            skills=content.skills,
            filling=content.rules.filling(),
            head_start=tuple(name for name in content.rules.head_start if content.items[name].is_kept),
            item_looks=content.item_looks,
            enemy_looks=content.enemy_looks,
            bomb_looks=content.bomb_looks,
            terrain_kinds=content.terrain,
            terrain_looks=content.terrain_looks,
            title_world=content.worlds[TITLE_WORLD],
            endless=Endless(
                tuple(spec for spec in self.specs if spec.level_kind is LevelKind.STAGE),
                self._endless.levels_per_world,
                self._endless.growth.modifier(),
                self._endless.late_growth.modifier(),
                self._routes,
            ),
            difficulties=content.difficulties,
            upgrades=content.upgrades(self.maps.conventions.offers_classic_upgrades),
            challenges=content.challenges,
            offers=content.rules.offers(),
            heroes=self._frame.heroes,
            opening=self._frame.opening,
            epilogue=self._frame.epilogue,
            translation_files=translation_files,
        )


def _count_the_values(level: object, location: SourceLocation) -> None:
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
    """A seed picks a piece by the order of their names, so a garbled name may change what is dealt."""
    if any(name.startswith(f"maps/{pieces.FOLDER}/") for name in files.garbled_names()):
        cause = "The zip has names here in an unknown encoding, so a piece may be missed, or a seed may pick another."
        report.warn(SourceLocation(folder / "maps" / pieces.FOLDER), cause, files.SHARE_IT_WITH_THE_GAME)
