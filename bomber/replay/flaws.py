"""Checks a replay's setup for what the rules take for granted. A pack's setup is checked when the pack is read."""

from collections.abc import Iterator

from msgspec.structs import asdict

from bomber.model.bomb_traits import are_within_limits
from bomber.model.goal import Collect, Defeat, Escort
from bomber.model.grid import all_cells, square
from bomber.model.kinds import SpecialAttack
from bomber.model.party import LONGEST_NAME, MOST_PLAYERS
from bomber.model.perk import MOST_PERKS
from bomber.model.units import FASTEST_STEPS_PER_TICK
from bomber.replay.board_flaws import board_flaws_of
from bomber.sim import Setup

LARGEST_NUMBER = 10**7
LARGEST_REACH = 99  # For ranges, sizes and counts, which the rules loop over.


def flaws_of(setup: Setup) -> Iterator[str]:
    """Yields what is wrong with the setup. Read only the first, as each check relies on those before it."""
    level, rules, party = setup.level, setup.rules, setup.party
    terrain, fixtures = level.terrain, level.fixtures
    phases = [phase for kind in rules.enemies.values() for phase in kind.phases]
    if any(len(each) not in (0, party.player_count) for each in (party.teams, party.heroes, party.names)):
        yield "the players don't add up"
    if not (party.teams or level.goal.has_an_exit):
        yield "its battle has no sides"
    if not set(party.heroes) <= set(range(MOST_PLAYERS)):
        yield "there is no such hero"
    if not all(len(name) <= LONGEST_NAME and name.isprintable() for name in party.names):
        yield "a player has no proper name"
    held = {name for one_players_items in party.items for name in one_players_items}
    do_names_match_keys = all(name == kind.name for each in (rules.items, rules.enemies) for name, kind in each.items())
    items = {
        *held,
        *rules.substitute_items,
        *(name for perk in rules.perks for name in perk.drops),
        *level.items.values(),
        *(task.kind for task in level.goal.tasks if isinstance(task, Collect)),
    }
    enemies = {rules.exit_spawn_kind, *level.enemies.values(), *(phase.summons for phase in phases if phase.summons)}
    enemies |= {kind for wave in level.goal.waves for kind in wave}
    enemies |= {task.kind for task in level.goal.tasks if isinstance(task, Defeat | Escort)}
    if not (do_names_match_keys and items <= rules.items.keys() and enemies <= rules.enemies.keys()):
        yield "a kind is missing from its rules"
    bomb_kinds = {rules.bomb_kind, *(item.bomb_kind for item in rules.items.values() if item.bomb_kind)}
    if not bomb_kinds <= rules.bomb_kinds.keys():
        yield "a kind of bomb is missing from its rules"
    traits = rules.bomb_traits, *rules.bomb_kinds.values(), *(item.bomb_traits for item in rules.items.values())
    if not all(map(are_within_limits, traits)):
        yield "a trait of its bombs is out of range"
    yield from board_flaws_of(setup)
    if any(SpecialAttack.NONE in phase.later_attacks for phase in phases):
        yield "an enemy has a trick that is none"

    # The rest of the numbers must be small enough to play quickly, and some must be at least 1.
    fields = [pair for part in (rules, level.goal, *rules.items.values(), *phases) for pair in asdict(part).items()]
    numbers = [value for _, value in fields if type(value) is int]
    speeds = [value for name, value in fields if name.endswith("per_tick")]
    sizes = [
        number for phase in phases for number in (phase.size_cells, phase.stamp_reach_cells, phase.rain_cell_count)
    ]
    at_least_one = [
        rules.fuse_ticks,
        rules.flame_ticks,
        rules.death_ticks,
        rules.terrain_warning_ticks,
        rules.closing_warning_ticks,
        rules.steps_per_tick,
    ]
    at_least_one += rules.throw_cells, rules.dash_steps_per_tick, rules.rim_steps_per_tick, rules.crown_ticks
    at_least_one += rules.hill_ticks, rules.hill_stay_ticks, rules.captures_to_win, len(rules.closing_orders)
    at_least_one += (phase.hits for phase in phases)
    reaches = (
        rules.max_exit_spawns,
        rules.range_cells,
        rules.throw_cells,
        *sizes,
        *(phase.reach_cells for phase in phases),
    )
    reaches += tuple(phase.bomb_range_cells or 0 for phase in phases)
    is_too_large = (
        max(map(abs, numbers)) > LARGEST_NUMBER or max(reaches) > LARGEST_REACH or max(speeds) > FASTEST_STEPS_PER_TICK
    )
    if is_too_large or min(*at_least_one, *sizes) < 1:
        yield "a number in its rules is out of range"
    perk_numbers = (value for perk in rules.perks for value in asdict(perk).values() if type(value) is int)
    if len(rules.perks) > MOST_PERKS or not all(0 <= number <= LARGEST_NUMBER for number in perk_numbers):
        yield "its perks are out of range"
    if not rules.kill_multipliers:
        yield "its rules have no kill multiplier"

    # Everything that has a place must be on the map, and not in a wall.
    bodies = (cell for at, kind in level.enemies.items() for cell in square(at, rules.enemies[kind].size_cells))
    placed = {
        *terrain.layers_where(lambda kind: kind.is_a_brick),
        *level.items,
        *level.starts,
        *bodies,
        *terrain.teleporters.values(),
    }
    placed |= {*terrain.doors, *fixtures.key_and_switch_colours}
    # Where there is no exit, as in an arena, a start stands in for it, which adds nothing to the check.
    if not placed | {level.exit or level.starts[0]} <= set(all_cells(level.width, level.height)) - level.walls:
        yield "something is in a wall or off the map"
