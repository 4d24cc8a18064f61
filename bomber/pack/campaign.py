"""Reads the parts of levels.plist that frame the campaign: the heroes, opening, ending and co-op."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bomber.model.campaign import Epilogue, Hero, StoryPage
from bomber.model.endless import WayRules
from bomber.model.modifier import Modifier
from bomber.model.party import HERO_NAMES
from bomber.model.problem import Report, SourceLocation, ValidationError, validation_error
from bomber.pack.content import Content
from bomber.pack.plist.schema import describe, with_known_spelling
from bomber.pack.tables.campaign_tables import (
    EndingTable,
    EndlessTable,
    HeroTable,
    ModifierTable,
    RewardTable,
    SceneTable,
)


@dataclass
class CampaignFrame:
    """What surrounds a campaign's levels: its heroes, the scenes before and after it, and what co-op changes."""

    heroes: tuple[Hero, ...] = tuple(map(Hero, HERO_NAMES))
    opening: tuple[StoryPage, ...] = ()
    epilogue: Epilogue = field(default_factory=Epilogue)
    extra_player_modifier: Modifier = field(default_factory=Modifier)


def read_campaign_frame(
    keys: Mapping[str, object], location: SourceLocation, content: Content, report: Report
) -> CampaignFrame:
    """Reads each part on its own, so that a mistake in one hides none in the others."""
    campaign_frame = CampaignFrame()
    with report.collecting_errors():
        campaign_frame.heroes = _read_heroes(keys.get("heroes", {}), location.at("heroes"), content, report)
    with report.collecting_errors():
        campaign_frame.opening = _read_scenes(keys.get("opening", []), location.at("opening"), content, report)
    with report.collecting_errors():
        campaign_frame.epilogue = _read_ending(keys.get("ending", {}), location.at("ending"), content, report)
    with report.collecting_errors():
        if coop := ModifierTable.read(keys.get("coop", {}), at := location.at("coop"), report, content.names):
            content.check_a_kit(coop.kit, at)
            campaign_frame.extra_player_modifier = coop.modifier()
    return campaign_frame


def read_way_rules(table: EndlessTable, location: SourceLocation, content: Content, report: Report) -> WayRules:
    """Reads the choices between the endless mode's levels: the rewards that a level can offer, and the shop."""
    rewards = []
    for number, entry in enumerate(table.rewards, 1):
        with report.collecting_errors():
            if reward := RewardTable.read(
                entry, at := location.at("rewards", f"entry {number}"), report, content.names
            ):
                content.check_a_kit(reward.kit, at)
                rewards.append(reward.reward(content.media.picture(reward.picture, at.at("picture"))))
    return WayRules(
        rewards=tuple(rewards),
        way_count=table.ways,
        currency=table.currency,
        level_pay=table.level_pay,
        unhurt_pay=table.unhurt_pay,
        shop=table.prices(),
    )


def _read_heroes(raw: object, location: SourceLocation, content: Content, report: Report) -> tuple[Hero, ...]:
    if not isinstance(raw, dict):
        raise validation_error(
            location, f"This is {describe(raw)}, not a dictionary.", "Use a <dict> with a key for each hero."
        )
    heroes = {name: Hero(name) for name in HERO_NAMES}
    for name, entry in with_known_spelling(raw, "hero", HERO_NAMES).items():
        if table := HeroTable.read(entry, location.at(name.strip()), report, content.names):
            heroes[name] = Hero(table.name or name, table.stars_needed, table.upgrade)
    if all(hero.stars_needed for hero in heroes.values()):
        report.error(location, "Every hero needs stars, so nobody could begin.", "Take starsNeeded from one of them.")
    return tuple(heroes.values())


def _read_scenes(raw: object, location: SourceLocation, content: Content, report: Report) -> tuple[StoryPage, ...]:
    if not isinstance(raw, list):
        raise validation_error(
            location, f"This is {describe(raw)}, not an array.", "Use an <array> with a <dict> for each scene."
        )
    scenes = []
    for number, entry in enumerate(raw, 1):
        with report.collecting_errors():
            if scene := SceneTable.read(entry, at := location.at(f"entry {number}"), report, content.names):
                scenes.append(StoryPage(content.media.picture(scene.picture, at.at("picture")), scene.text))
    return tuple(scenes)


def _read_ending(raw: object, location: SourceLocation, content: Content, report: Report) -> Epilogue:
    if not (table := EndingTable.read(raw, location, report, content.names)):
        raise ValidationError  # Its problems are in the report already.
    scenes = _read_scenes(table.scenes, location.at("scenes"), content, report)
    music = content.media.music(table.music, location.at("music")) if table.music else None
    return Epilogue(table.title, scenes, music)
