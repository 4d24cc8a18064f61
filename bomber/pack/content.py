"""Items, enemies, terrain, worlds, rules and the like: the built-in entries, with a pack's own laid over them.

A table is the checked contents of one plist dictionary. `what` is a sort of name, such as "item kind".
"""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar

from bomber.model.artwork import Style
from bomber.model.atmosphere import Atmosphere
from bomber.model.campaign import Upgrade
from bomber.model.pack import World
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.theme import Word
from bomber.model.words import quoted
from bomber.pack import BUILT_IN, files, paths
from bomber.pack.maps.plain_look import built_in_floors, built_in_tileset
from bomber.pack.media.finder import Media
from bomber.pack.media.theme import read_theme
from bomber.pack.plist.reader import read_plist
from bomber.pack.plist.schema import Kinds, describe, with_known_spelling
from bomber.pack.spelling import TYPO_SIMILARITY, AliasedNames, match, nearest
from bomber.pack.tables.base import MISSING, Table
from bomber.pack.tables.bomb_table import BOMB
from bomber.pack.tables.campaign_tables import DifficultyTable, UpgradeTable
from bomber.pack.tables.challenge_table import CHALLENGE, ChallengeTable
from bomber.pack.tables.content_tables import (
    DIFFICULTY,
    ENEMY,
    ITEM,
    SKILL,
    TERRAIN,
    UPGRADE,
    WORLD,
    BombTable,
    ItemTable,
    KindsFile,
    RulesTable,
    SkillTable,
    WordsTable,
    WorldTable,
)
from bomber.pack.tables.enemy_table import EnemyTable
from bomber.pack.tables.kind_checks import (
    check_bomb_kind,
    check_item_effects,
    check_modifiers,
    check_no_friends,
    check_summons,
    check_trail,
    check_weakness,
)
from bomber.pack.tables.level_tables import LevelTable
from bomber.pack.tables.terrain_table import TerrainTable
from bomber.pack.terrain_checks import checked_terrain

T = TypeVar("T", bound=Table)

CLASSIC_UPGRADES = "classic-upgrades.plist"  # Only the game has this file.
CHALLENGES = "challenges.plist"  # A pack inherits none of its entries.
MOST_KINDS = 500  # In one file. Each name is compared with all the others.
DATA_FILES = [
    f"{name}.plist"
    for name in (
        "levels",
        "items",
        "bombs",
        "enemies",
        "terrain",
        "rules",
        "worlds",
        "bots",
        "upgrades",
        "difficulties",
        "words",
        "challenges",
    )
]


class _EveryName(list[str]):
    """A list of names that contains every name. It stands in for a file that can't be read, which may have any."""

    def __contains__(self, name: object) -> bool:
        return True


# By table and name: a built-in entry as its plist has it, the names that it could refer to, and its checked table.
_built_in_entries: dict[tuple[type[Table], str], tuple[object, Kinds, Table]] = {}


def _read_built_in_entry(
    table: type[T],
    name: str,
    entry: object,
    location: SourceLocation,
    report: Report,
    known: Kinds,
    inherited: Mapping[str, object],
) -> T | None:
    """Every pack starts from these entries, so each is checked again only if it or the known names have changed."""
    kept_entry, kept_known, kept = _built_in_entries.get((table, name), (None, {}, None))
    if isinstance(kept, table) and kept_entry is entry and kept_known == known:
        return kept
    if checked := table.read(entry, location, report, known, inherited):
        _built_in_entries[table, name] = entry, {what: list(names) for what, names in known.items()}, checked
    return checked


class Content:
    """All that a pack defines besides its levels.

    An entry with a mistake is reported and left out. Its name stays known, so the levels that use it report nothing.
    """

    def __init__(self, folder: Path, report: Report) -> None:
        self._pack = folder
        self.is_built_in = paths.is_built_in(folder)
        self._report = report
        self._unreadable_files = set[str]()
        # The known names of each sort, such as "item kind" or "world".
        self.names: dict[str, list[str]] = {
            what: [] for what in (ITEM, ENEMY, WORLD, SKILL, UPGRADE, DIFFICULTY, TERRAIN, BOMB, CHALLENGE)
        }
        self.kind_files: dict[str, tuple[str, type[Table]]] = {}  # The file and the table of each sort.
        self.tables: dict[str, Mapping[str, Table]] = {}  # The entries of each sort that have no mistake.
        self.media = Media(folder, report)

        bombs = self._read_kinds("bombs.plist", BOMB, BombTable)
        self.bombs = {name: table.traits() for name, (table, _location) in bombs.items()}
        self.bomb_looks = dict(self.media.bomb_looks(bombs))
        items = self._read_kinds("items.plist", ITEM, ItemTable)
        worlds = self._read_kinds("worlds.plist", WORLD, WorldTable)
        terrain = self._read_kinds("terrain.plist", TERRAIN, TerrainTable)
        enemies = self._read_kinds("enemies.plist", ENEMY, EnemyTable)
        self.items = {name: table.kind(name) for name, (table, _location) in items.items()}
        self.enemies = {name: table.kind(name) for name, (table, _location) in enemies.items()}
        self.item_looks = dict(self.media.item_looks(items))
        self.enemy_looks = dict(self.media.enemy_looks(enemies))
        for what, tables in ((ITEM, items), (ENEMY, enemies)):
            if not isinstance(self.names[what], _EveryName):
                self.names[what] = AliasedNames(
                    self.names[what], {table.title: name for name, (table, _location) in tables.items()}
                )
        self.terrain = checked_terrain(terrain, report)
        self.terrain_looks = dict(self.media.terrain_looks(terrain))
        self.worlds = {name: self._styled(world, worlds[name][0]) for name, world in self.media.worlds(worlds)}
        built_in_file = SourceLocation(BUILT_IN / "data/worlds.plist")
        self._borrowed_worlds = {
            name for name, (_table, location) in worlds.items() if location == built_in_file.at(name)
        }
        skills = self._read_kinds("bots.plist", SKILL, SkillTable)
        self.skills = {name: table.skill(name) for name, (table, _location) in skills.items()}
        self.rules = self._read_rules()
        self.theme = read_theme(folder, self._read_words(), report)
        upgrades = self._read_kinds("upgrades.plist", UPGRADE, UpgradeTable, after=CLASSIC_UPGRADES)
        difficulties = self._read_kinds("difficulties.plist", DIFFICULTY, DifficultyTable)
        self._upgrades = dict(self.media.upgrades(upgrades))
        self._files_of_upgrades = {name: location.file for name, (_table, location) in upgrades.items()}
        unranked = (table.difficulty(name) for name, (table, _location) in difficulties.items())
        self.difficulties = {
            difficulty.name: difficulty for difficulty in sorted(unranked, key=lambda difficulty: difficulty.rank)
        }
        for name, (table, location) in enemies.items():
            check_summons(self.enemies[name], self.enemies, location, report)
            check_weakness(self.enemies[name], location, report)
            check_trail(self.enemies[name], self.terrain, location, report)
            if table.hits > 1 and table.phases and all("hits" in phase.model_fields_set for phase in table.phases):
                report.warn(location.at("hits"), "Each phase has hits of its own, so this is not used.", "Remove it.")
        for name, (bomb, location) in bombs.items():
            check_bomb_kind(name, bomb, location, report)
        for name, (item, location) in items.items():
            check_item_effects(self.items[name], item, location, report)
        for modifier, location in (*upgrades.values(), *difficulties.values()):
            self.check_a_kit(modifier.kit, location)
        check_modifiers(upgrades, difficulties, report)
        challenges = self._read_kinds(CHALLENGES, CHALLENGE, ChallengeTable)
        self.challenges = dict(self.media.challenges(challenges))
        for challenge, location in challenges.values():
            challenge.check(location, report)

    def upgrades(self, is_classic: bool) -> dict[str, Upgrade]:
        """The upgrades of a pack that offers either the classic ones or those in the built-in upgrades.plist.

        It keeps the others with no weight, since its heroes and its players' saved runs may name them.
        """
        unused_file = BUILT_IN / "data" / ("upgrades.plist" if is_classic else CLASSIC_UPGRADES)
        return {
            name: replace(upgrade, weight=0, is_retired=not is_classic)
            if self._files_of_upgrades[name] == unused_file
            else upgrade
            for name, upgrade in self._upgrades.items()
        }

    def _styled(self, world: World, table: WorldTable) -> World:
        looks = {kind: look.in_world(world.name) for kind, look in self.terrain_looks.items()}
        tileset = built_in_tileset(table.tiles) if table.tiles else None
        return replace(world, style=Style(table.atmosphere(), looks, tileset, built_in_floors))

    def world_for(self, name: str, has_chosen_its_light: bool) -> World | None:
        """A level's world. A built-in one lends another pack its light and weather only if the level chose them."""
        world = self.worlds.get(name)
        if world and name in self._borrowed_worlds and not (has_chosen_its_light or self.is_built_in):
            return replace(world, style=replace(world.style, atmosphere=Atmosphere()))
        return world

    def reporting_to(self, report: Report) -> Self:
        """A copy for use in another check of the pack."""
        content = copy(self)
        content._report, content.media = report, Media(self._pack, report)
        return content

    def _dictionaries(
        self, file_name: str, is_only_built_in: bool = False
    ) -> list[tuple[dict[object, object], SourceLocation]]:
        """The contents and location of the built-in file of that name, and then of the pack's own if it has one."""
        found = []
        packs = [self._pack] if self.is_built_in else [BUILT_IN] if is_only_built_in else [BUILT_IN, self._pack]
        for pack in packs:
            path = pack / "data" / file_name
            if pack is not packs[0] and not files.is_there(path):
                continue
            if file_name == CHALLENGES and pack is not packs[-1]:
                continue
            # The file counts as unreadable until the block below has reached its end without an error.
            self._unreadable_files.add(file_name)
            with self._report.catching():
                raw = read_plist(files.find_inside(pack, "data", file_name, SourceLocation(path), "file"), self._report)
                if not isinstance(raw, dict):
                    cause = f"The file holds {describe(raw)}, not a dictionary."
                    raise validation_error(SourceLocation(path), cause, "Put its entries in a <dict>.")
                found.append((raw, SourceLocation(path)))
                self._unreadable_files.remove(file_name)
        return found

    def _read_kinds(
        self, file_name: str, what: str, table: type[T], after: str | None = None
    ) -> dict[str, tuple[T, SourceLocation]]:
        """Reads one file's entries by name. A pack's entry inherits from the built-in entry of the same name.

        `after` names a built-in file with more entries, which come first.
        """
        names, self.kind_files[what] = self.names[what], (file_name, table)
        tables: dict[str, tuple[T, SourceLocation]] = {}
        earlier = self._dictionaries(after, is_only_built_in=True) if after else []
        for raw, file_location in earlier + self._dictionaries(file_name):
            if len(raw) > MOST_KINDS:
                cause = f"The file has {len(raw):,} entries, and the limit is {MOST_KINDS}."
                self._report.error(file_location, cause, "Remove those that no level uses.")
                self._unreadable_files.add(file_name)
                continue
            for key, entry in raw.items():
                if (name := match(str(key).strip(), tables)) and tables[name][0].is_replaced_by(entry):
                    del tables[name]
                    names.remove(name)
            older_names = tuple(names)
            entries = with_known_spelling(raw, what, ["format", *names], takes_new=True)
            KindsFile.read({"format": entries.pop("format", 1)}, file_location, self._report, self.names)
            # An entry may refer to one that comes later in the file.
            known = self.names | {what: [*dict.fromkeys([*names, *map(str.strip, entries)])]}
            is_the_games_own = file_location.file.parent == BUILT_IN / "data" and not self._unreadable_files
            for key, entry in entries.items():
                name = key.strip()
                entry_report = Report()
                location = file_location.at(name)
                model = table.model_for(entry)
                base = name if model is None else match(model, tables)
                if model is not None and base is None:
                    self._report_a_missing_model(model, what, tables, location)
                    names.append(name)
                    continue
                inherited = tables[base][0].inherited_by(entry) if base in tables else {}
                if is_the_games_own:
                    checked = _read_built_in_entry(table, name, entry, location, entry_report, known, inherited)
                else:
                    checked = table.read(entry, location, entry_report, known, inherited)
                if checked:
                    tables[name] = checked, location
                similar = nearest(name, older_names, TYPO_SIMILARITY) if name not in names else None
                if similar and any(problem.cause == MISSING for problem in entry_report.problems):
                    missing = ", ".join(
                        problem.location.steps[-1] for problem in entry_report.problems if problem.cause == MISSING
                    )
                    remedy = f"Did you mean {quoted(similar)}? A new one also needs: {missing}."
                    self._report.error(location, f"There is no {what} {quoted(name)}.", remedy)
                else:
                    self._report.add(*entry_report.problems)
                if name not in names:
                    names.append(name)
        if file_name in self._unreadable_files:
            self.names[what] = _EveryName(names)
        self.tables[what] = {name: checked for name, (checked, _location) in tables.items()}
        return tables

    def _report_a_missing_model(self, model: str, what: str, earlier: Iterable[str], location: SourceLocation) -> None:
        similar = nearest(model, list(earlier), TYPO_SIMILARITY)
        remedy = f"Did you mean {quoted(similar)}?" if similar else "Name a built-in one, or one further up this file."
        self._report.error(location.at("like"), f"No {what} {quoted(model)} comes before this one.", remedy)

    def rules_over(
        self, rules: RulesTable | None, raw: object, location: SourceLocation, table: type[RulesTable] = RulesTable
    ) -> RulesTable | None:
        """The rules with `raw` laid over them. If it has a mistake they stay as they were, so checking can go on."""
        overridden = table.read(raw, location, self._report, self.names, rules.inherited_by(raw) if rules else {})
        # The anger kind is the enemy that comes out of the exit when a blast hits it.
        if overridden and (kind := self.enemies.get(overridden.anger_kind)) and kind.size_cells > 1:
            self._report.error(
                location.at("angerKind"), f"{quoted(kind.name)} is too large for the exit.", "Use a kind of size 1."
            )
        if overridden and not (rules and rules.anger_kind == overridden.anger_kind):
            check_no_friends([overridden.anger_kind], self.enemies, location.at("angerKind"), self._report)
        return overridden or rules

    def _read_rules(self) -> RulesTable | None:
        rules: RulesTable | None = None
        for raw, location in self._dictionaries("rules.plist"):
            rules = self.rules_over(rules, raw, location)
        return rules

    def _read_words(self) -> dict[Word, str]:
        words: dict[str, object] = {}
        for raw, location in self._dictionaries("words.plist"):
            if table := WordsTable.read(raw, location, self._report, self.names, words):
                words = table.inherited_by(raw)
        return {word: str(words.get(word, "")) for word in Word}

    def check_a_kit(self, kit: Iterable[str], location: SourceLocation) -> None:
        """Reports each item in a kit that a player can't start a level with."""
        for name in kit:
            if name in self.items and not self.items[name].is_kept:
                cause = "This item gives no lasting power, so a player can't enter with it."
                self._report.error(location.at("kit", name), cause, "Paint it beside the start instead.")

    def check_friends_and_enemies(self, level: LevelTable, location: SourceLocation) -> None:
        """Reports each friend that a level names where it needs an enemy, and each enemy that it wants escorted."""
        check_no_friends(level.defeat or (), self.enemies, location.at("defeat"), self._report)
        for number, wave in enumerate(level.waves, 1):
            check_no_friends(wave, self.enemies, location.at("waves", f"entry {number}"), self._report)
        for name in level.escort:
            if name in self.enemies and not self.enemies[name].is_friendly:
                friends = ", ".join(kind.name for kind in self.enemies.values() if kind.is_friendly)
                remedy = f"Set friendly for it in data/enemies.plist, or use one of: {friends}."
                self._report.error(location.at("escort"), f"{name} is an enemy, so it can't be escorted.", remedy)

    def check_elites(self, names: list[str], location: SourceLocation) -> None:
        check_no_friends(names, self.enemies, location, self._report)
        for name in names:
            if name in self.enemies and self.enemies[name].size_cells > 1:
                cause = f"{name} is larger than one cell, so the game can't be sure of room for it."
                self._report.error(location, cause, "Use a kind with a size of 1.")

    def warn_of_stray_files(self) -> None:
        for path in sorted(self._pack.glob("data/*")):
            similar = nearest(path.name, DATA_FILES, TYPO_SIMILARITY)
            if similar and not (path.parent / similar).exists():
                self._report.warn(SourceLocation(path), "This file is not read.", f"Should it be called {similar}?")
