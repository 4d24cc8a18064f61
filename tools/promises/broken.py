"""Checks a deal against the promises in docs/dealing.md.

To stay independent, it asks the generator only for the pieces and the chance bricks.
"""

from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import replace

from bomber.generate import Plan
from bomber.generate.layout import lay_out
from bomber.generate.templates import joined
from bomber.model.count import total, values_of
from bomber.model.goal import Collect
from bomber.model.grid import Cell, all_cells, around, distance, flood, square
from bomber.model.level import Level
from bomber.model.pack import LevelSpec
from bomber.model.roles import Role
from bomber.model.template import Template


def broken_promises(plan: Plan, level: Level) -> list[str]:
    """Returns the name of each promise that the dealt level breaks."""
    layout = lay_out(plan, level.seed)
    parts = joined([each.part.painted for each in layout.parts])
    walls = parts.walls
    painted = replace(parts, terrain=layout.painted.terrain.uncovered(layout.painted.walls - walls))
    kept = *_counts(plan.spec, painted, level), *_ways(painted, level), *_places(plan.spec, painted, level)
    return [promise for promise, holds in kept if not holds]


def _counts(spec: LevelSpec, painted: Template, level: Level) -> Iterator[tuple[str, bool]]:
    bricks, items = level.bricks - painted.bricks, level.items.keys() - painted.items.keys()
    for zone in painted.zones:
        yield "a zone's bricks", len(bricks & zone.cells) in values_of(zone.brick_count)
        yield "a zone's items", len(items & zone.cells) in values_of(zone.item_count)
        bricks, items = bricks - zone.cells, items - zone.cells
    yield "walls", len(level.walls - painted.walls - painted.by_chance(Role.WALL)) in values_of(spec.wall_count)
    yield "bricks", len(bricks) in values_of(spec.brick_count)
    yield "items", len(items) in values_of(total([spec.item_count, *spec.items.values()]))
    enemies, kinds = Counter(level.enemies.values()), Counter(level.items.values())
    yield "enemies", all(enemies[kind] in values_of(count) for kind, count in spec.enemies.items())
    yield "certain items", all(kinds[kind] >= values_of(count)[0] for kind, count in spec.items.items())
    yield "the goal", all(kinds[task.kind] >= task.count for task in level.goal.tasks if isinstance(task, Collect))
    yield "one exit", (level.exit is not None) == spec.goal.has_an_exit


def _ways(painted: Template, level: Level) -> Iterator[tuple[str, bool]]:
    reached, fixtures = _reached(level, level.walls), level.fixtures
    yield "no floor cut off", reached == _reached(level, painted.walls) - level.walls
    things = {*level.bricks - painted.bricks, *level.items, *level.enemies, *level.starts, *fixtures.openers}
    yield "all within reach", things | {level.exit or level.starts[0]} <= reached
    yield "each key before its door", around(reached).intersection(level.terrain.doors) <= reached
    bare = reached.difference(
        level.walls, level.bricks, level.terrain.doors, level.terrain.conveyors, level.terrain.teleporters
    )
    for start in level.starts:
        xs, ys = zip(*flood(start, bare), strict=True)
        yield "a refuge", len(set(xs)) > 1 and len(set(ys)) > 1


def _places(spec: LevelSpec, painted: Template, level: Level) -> Iterator[tuple[str, bool]]:
    bodies = [cell for corner, kind in level.enemies.items() for cell in square(corner, spec.size_of(kind))]
    dealt = [cell for cell in bodies if cell not in painted.enemies]
    walls, bricks = level.walls - painted.walls - painted.by_chance(Role.WALL), level.bricks - painted.bricks
    hidden = level.items.keys() - painted.items.keys() | ({level.exit} - {None, *painted.exits})
    yield "separate cells", len(set(bodies)) == len(bodies) and level.terrain.open_to_heroes.issuperset(bodies)
    yield "no brick in a wall", level.walls.isdisjoint(level.bricks) and level.exit not in level.items
    yield "hidden under bricks", hidden <= level.bricks
    yield "room round the starts", around(level.starts).isdisjoint(walls | bricks)
    yield "clear cells", painted.clear.isdisjoint([*walls, *bricks, *dealt])
    yield "enemies far off", all(distance(cell, start) >= 5 for cell in dealt for start in level.starts)
    for cells in (walls, bricks):
        yield "symmetry", all(cells.issuperset(spec.symmetry.images(cell, *spec.size)) for cell in cells)


def _reached(level: Level, walls: Set[Cell]) -> set[Cell]:
    """Returns the cells that can be reached from the first start, opening each door whose key or switch is reached."""
    floor = set(all_cells(level.width, level.height)) - walls
    doors, openers = level.terrain.doors, level.fixtures.openers
    shut = set(doors)
    while True:
        reached = flood(level.starts[0], floor - shut, level.terrain.teleporters)
        colours = {colour for cell, colour in openers.items() if cell in reached}
        if not (opened := {cell for cell in shut if doors[cell] in colours}):
            return reached
        shut -= opened
