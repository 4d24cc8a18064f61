"""Puts a `Pack` together from what its levels.plist lists and what its other plists define."""

from dataclasses import dataclass, field
from pathlib import Path

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.endless import WayRules
from bomber.model.pack import Endless, LevelKind, LevelSpec, Pack
from bomber.model.problem import Report, SourceLocation
from bomber.pack import BUILT_IN
from bomber.pack.campaign import CampaignFrame
from bomber.pack.content import Content
from bomber.pack.maps.conventions import Conventions
from bomber.pack.media.theme import read_cover
from bomber.pack.tables.campaign_tables import EndlessTable
from bomber.pack.tables.content_tables import DIFFICULTY, WORLD
from bomber.pack.tables.level_tables import LevelsFile
from bomber.pack.translations import find_translation_files

TITLE_WORLD = "title"
DEFAULT_WORLD = "orchard"
# The entries that the game itself refers to by name: what each one is, its name and its file.
REQUIRED_ENTRIES = (
    (WORLD, TITLE_WORLD, "worlds.plist"),
    (WORLD, DEFAULT_WORLD, "worlds.plist"),
    (DIFFICULTY, USUAL_DIFFICULTY, "difficulties.plist"),
)


@dataclass
class Listing:
    """What has been read from levels.plist."""

    file: LevelsFile = field(default_factory=LevelsFile)
    specs: list[LevelSpec] = field(default_factory=list)  # The levels, arenas and stages that have no errors.
    # The default skips validation, which would demand at least one stage.
    endless: EndlessTable = field(default_factory=lambda: EndlessTable.model_construct(stages=[]))
    way_rules: WayRules = field(default_factory=WayRules)
    campaign_frame: CampaignFrame = field(default_factory=CampaignFrame)  # The heroes, and the story around the levels.


def assemble(folder: Path, listing: Listing, content: Content, conventions: Conventions, report: Report) -> Pack | None:
    """Returns the pack, or None if any error has been reported."""
    levels_file, specs, endless, frame = listing.file, listing.specs, listing.endless, listing.campaign_frame
    for what, entry_name, file in REQUIRED_ENTRIES:
        # An earlier error may be the reason that an entry is missing, so none is reported after any error.
        if entry_name not in content.names[what] and not report.has_errors:
            report.error(
                SourceLocation(BUILT_IN / "data" / file), f"The {what} {entry_name} is missing.", "Put it back."
            )
    cover = read_cover(folder, report)
    translation_files = find_translation_files(folder, report)
    if report.has_errors or content.rules is None:
        return None
    return Pack(
        format=conventions.format,
        name=levels_file.name or folder.resolve().name,
        has_a_name=bool(levels_file.name),
        author=levels_file.author,
        description=levels_file.description,
        cover=cover,
        theme=content.theme,
        source_path=None if content.is_built_in else folder.resolve(),
        levels=tuple(spec for spec in specs if spec.level_kind is LevelKind.LEVEL),
        arenas=tuple(spec for spec in specs if spec.level_kind is LevelKind.ARENA),
        rules=content.rules.rules(content.items, content.enemies, content.bombs),
        skills=content.skills,
        auto_fill=content.rules.auto_fill(),
        # `head_start` has the items that each step of a handicap gives. Only those that last for good count.
        handicap_items=tuple(name for name in content.rules.head_start if content.items[name].goes_in_inventory),
        item_looks=content.item_looks,
        enemy_looks=content.enemy_looks,
        bomb_looks=content.bomb_looks,
        terrain_kinds=content.terrain,
        terrain_looks=content.terrain_looks,
        title_world=content.worlds[TITLE_WORLD],
        endless=Endless(
            tuple(spec for spec in specs if spec.level_kind is LevelKind.STAGE),
            endless.levels_per_world,
            endless.growth.modifier(),
            endless.late_growth.modifier(),
            listing.way_rules,
        ),
        difficulties=content.difficulties,
        upgrades=content.upgrades(conventions.offers_classic_upgrades),
        challenges=content.challenges,
        offer_rules=content.rules.offer_rules(),
        heroes=frame.heroes,
        opening=frame.opening,
        epilogue=frame.epilogue,
        extra_player_modifier=frame.extra_player_modifier,
        translation_files=translation_files,
    )
