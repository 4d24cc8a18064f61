"""Warnings about levels that can be generated, but have something that their designer probably didn't intend.

A *survey* is what the generator works out about a map or a piece before any seed is chosen. Its `part` is the map
without its slots, or one piece in one slot.
"""

from collections.abc import Collection
from functools import partial

from bomber.generate.census import enemy_count
from bomber.generate.misplaced import things_in
from bomber.generate.parts import MapPart
from bomber.generate.survey import Survey
from bomber.model.count import greatest_value_of, least_value_of
from bomber.model.goal import Defeat
from bomber.model.grid import Cell, in_reading_order
from bomber.model.kinds import Weakness
from bomber.model.pack import LevelSpec, Pack, Symmetry
from bomber.model.party import HERO_NAMES
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import Role
from bomber.model.terrain_kind import BRICK, WALL, ChangeCause, Mover, TerrainKind
from bomber.modes.unlocks import STARS_PER_LEVEL
from bomber.workshop.checks.signals import heard_in_map

MOST_PLAUSIBLE_EXITS = 8
LEAST_CELLS_PER_EXIT = 10  # A large map may have more exits, up to one for this many cells.


def warn_of_a_map(map_survey: Survey, report: Report) -> None:
    """Warns of mistakes in a map and its pieces that don't depend on the level that uses it."""
    # These are the signals that doors, other terrain and triggers wait for. A door's signal is its colour.
    awaited_signals = {
        signal for survey in map_survey.with_descendants() for signal in heard_in_map(survey.part.painted)
    }
    for part_survey in map_survey.with_descendants():
        _warn_of_useless_cells(part_survey, awaited_signals, report)


def warn_of_a_level(spec: LevelSpec, map_survey: Survey, report: Report) -> None:
    """Warns of a level's settings that don't fit each other or its map."""
    parts = list(map_survey.with_descendants())
    if spec.symmetry is not Symmetry.NONE:
        for part_survey in parts:
            _warn_of_broken_symmetry(spec, part_survey, report)
    if any(survey.kindless_enemy_cells for survey in parts) and not any(map(greatest_value_of, spec.enemies.values())):
        report.warn(
            spec.location,
            "The map has enemy cells, but the level lists no enemies to put on them.",
            "Add enemies to the level, or remove the marks.",
        )
    for kind in (task.kind for task in spec.goal.tasks if isinstance(task, Defeat)):
        if kind in spec.enemy_kinds and not least_value_of(enemy_count(spec, map_survey, kind)):
            cause = f"Some deals have no {kind}, and then there is nothing to defeat."
            report.warn(spec.location.at("defeat"), cause, "Make sure of at least one, with no chance or range from 0.")
    if spec.goal.par_ticks and spec.goal.par_ticks <= spec.goal.survival_ticks:
        cause = "The exit only opens after this, so nobody can earn the star for speed."
        report.warn(spec.location.at("par"), cause, "Raise par above survive.")
    elif (spec.goal.par_ticks or 0) >= spec.goal.time_limit_ticks:
        cause = "The clock runs out before this, so every clear earns the star for speed."
        report.warn(spec.location.at("par"), cause, "Lower par below timeLimit.")
    _warn_of_unusable_weaknesses(spec, report)
    for part_survey in parts:
        _warn_of_things_in_hazards(spec, part_survey.part, report)


def warn_of_stars_out_of_reach(pack: Pack, report: Report) -> None:
    """Warns of bonus levels and heroes that need more stars than a player can earn."""
    most_stars = STARS_PER_LEVEL * sum(1 for spec in pack.levels if not spec.is_a_bonus)
    for spec in sorted((spec for spec in pack.levels if spec.is_a_bonus), key=lambda spec: spec.stars_needed or 0):
        if (spec.stars_needed or 0) > most_stars:
            cause = f"This can never open: without it, a player can earn at most {most_stars} stars."
            report.warn(spec.location.at("starsNeeded"), cause, "Ask for no more than that.")
        else:
            most_stars += STARS_PER_LEVEL
    for name, hero in zip(HERO_NAMES, pack.heroes, strict=True):
        if pack.levels and hero.stars_needed > most_stars:
            cause = f"This hero can never open: a player can earn at most {most_stars} stars."
            report.warn(
                SourceLocation(pack.levels[0].location.file).at("heroes", name), cause, "Ask for no more than that."
            )


def _warn_of_things_in_hazards(spec: LevelSpec, part: MapPart, report: Report) -> None:
    """Warns of what is painted on terrain that nothing will ever make safe, such as lava, or a pit with no crate."""
    if not part.hazards:
        return
    painted, terrain = part.painted, part.painted.terrain
    maps = list(spec.template.with_its_pieces())
    laid = (trigger.terrain for each in maps for trigger in each.fixtures.triggers if trigger.terrain)
    has_blocks = any(each.terrain.pushable for each in maps) or any(terrain.kinds[name].is_pushable for name in laid)
    lasting = part.hazards - painted.fixtures.cells_changed_by_triggers
    for thing, cells in things_in(part).items():
        for cell in in_reading_order(cells & lasting):
            kind = terrain.kind_at(cell)
            # Terrain that can move or change may become safe. It can be filled only if there is a block to push.
            if kind.is_pushable or kind.becomes.keys() - (set() if has_blocks else {ChangeCause.FILLED}):
                continue
            if thing == "an enemy":
                enemy = spec.rules.enemies.get(painted.enemies.get(cell) or "")
                is_a_turret = enemy is not None and not enemy.steps_per_tick
                flies_over_it = enemy is not None and enemy.passes_gaps and cell in terrain.gaps
                is_hurt = Mover.ENEMIES in kind.hurts and not (enemy and enemy.passes_hazards)
                is_misplaced = is_hurt or (Mover.ENEMIES in kind.blocks and not (is_a_turret or flies_over_it))
            else:
                is_misplaced = Mover.HEROES in (*kind.blocks, *kind.hurts)
            if is_misplaced:
                cause = f'There is {thing} on the terrain "{kind.name}", where nobody can stand.'
                report.warn(part.location_of([cell]), cause, "Move it, or take that terrain away.")


def _warn_of_unusable_weaknesses(spec: LevelSpec, report: Report) -> None:
    """Warns of an enemy whose weakness is a barrel, a conveyor or ice, on a map that has none."""
    maps = list(spec.template.with_its_pieces())
    is_at_hand = {
        Weakness.BARREL: any(template.terrain.explosive for template in maps),
        Weakness.CONVEYOR: any(template.terrain.conveyors for template in maps),
        Weakness.ICE: any(template.terrain.slippery for template in maps),
    }
    for kind in filter(None, map(spec.rules.enemies.get, spec.enemy_kinds)):
        for weakness in dict.fromkeys(phase.weakness for phase in kind.phases):
            if not is_at_hand.get(weakness, True):
                cause = f'The weakness of {kind.name} is "{weakness}", and the map has none.'
                report.warn(spec.location, cause, "Paint some, or give it another weakness.")


def _warn_of_useless_cells(part_survey: Survey, awaited_signals: set[str], report: Report) -> None:
    """Warns of a suspicious number of exits, and of keys or switches with no door."""
    template = part_survey.part.painted
    if len(template.exits) > max(MOST_PLAUSIBLE_EXITS, template.width * template.height // LEAST_CELLS_PER_EXIT):
        report.warn(
            template.location,
            f"{len(template.exits)} cells are painted as exits.",
            'If that tile is floor, move it from "underObjects" to a layer of its own.',
        )
    for cell, colour in template.fixtures.key_and_switch_colours.items():
        if colour not in awaited_signals:
            report.warn(
                part_survey.part.location_of([cell]), f"There is no {colour} door for this to open.", "Paint one."
            )


def _warn_of_broken_symmetry(spec: LevelSpec, part_survey: Survey, report: Report) -> None:
    template = part_survey.part.painted
    terrain, fixtures, items = template.terrain, template.fixtures, template.items
    # One terrain can lie on another, so this takes the kinds beneath as well as those on top.
    kinds = sorted({stacked.kind for top in terrain.cells_by_terrain for stacked in top.layers()})
    painted: dict[str, Collection[Cell]] = {
        "wall": template.walls,
        "wall by chance": template.optional_cells(Role.WALL),
        "start": set(template.starts),
        "painted brick": template.bricks,
        **{
            f"painted {kind or 'item'}": {cell for cell in items if items[cell] == kind}
            for kind in dict.fromkeys(items.values())
        },
        **{name: terrain.layers_where(partial(_is_called, name)) for name in kinds if name not in (WALL, BRICK)},
        "key": fixtures.keys,
        "switch": fixtures.switches,
    }
    for thing, cells in painted.items():
        mirrored = ((cell, spec.symmetry.mirrored_cells(cell, template.width, template.height)) for cell in cells)
        if unmirrored := [
            cell for cell, reflections in mirrored if not all(reflection in cells for reflection in reflections)
        ]:
            # The location's last step names the level, such as "arena 2".
            report.warn(
                part_survey.part.location_of(unmirrored),
                f'This {thing} breaks the symmetry "{spec.symmetry}" of {spec.location.path_within_file[-1]}.',
                "Paint its mirror images too, or take it away.",
            )


def _is_called(name: str, kind: TerrainKind) -> bool:
    return kind.name == name
