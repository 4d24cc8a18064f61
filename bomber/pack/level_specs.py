"""Turns a level's table (its checked plist dictionary) into the `LevelSpec` from which the game generates it."""

from collections.abc import Callable

from bomber.model.pack import LevelSpec, Symmetry, World
from bomber.model.problem import SourceLocation
from bomber.model.template import Template
from bomber.pack.content import Content
from bomber.pack.tables.content_tables import RulesTable
from bomber.pack.tables.level_tables import ArenaTable, LevelTable, StageTable

ReadMap = Callable[[], Template]


def symmetry_of(table: LevelTable) -> Symmetry:
    return table.symmetry if isinstance(table, ArenaTable) else Symmetry.NONE


def check_the_kinds(table: LevelTable, location: SourceLocation, content: Content) -> None:
    """Reports the items and enemies that exist, but can't be used where the level names them."""
    content.check_a_kit(table.kit, location)
    content.check_friends_and_enemies(table, location)
    if isinstance(table, StageTable):
        content.check_elites(table.elites, location.at("elites"))


def level_spec_of(
    table: LevelTable,
    location: SourceLocation,
    content: Content,
    *,
    default_name: str,
    map_name: str,
    template: Template | ReadMap,
    rules_table: RulesTable,
    world: World,
) -> LevelSpec:
    """Builds the spec. `template` is the level's map, or a function that reads it when it is first needed."""
    goal = table.goal()
    is_a_campaign_level = type(table) is LevelTable  # The tables of arenas and stages are subclasses.
    # A goal with no exit is a battle's.
    weights = {item.name: item.weight for item in content.items.values() if item.matters_in_battle or goal.has_an_exit}
    return LevelSpec(
        location=location,
        name=table.name or default_name,
        template=template,
        rules=table.capped_above_kit(
            rules_table.rules(content.items, table.adjusted_enemy_kinds(content.enemies), content.bombs)
        ),
        brick_count=table.brick_count,
        item_count=table.item_count,
        enemies=table.enemies,
        item_weights=weights if table.item_weights is None else table.item_weights,
        goal=goal,
        world=world,
        wall_count=table.wall_count,
        items=table.items,
        kit=table.kit,
        # `above_kit` is how many more bombs and cells of range a player may have than the kit gives.
        starts_from_the_kit=table.above_kit is not None,
        items_to_collect=table.collect if goal.has_an_exit else {},
        bomb_supply=table.bomb_supply,
        waves=tuple(table.waves) if goal.has_an_exit else (),
        story=table.story,
        hint=table.hint,
        tutorial=table.tutorial and goal.has_an_exit,
        symmetry=symmetry_of(table),
        map_name=map_name,
        music=content.media.music(table.music, location.at("music")) if table.music else None,
        offers_an_upgrade=table.offers_upgrade,
        stars_needed=table.stars_needed if is_a_campaign_level else None,
        is_a_stage=isinstance(table, StageTable),
        is_a_boss=isinstance(table, StageTable) and table.boss,
        elites=tuple(table.elites) if isinstance(table, StageTable) else (),
        is_secret=table.secret and is_a_campaign_level,
        sight_cells=table.sight,
        solution=table.solution.solution() if table.solution and goal.has_an_exit else None,
    )
