"""levels.plist, which ties a pack together."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.pack import Endless, LevelKind, LevelSpec, Pack, Symmetry
from bomber.model.problem import Report, SourceLocation, ValidationError, validation_error
from bomber.model.template import Template
from bomber.model.words import encodable
from bomber.pack import BUILT_IN, bounds, budget, files
from bomber.pack.campaign import Framing, read_framing
from bomber.pack.content import Content
from bomber.pack.maps import pieces
from bomber.pack.maps.reader import Maps
from bomber.pack.maps.tiled.conventions import Conventions
from bomber.pack.media import pictures
from bomber.pack.media.theme import read_cover
from bomber.pack.plist.reader import MOST_LEVELS, read_plist, too_many_levels
from bomber.pack.tables.campaign_tables import EndlessTable
from bomber.pack.tables.content_tables import DIFFICULTY, WORLD, RulesTable
from bomber.pack.tables.level_tables import ArenaTable, LevelRulesTable, LevelsFile, LevelTable, StageTable

TITLE_WORLD = "title"
DEFAULT_WORLD = "orchard"
NEEDED = (
    (WORLD, TITLE_WORLD, "worlds.plist"),
    (WORLD, DEFAULT_WORLD, "worlds.plist"),
    (DIFFICULTY, USUAL_DIFFICULTY, "difficulties.plist"),
)
COUNT_KEYS = ("wallCount", "brickCount", "itemCount", "items", "enemies", "itemWeights", "symmetry")
LETTERS_A_VALUE = 20
MAP_KEYS = {"map", "layout"}
TABLES = {LevelKind.LEVEL: LevelTable, LevelKind.ARENA: ArenaTable, LevelKind.STAGE: StageTable}
IDLE_KEYS: dict[type[LevelTable], tuple[str, tuple[str, ...]]] = {
    ArenaTable: (
        "an arena",
        ("defeat", "collect", "survive", "carryItems", "waves", "par", "offersUpgrade", "starsNeeded"),
    ),
    StageTable: ("the endless mode", ("starsNeeded",)),
}


def read_pack(folder: Path, report: Report) -> tuple[Pack | None, list[LevelSpec]]:
    """The pack if it is free of errors, and in any case the levels and arenas that are, for further checks."""
    pack, specs = None, list[LevelSpec]()
    with budget.for_one_pack(report), pictures.decoding_last(report):
        reader, label = _Reader(folder, folder, report), LevelsFile()
        with report.catching():
            label = reader.read_levels_file(
                bounds.find_inside(folder, "data", "levels.plist", SourceLocation(folder), "file")
            )
        _warn_of_garbled_pieces(folder, report)
        pack, specs = reader.pack(label), reader.specs
    return None if report.has_errors else pack, specs


def _warn_of_garbled_pieces(folder: Path, report: Report) -> None:
    """A seed picks a piece by the order of their names."""
    if any(name.startswith(f"maps/{pieces.FOLDER}/") for name in files.garbled_names()):
        cause = "The zip has names here in an unknown encoding, so a piece may be missed, or a seed may pick another."
        report.warn(SourceLocation(folder / "maps" / pieces.FOLDER), cause, files.SHARE_IT_WITH_THE_GAME)


def read_map_alone(path: Path, folder: Path, report: Report) -> Pack | None:
    """One map as a pack of one level with no counts yet, under the rules of the pack in `folder`."""
    with budget.for_one_pack(report):
        return _pack_of_one_map(path, folder, report)
    return None  # It is over a limit.


def _pack_of_one_map(path: Path, folder: Path, report: Report) -> Pack | None:
    home = bounds.pack_around(path)
    reader = _Reader(folder, home or path.parent, report)
    if home:
        reader.take_the_format_of(home)
    with report.catching():
        if not folder.is_dir():
            raise validation_error(SourceLocation(folder), "There is no such folder.", "Check the path after --pack.")
        template = reader.maps.in_file(files.find(path.name, SourceLocation(path), "map", path.parent))
        reader.add(LevelTable.model_validate({"brickCount": 0}), SourceLocation(path), path.stem, template)
    return reader.pack(LevelsFile(name=path.name))


class _Reader:
    def __init__(self, folder: Path, home_of_maps: Path, report: Report) -> None:
        self._folder, self._report = folder, report
        self._content = Content(folder, report)
        sizes = {name: kind.size_cells for name, kind in self._content.enemies.items()}
        self.maps = Maps(home_of_maps, Conventions(self._content.names, enemy_sizes=sizes), report)
        self._kind_count = len(self._content.items) + sum(len(kind.stages) for kind in self._content.enemies.values())
        self.specs: list[LevelSpec] = []
        self._defaults: Mapping[str, object] = {}
        self._default_rules = self._content.rules
        self._endless = EndlessTable.model_construct(stages=[])
        self._framing = Framing()

    def take_the_format_of(self, pack: Path) -> None:
        """It says how a map is read. What is wrong with that file is no concern of one map's."""
        with Report().catching():
            path = bounds.find_inside(pack, "data", "levels.plist", SourceLocation(pack), "file")
            self._take_the_format(LevelsFile.read(read_plist(path, Report()), SourceLocation(path), Report(), {}))

    def _take_the_format(self, file: LevelsFile | None) -> None:
        if file:
            self.maps.conventions = replace(self.maps.conventions, format=file.format)

    def read_levels_file(self, path: Path) -> LevelsFile:
        raw, location = read_plist(path, self._report), SourceLocation(path)
        checked = LevelsFile.read(raw, location, self._report, self._content.names)
        if checked and not (checked.levels or checked.arenas):
            raise validation_error(
                location, "The pack has no levels.", 'Add an array called "levels", with a <dict> for each.'
            )
        # The levels are worth checking even if a key beside them is wrong.
        keys = spelt if isinstance(spelt := LevelsFile.spelt(raw), dict) else {}
        self._take_the_format(checked)
        self._read_defaults(keys.get("defaults", {}), location.at("defaults"))
        self._read_levels(LevelKind.LEVEL, keys.get("levels"), location)
        self._read_levels(LevelKind.ARENA, keys.get("arenas"), location)
        if "endless" in keys:
            self._read_endless(keys["endless"], location.at("endless"))
        self._framing = read_framing(keys, location, self._content, self._report)
        return checked or LevelsFile()

    def _read_levels(self, what: LevelKind, entries: object, location: SourceLocation) -> None:
        if not isinstance(entries, list):
            return
        if len(entries) > MOST_LEVELS:
            raise too_many_levels(len(entries), location.at(f"{what}s"))
        for number, entry in enumerate(entries, 1):
            with self._report.catching():
                self._read_level(entry, TABLES[what], location.at(f"{what} {number}"))

    def _read_endless(self, raw: object, location: SourceLocation) -> None:
        self._endless = EndlessTable.read(raw, location, self._report, self._content.names) or self._endless
        self._content.check_a_kit(self._endless.growth.kit, location.at("growth"))
        if isinstance(keys := EndlessTable.spelt(raw), dict):
            self._read_levels(LevelKind.STAGE, keys.get("stages"), location)

    def _read_defaults(self, raw: object, location: SourceLocation) -> None:
        checked = ArenaTable.read(raw, location, self._report, self._content.names, {"brickCount": 0})
        if checked is None or not isinstance(keys := ArenaTable.spelt(raw), dict):
            raise ValidationError  # Or each level would repeat the mistake.
        self._default_rules = self._rules_of(checked, location)
        self._defaults = {key: value for key, value in keys.items() if key != "rules"}

    def _rules_of(self, table: LevelTable, location: SourceLocation) -> RulesTable | None:
        if table.rules is None:
            return self._default_rules
        return self._content.rules_over(self._default_rules, table.rules, location.at("rules"), LevelRulesTable)

    def _with_defaults(self, entry: object, table: type[LevelTable], location: SourceLocation) -> object:
        if not isinstance(own := table.spelt(entry), dict):
            return entry
        where, idle_keys = IDLE_KEYS.get(table, ("", ()))
        for key in filter(own.__contains__, idle_keys):
            self._report.warn(location.at(key), f"This does nothing in {where}.", "Remove it.")
        taken = set(table.keys()) - (MAP_KEYS if MAP_KEYS & own.keys() else set())
        taken -= {"defeatAllEnemies"} if "defeat" in own else set()
        return {key: value for key, value in self._defaults.items() if key in taken} | own

    def _read_level(self, entry: object, table: type[LevelTable], location: SourceLocation) -> None:
        entry = self._with_defaults(entry, table, location)
        _count_the_values(entry, location)
        checked = table.read(entry, location, self._report, self._content.names)
        # And a level's map is worth checking even if one of its counts is wrong.
        match table.spelt(entry):
            case {"map": _, "layout": _}:
                raise validation_error(location, "The level has both a map and a layout.", "Remove one of them.")
            case {"map": str(name)}:
                template = self.maps.named(name, location.at("map"))
            case {"layout": str(layout)}:
                template = self.maps.laid_out(layout, location.at("layout"))
            case _ if checked:
                remedy = "Add map, with a file's name under maps/, or layout, with a text map."
                raise validation_error(location, "The level has no map.", remedy)
            case _:
                return
        if checked := checked or self._counts_alone(entry, table, location):
            self.add(checked, location, location.steps[-1].capitalize(), template)

    def _counts_alone(self, entry: object, table: type[LevelTable], location: SourceLocation) -> LevelTable | None:
        """Whether the counts fit the map can be told whatever is wrong with the other keys, unless one is unknown."""
        keys = table.spelt(entry)
        if not isinstance(keys, dict) or not set(keys) <= set(table.keys()):
            return None
        counts = {key: value for key, value in keys.items() if key in COUNT_KEYS}
        return table.read(counts, location, Report(), self._content.names)

    def add(self, table: LevelTable, location: SourceLocation, default_name: str, template: Template) -> None:
        content, goal = self._content, table.goal()
        budget.spend(budget.KINDS_IN_LEVELS, self._kind_count, location)
        weights = {
            item.name: item.weight for item in content.items.values() if item.matters_in_battle or goal.has_an_exit
        }
        content.check_a_kit(table.kit, location)
        rules = self._rules_of(table, location)
        if rules and (world := content.worlds.get(table.world or DEFAULT_WORLD)):
            spec = LevelSpec(
                location=location,
                name=table.name or default_name,
                template=template,
                rules=rules.rules(content.items, table.kinds(content.enemies)),
                brick_count=table.brick_count,
                item_count=table.item_count,
                enemies=table.enemies,
                item_weights=weights if table.item_weights is None else table.item_weights,
                goal=goal,
                world=world,
                wall_count=table.wall_count,
                items=table.items,
                kit=table.kit,
                collect=table.collect if goal.has_an_exit else {},
                bomb_supply=table.bomb_supply,
                waves=tuple(table.waves) if goal.has_an_exit else (),
                story=table.story,
                hint=table.hint,
                tutorial=table.tutorial and goal.has_an_exit,
                symmetry=table.symmetry if isinstance(table, ArenaTable) else Symmetry.NONE,
                map_name=_map_name(table, template),
                music=content.media.music(table.music, location.at("music")) if table.music else None,
                offers_an_upgrade=table.offers_upgrade,
                stars_needed=table.stars_needed if type(table) is LevelTable else None,
                is_a_stage=isinstance(table, StageTable),
                is_a_boss=isinstance(table, StageTable) and table.boss,
            )
            self.specs.append(spec)
            # Its groups of mirrored cells, or its ways to the exit, are then its own.
            is_surveyed_anew = spec.symmetry is not Symmetry.NONE or table.rules is not None
            self.maps.count_a_level(template, location, is_surveyed_anew)

    def pack(self, label: LevelsFile) -> Pack | None:
        content, report = self._content, self._report
        for what, needed, file in NEEDED:
            if needed not in content.names[what] and not report.has_errors:
                report.error(
                    SourceLocation(BUILT_IN / "data" / file), f"The {what} {needed} is missing.", "Put it back."
                )
        cover = read_cover(self._folder, report)
        if report.has_errors or content.rules is None:
            return None
        return Pack(
            format=self.maps.conventions.format,
            name=label.name or self._folder.resolve().name,
            has_a_name=bool(label.name),
            author=label.author,
            description=label.description,
            cover=cover,
            theme=content.theme,
            origin=None if content.is_built_in else self._folder.resolve(),
            levels=tuple(spec for spec in self.specs if spec.level_kind is LevelKind.LEVEL),
            arenas=tuple(spec for spec in self.specs if spec.level_kind is LevelKind.ARENA),
            rules=content.rules.rules(content.items, content.enemies),
            skills=content.skills,
            filling=content.rules.filling(),
            head_start=tuple(name for name in content.rules.head_start if content.items[name].is_kept),
            item_looks=content.item_looks,
            enemy_looks=content.enemy_looks,
            title_world=content.worlds[TITLE_WORLD],
            endless=Endless(
                tuple(spec for spec in self.specs if spec.level_kind is LevelKind.STAGE),
                self._endless.levels_per_world,
                self._endless.growth.modifier(),
            ),
            difficulties=content.difficulties,
            upgrades=content.upgrades,
            heroes=self._framing.heroes,
            opening=self._framing.opening,
            epilogue=self._framing.epilogue,
        )


def _count_the_values(level: object, location: SourceLocation) -> None:
    """With its defaults, a level of a few bytes may hold a great deal. Its layout is counted as a map."""
    pending = [value for key, value in level.items() if key != "layout"] if isinstance(level, dict) else []
    while pending:
        value = pending.pop()
        budget.spend(budget.VALUES, 1 + (len(value) // LETTERS_A_VALUE if isinstance(value, str) else 0), location)
        if isinstance(value, dict | list):
            pending += value.values() if isinstance(value, dict) else value


def _map_name(table: LevelTable, template: Template) -> str:
    if table.layout is None:
        return encodable(template.location.file.name)
    return f"layout {crc32(' '.join(table.layout.split()).encode()):08x}"
