"""Checks a replay's terrain and fixtures for what the rules take for granted. flaws.py has the rest of its setup."""

from collections.abc import Iterator
from itertools import pairwise

from bomber.model.fixtures import LONGEST_SPEECH, MOST_TRIGGER_CELLS, MOST_TRIGGERS, Trigger
from bomber.model.grid import DIRECTIONS, all_cells, distance
from bomber.model.roles import DOOR_COLOURS
from bomber.model.terrain_kind import FLOOR, WALL, TerrainKind, TerrainKinds
from bomber.model.units import FASTEST_STEPS_PER_TICK
from bomber.sim import Setup

LONGEST_TICKS = 10**7
LONGEST_CELLS = 256


def board_flaws_of(setup: Setup) -> Iterator[str]:
    """Yields what is wrong. Read only the first, as each check relies on those before it."""
    level, kinds = setup.level, setup.level.terrain.kinds
    terrain, fixtures, triggers = level.terrain, level.fixtures, level.fixtures.triggers
    has_the_games_own_kinds = kinds.get(FLOOR) == TerrainKind(FLOOR) and WALL in kinds and kinds[WALL].is_a_wall
    if not (has_the_games_own_kinds and all(_is_a_valid_kind(name, kind, kinds) for name, kind in kinds.items())):
        yield "a kind of terrain is missing or impossible"
    if setup.rules.closing_kind not in kinds:
        yield "the kind of terrain that closes in is missing"
    if not set(fixtures.key_and_switch_colours.values()) <= set(DOOR_COLOURS):
        yield "a key or switch has no proper colour"
    trigger_cells = [cell for trigger in triggers for cell in {*trigger.cells, *trigger.targets}]
    if len(triggers) > MOST_TRIGGERS or len(trigger_cells) > MOST_TRIGGER_CELLS:
        yield "it has too many triggers"
    if not all(_is_a_valid_trigger(trigger, setup) for trigger in triggers):
        yield "a trigger is impossible"
    # A cell holds a stack of terrain, and what lies beneath the top is checked too.
    layers = [layer for terrain_cell in terrain.cells_by_terrain for layer in terrain_cell.layers()]
    holds = [layer.hold_ticks for layer in layers] + [switch.hold_ticks for switch in fixtures.switches.values()]
    if not all(0 <= ticks <= LONGEST_TICKS for ticks in holds):
        yield "a plate or switch has no proper time"
    for route in fixtures.routes.values():
        successive_cells = pairwise([*route.cells, *(route.cells[:1] if route.is_a_loop else ())])
        if any(distance(*pair) > 1 for pair in successive_cells):
            yield "a route has a gap"
    cells = {
        *terrain.non_plain_cells,
        *trigger_cells,
        *fixtures.secret_exits,
        *(layer.teleports_to for layer in layers if layer.teleports_to),
    }
    cells.update(*(route.cells for route in fixtures.routes.values()))
    if not cells.issubset(all_cells(level.width, level.height)):
        yield "something is off the map"


def _is_a_valid_kind(name: str, kind: TerrainKind, kinds: TerrainKinds) -> bool:
    return (
        name == kind.name
        and all(later in kinds for later in kind.becomes.values())
        and 0 <= kind.after_ticks <= LONGEST_TICKS
        and 0 <= kind.steps_per_tick <= FASTEST_STEPS_PER_TICK
        and 0 <= kind.launch_cells <= LONGEST_CELLS
        and 0 <= kind.light_cells <= LONGEST_CELLS
    )


def _is_a_valid_trigger(trigger: Trigger, setup: Setup) -> bool:
    rules, price = setup.rules, trigger.price  # A price with no item is paid in points.
    return (
        bool(trigger.cells and trigger.targets)
        and 0 <= trigger.delay_ticks <= LONGEST_TICKS
        and (price is None or (price.count > 0 and price.item in (None, *rules.items)))
        and trigger.terrain in (None, *setup.level.terrain.kinds)
        and trigger.direction in (None, *DIRECTIONS)
        and trigger.enemy in (None, *rules.enemies)
        and trigger.item in (None, *rules.items)
        and max(len(trigger.speech), len(trigger.speaker)) <= LONGEST_SPEECH
    )
