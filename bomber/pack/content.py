"""Items, enemies, terrain, worlds, rules and the like: the built-in entries, with a pack's own laid over them.

A table is the checked contents of one plist dictionary.
"""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Self

from bomber.model.artwork import Style
from bomber.model.atmosphere import Atmosphere
from bomber.model.campaign import Upgrade
from bomber.model.pack import World
from bomber.model.problem import Report, SourceLocation
from bomber.model.theme import Word
from bomber.model.words import quoted
from bomber.pack import BUILT_IN, paths
from bomber.pack.data_reader import CHALLENGES, DataReader, WildcardNames
from bomber.pack.maps.plain_look import built_in_floors, built_in_tileset
from bomber.pack.media.finder import Media
from bomber.pack.media.theme import read_theme
from bomber.pack.spelling import TYPO_SIMILARITY, AliasedNames, nearest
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
    RulesTable,
    SkillTable,
    WordsTable,
    WorldTable,
)
from bomber.pack.tables.enemy_table import EnemyTable, without_impossible_summons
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

CLASSIC_UPGRADES = "classic-upgrades.plist"  # The older set of upgrades. Only the built-in pack has this file.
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


class Content:
    """All that a pack defines besides its levels.

    An entry with a mistake is reported and left out. Its name stays known, so the levels that use it report nothing.
    """

    def __init__(self, folder: Path, report: Report) -> None:
        self._pack = folder
        self.is_built_in = paths.is_built_in(folder)
        self._report = report
        reader = DataReader(folder, report)
        # Each of these is keyed by a sort of entry, such as "item kind" or "world".
        self.names, self.kind_files, self.tables = reader.names, reader.kind_files, reader.tables
        self.media = Media(folder, report)

        bombs = reader.read_kinds("bombs.plist", BOMB, BombTable)
        self.bombs = {name: table.traits() for name, (table, _location) in bombs.items()}
        self.bomb_looks = dict(self.media.bomb_looks(bombs))
        items = reader.read_kinds("items.plist", ITEM, ItemTable)
        worlds = reader.read_kinds("worlds.plist", WORLD, WorldTable)
        terrain = reader.read_kinds("terrain.plist", TERRAIN, TerrainTable)
        enemies = reader.read_kinds("enemies.plist", ENEMY, EnemyTable)
        self.items = {name: table.kind(name) for name, (table, _location) in items.items()}
        self.enemies = {name: table.kind(name) for name, (table, _location) in enemies.items()}
        # A pack may turn a kind into one that can't be summoned. It needn't mend the built-in kinds that summon it.
        for name, (_table, location) in enemies.items():
            if not self.is_built_in and location.file == BUILT_IN / "data/enemies.plist":
                self.enemies[name] = without_impossible_summons(self.enemies[name], self.enemies)
        self.item_looks = dict(self.media.item_looks(items))
        self.enemy_looks = dict(self.media.enemy_looks(enemies))
        # An item or enemy can be named by its title too. If its file is unreadable, every name is accepted already.
        for sort, tables in ((ITEM, items), (ENEMY, enemies)):
            if not isinstance(self.names[sort], WildcardNames):
                self.names[sort] = AliasedNames(
                    self.names[sort], {table.title: name for name, (table, _location) in tables.items()}
                )
        self.terrain = checked_terrain(terrain, report)
        self.terrain_looks = dict(self.media.terrain_looks(terrain))
        self.worlds = {name: self._styled(world, worlds[name][0]) for name, world in self.media.worlds(worlds)}
        built_in_file = SourceLocation(BUILT_IN / "data/worlds.plist")
        self._unchanged_built_in_worlds = {
            name for name, (_table, location) in worlds.items() if location == built_in_file.at(name)
        }
        skills = reader.read_kinds("bots.plist", SKILL, SkillTable)
        self.skills = {name: table.skill(name) for name, (table, _location) in skills.items()}
        self.rules = self._read_rules(reader)
        self.theme = read_theme(folder, self._read_words(reader), report)
        upgrades = reader.read_kinds("upgrades.plist", UPGRADE, UpgradeTable, base_file=CLASSIC_UPGRADES)
        difficulties = reader.read_kinds("difficulties.plist", DIFFICULTY, DifficultyTable)
        self._upgrades = dict(self.media.upgrades(upgrades))
        self._files_of_upgrades = {name: location.file for name, (_table, location) in upgrades.items()}
        unranked = (table.difficulty(name) for name, (table, _location) in difficulties.items())
        self.difficulties = {
            difficulty.name: difficulty for difficulty in sorted(unranked, key=lambda difficulty: difficulty.hardness)
        }

        # These checks look across files, so they come after everything has been read.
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
        challenges = reader.read_kinds(CHALLENGES, CHALLENGE, ChallengeTable)
        self.challenges = dict(self.media.challenges(challenges))
        for challenge, location in challenges.values():
            challenge.check(location, report)

    def upgrades(self, is_classic: bool) -> dict[str, Upgrade]:
        """The upgrades of a pack that offers either the classic ones or those in the built-in upgrades.plist.

        The other set is kept with a weight of 0, so that it is never offered but heroes and saved runs can name it.
        """
        unused_file = BUILT_IN / "data" / ("upgrades.plist" if is_classic else CLASSIC_UPGRADES)
        # Only classic upgrades retire. A saved run gives up a retired one, and the player chooses new ones instead.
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

    def world_for_level(self, name: str, has_chosen_its_light: bool) -> World | None:
        """A level's world. In another pack, a built-in world keeps its light and weather only if the level asks."""
        world = self.worlds.get(name)
        if world and name in self._unchanged_built_in_worlds and not (has_chosen_its_light or self.is_built_in):
            return replace(world, style=replace(world.style, atmosphere=Atmosphere()))
        return world

    def reporting_to(self, report: Report) -> Self:
        """A copy for use in another check of the pack."""
        content = copy(self)
        content._report, content.media = report, Media(self._pack, report)
        return content

    def overridden_rules(
        self, rules: RulesTable | None, raw: object, location: SourceLocation, table: type[RulesTable] = RulesTable
    ) -> RulesTable | None:
        """The rules with `raw` laid over them. If it has a mistake they stay as they were, so checking can go on."""
        inherited = rules.defaults_for(override=raw) if rules else {}
        overridden = table.read(raw, location, self._report, self.names, inherited)
        # The anger kind is the enemy that comes out of the exit when a blast hits it.
        if overridden and (kind := self.enemies.get(overridden.anger_kind)) and kind.size_cells > 1:
            self._report.error(
                location.at("angerKind"), f"{quoted(kind.name)} is too large for the exit.", "Use a kind of size 1."
            )
        # An unchanged anger kind was checked with the rules that set it.
        if overridden and not (rules and rules.anger_kind == overridden.anger_kind):
            check_no_friends([overridden.anger_kind], self.enemies, location.at("angerKind"), self._report)
        return overridden or rules

    def _read_rules(self, reader: DataReader) -> RulesTable | None:
        rules: RulesTable | None = None
        for raw, location in reader.dictionaries("rules.plist"):
            rules = self.overridden_rules(rules, raw, location)
        return rules

    def _read_words(self, reader: DataReader) -> dict[Word, str]:
        words: dict[str, object] = {}
        for raw, location in reader.dictionaries("words.plist"):
            if table := WordsTable.read(raw, location, self._report, self.names, words):
                words = table.defaults_for(override=raw)  # The table's values become the defaults for the next file.
        return {word: str(words.get(word, "")) for word in Word}

    def check_a_kit(self, kit: Iterable[str], location: SourceLocation) -> None:
        """Reports each item in a kit that a player can't start a level with."""
        for name in kit:
            if name in self.items and not self.items[name].goes_in_inventory:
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
