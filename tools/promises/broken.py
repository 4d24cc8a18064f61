"""Checks a deal against the promises in docs/dealing.md.

To stay independent, it asks the generator only which map pieces it chose, and which optional terrain it kept.
"""

from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import replace

from bomber.generate import Plan
from bomber.generate.extra_starts import with_starts_for
from bomber.generate.layout import lay_out
from bomber.generate.templates import joined
from bomber.model.count import total, values_of
from bomber.model.goal import Collect
from bomber.model.grid import Cell, distance, flood, square, with_neighbours
from bomber.model.level import Level
from bomber.model.pack import LevelSpec
from bomber.model.party import MOST_PLAYERS
from bomber.model.roles import Role
from bomber.model.template import Template
from tools.promises.safe_ways import STANDABLE_KINDS, safely_reached, unsafe_cells

LEAST_ENEMY_DISTANCE_CELLS = 5


def broken_promises(plan: Plan, level: Level) -> list[str]:
    """Returns the name of each promise that the dealt level breaks."""
    # `parts` is the map joined with its chosen pieces, before any chance is decided. `layout.painted` has the chances
    # decided and the random walls added. `painted` has that terrain, less the walls that this deal added.
    layout = lay_out(plan, level.seed)
    parts = joined([each.part.painted for each in layout.parts])
    walls = parts.walls
    painted = replace(parts, terrain=layout.painted.terrain.with_cells_uncovered(layout.painted.walls - walls))
    as_painted = replace(level, terrain=parts.terrain)
    promises = (
        *_counts(plan.spec, painted, level),
        *_reachability(painted, as_painted, level),
        *_places(plan.spec, painted, level),
    )
    return [promise for promise, holds in promises if not holds]


def _counts(spec: LevelSpec, painted: Template, level: Level) -> Iterator[tuple[str, bool]]:
    """Yields the name of each promise about how many things there are, and whether it holds."""
    bricks, items = level.bricks - painted.terrain.bricks, level.items.keys() - painted.items.keys()
    for zone in painted.zones:
        yield "a zone's bricks", len(bricks & zone.cells) in values_of(zone.brick_count)
        yield "a zone's items", len(items & zone.cells) in values_of(zone.item_count)
        bricks, items = bricks - zone.cells, items - zone.cells
    yield "walls", len(level.walls - painted.walls - painted.optional_cells(Role.WALL)) in values_of(spec.wall_count)
    yield "bricks", len(bricks) in values_of(spec.brick_count)
    yield "items", len(items) in values_of(total([spec.item_count, *spec.items.values()]))
    enemies, item_counts = Counter(level.enemies.values()), Counter(level.items.values())
    yield "enemies", all(enemies[kind] in values_of(count) for kind, count in spec.enemies.items())
    yield "certain items", all(item_counts[kind] >= min(values_of(count)) for kind, count in spec.items.items())
    yield (
        "the goal",
        all(item_counts[task.kind] >= task.count for task in level.goal.tasks if isinstance(task, Collect)),
    )
    yield "one exit", (level.exit is not None) == spec.goal.has_an_exit


def _reachability(painted: Template, as_painted: Level, level: Level) -> Iterator[tuple[str, bool]]:
    """Yields the name of each promise about what a hero can safely reach, and whether it holds.

    `as_painted` is the level with nothing random added, and with all of the terrain that only appears by chance.
    """
    unsafe, terrain = unsafe_cells(as_painted), level.terrain
    hazards = {cell: as_painted.terrain.at(cell) for cell in unsafe & painted.optional_cells(Role.TERRAIN)}
    at_its_worst = replace(level, terrain=terrain.with_cells({**terrain.non_plain_cells, **hazards}))

    def reached_in(walls: Set[Cell]) -> set[Cell]:
        # Hazards may put an arena's starts on separate islands, so there the search begins from each of them.
        starts = level.starts[:1] if level.exit or not has_puzzles else level.starts
        return set[Cell]().union(*(safely_reached(at_its_worst, start, walls | unsafe) for start in starts))

    def has_a_refuge(start: Cell, blocks: Set[Cell]) -> bool:
        """Whether the free floor at a start turns a corner, so that a hero can hide from their first bomb."""
        bare = {cell for cell in reached - blocks if as_painted.terrain.at(cell).kind in STANDABLE_KINDS} - level.walls
        # `as_painted` has every optional brick, so `bare` lacks the floor where this deal left one out.
        uncovered = (optional_bricks & reached) - blocks - conveyors_and_teleporters
        xs, ys = zip(*flood(start, bare | uncovered), strict=True)
        return len(set(xs)) > 1 and len(set(ys)) > 1

    has_puzzles = _has_puzzles(as_painted)
    optional_bricks, conveyors_and_teleporters = (
        painted.optional_cells(Role.BRICK),
        terrain.conveyors.keys() | terrain.teleporters.keys(),
    )
    reached = reached_in(level.walls)
    yield "no floor cut off", reached == reached_in(painted.walls) - level.walls
    dealt = {
        *level.bricks - painted.terrain.bricks,
        *level.items.keys() - painted.items,
        *level.enemies.keys() - painted.enemies,
    }
    dealt |= {level.exit} - {*painted.exits} if level.exit else set()
    yield "random things on safe ways", dealt <= reached and dealt.isdisjoint(unsafe)
    for start in reached.intersection(level.starts):
        could_have_one = not has_puzzles or has_a_refuge(start, painted.bricks)
        yield "a refuge", has_a_refuge(start, level.bricks) or not could_have_one
    if not has_puzzles:
        things = {
            *level.items,
            *level.enemies,
            *level.starts,
            *level.fixtures.key_and_switch_colours,
            level.exit or level.starts[0],
        }
        yield "all within reach", things <= reached
        yield "each key before its door", with_neighbours(reached).intersection(terrain.doors) <= reached
    if level.exit and not unsafe.intersection(level.starts):
        extra = set(with_starts_for(MOST_PLAYERS, level).starts).difference(level.starts)
        yield "extra starts on safe floor", extra.isdisjoint({*unsafe_cells(level), *level.walls, *terrain.doors})


def _has_puzzles(level: Level) -> bool:
    """Whether the level has hazards, triggers, plates or timers. If so, a designer may put things out of safe reach."""
    has_a_timer = any(switch.hold_ticks for switch in level.fixtures.switches.values())
    return bool(unsafe_cells(level) or level.fixtures.triggers or level.terrain.plates or has_a_timer)


def _places(spec: LevelSpec, painted: Template, level: Level) -> Iterator[tuple[str, bool]]:
    """Yields the name of each promise about where things are placed, and whether it holds."""
    bodies = [cell for corner, kind in level.enemies.items() for cell in square(corner, spec.size_of(kind))]
    dealt = [cell for cell in bodies if cell not in painted.enemies]
    walls, bricks = (
        level.walls - painted.walls - painted.optional_cells(Role.WALL),
        level.bricks - painted.terrain.bricks,
    )
    hidden = level.items.keys() - painted.items.keys() | ({level.exit} - {None, *painted.exits})
    yield "separate cells", len(set(bodies)) == len(bodies) and level.terrain.open_to_heroes.issuperset(bodies)
    yield "no brick in a wall", level.walls.isdisjoint(level.bricks) and level.exit not in level.items
    yield "hidden under bricks", hidden <= level.bricks
    yield "room round the starts", with_neighbours(level.starts).isdisjoint(walls | bricks)
    yield "clear cells", painted.clear_cells.isdisjoint([*walls, *bricks, *dealt])
    yield (
        "enemies far off",
        all(distance(cell, start) >= LEAST_ENEMY_DISTANCE_CELLS for cell in dealt for start in level.starts),
    )
    for cells in (walls, bricks):
        yield "symmetry", all(cells.issuperset(spec.symmetry.mirrored_cells(cell, *spec.size)) for cell in cells)
