"""The passes that fill a planned level. None can fail, so there is no retry."""

from collections.abc import Callable
from itertools import chain

from bomber.generate.plan import Plan
from bomber.generate.symmetric import Group, Groups, pick_groups, sizes_of, splits
from bomber.model.dice import Dice
from bomber.model.grid import Cell, in_reading_order
from bomber.model.level import Level


def deal(plan: Plan, seed: int) -> Level:
    template, dice = plan.spec.template, Dice(seed, "level")
    if plan.groups:
        enemies, bricks, item_groups = _deal_in_groups(plan, plan.groups, dice)
        items, exit_cell = _draw_items_in_groups(plan, item_groups, dice), None
    else:
        enemies = _place_enemies(plan, dice, lambda count: dice.sample(plan.survey.enemy_cells, count))
        bricks = _lay_bricks(plan, enemies, dice)
        item_cells, exit_cell = _hide_things(plan, bricks, dice)
        items = _draw_items(plan, item_cells, dice)
    return Level(
        seed=seed,
        width=template.width,
        height=template.height,
        walls=template.walls,
        bricks=template.bricks.union(bricks),
        items=items,
        exit=exit_cell,
        starts=plan.survey.starts,
        enemies=enemies,
        floors=template.floors,
        goal=plan.spec.goal,
    )


def _place_enemies(plan: Plan, dice: Dice, free_cells: Callable[[int], list[Cell]]) -> dict[Cell, str]:
    count, marked = len(plan.enemy_kinds), plan.survey.marked_enemy_cells
    cells = dice.sample(marked, min(count, len(marked)))
    cells += free_cells(count - len(cells))
    # Shuffled, or the marked cells would always go to the kinds first in the alphabet.
    kinds = dice.sample(plan.enemy_kinds, count)
    painted = {cell: kind for cell, kind in plan.spec.template.enemies.items() if kind}
    return painted | dict(zip(cells, kinds, strict=True))


def _lay_bricks(plan: Plan, enemies: dict[Cell, str], dice: Dice) -> list[Cell]:
    return dice.sample([cell for cell in plan.survey.brick_cells if cell not in enemies], plan.spec.brick_count)


def _hide_things(plan: Plan, bricks: list[Cell], dice: Dice) -> tuple[list[Cell], Cell | None]:
    hiding_places = plan.survey.empty_painted_bricks + bricks
    if not plan.spec.goal.has_an_exit:
        return dice.sample(hiding_places, plan.spec.item_count), None
    if painted_exits := plan.spec.template.exits:
        exit_cell = dice.choice(painted_exits)
        return dice.sample([cell for cell in hiding_places if cell != exit_cell], plan.spec.item_count), exit_cell
    *item_cells, exit_cell = dice.sample(hiding_places, plan.spec.item_count + 1)
    return item_cells, exit_cell


def _draw_items(plan: Plan, cells: list[Cell], dice: Dice) -> dict[Cell, str]:
    painted = plan.spec.template.items
    return {
        cell: painted.get(cell) or dice.weighted(plan.item_kinds, plan.running_weights)
        for cell in in_reading_order(painted) + cells
    }


def _deal_in_groups(plan: Plan, groups: Groups, dice: Dice) -> tuple[dict[Cell, str], list[Cell], list[Group]]:
    spec = plan.spec
    lairs = dice.sample(groups.for_enemies, groups.taken_by_enemies)
    enemies = _place_enemies(plan, dice, lambda count: list(chain(*lairs))[:count])
    free = [group for group in groups.for_bricks if group not in lairs]
    bricks = pick_groups(free, groups.brick_splits(spec.brick_count, spec.item_count), dice)
    hiding_places = groups.painted + bricks
    items = pick_groups(hiding_places, splits(sizes_of(hiding_places), spec.item_count), dice)
    return enemies, list(chain(*bricks)), items


def _draw_items_in_groups(plan: Plan, groups: list[Group], dice: Dice) -> dict[Cell, str]:
    """Mirrored cells get the same kind, painted random items among them."""
    spec, painted = plan.spec, plan.spec.template.items
    size = spec.template.width, spec.template.height
    unnamed = [spec.symmetry.images(cell, *size) for cell in in_reading_order(painted) if not painted[cell]]
    kinds = {group: dice.weighted(plan.item_kinds, plan.running_weights) for group in dict.fromkeys(unnamed + groups)}
    return {cell: painted.get(cell) or kinds[spec.symmetry.images(cell, *size)] for cell in chain(painted, *groups)}
