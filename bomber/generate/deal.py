"""The passes that fill a planned level. None can fail, so there is no retry."""

from bomber.generate.plan import Plan
from bomber.model.dice import Dice
from bomber.model.grid import Cell, in_reading_order
from bomber.model.level import Level


def deal(plan: Plan, seed: int) -> Level:
    template, dice = plan.spec.template, Dice(seed, "level")
    enemies = _place_enemies(plan, dice)
    bricks = _lay_bricks(plan, enemies, dice)
    item_cells, exit_cell = _hide_things(plan, bricks, dice)
    return Level(
        seed=seed,
        width=template.width,
        height=template.height,
        walls=template.walls,
        bricks=template.bricks.union(bricks),
        items=_draw_items(plan, item_cells, dice),
        exit=exit_cell,
        starts=plan.survey.starts,
        enemies=enemies,
        goal=plan.spec.goal,
    )


def _place_enemies(plan: Plan, dice: Dice) -> dict[Cell, str]:
    count, marked = len(plan.enemy_kinds), plan.survey.marked_enemy_cells
    cells = dice.sample(marked, min(count, len(marked)))
    cells += dice.sample(plan.survey.enemy_cells, count - len(cells))
    # Shuffled, or the marked cells would always go to the kinds first in the alphabet.
    kinds = dice.sample(plan.enemy_kinds, count)
    painted = {cell: kind for cell, kind in plan.spec.template.enemies.items() if kind}
    return painted | dict(zip(cells, kinds, strict=True))


def _lay_bricks(plan: Plan, enemies: dict[Cell, str], dice: Dice) -> list[Cell]:
    return dice.sample([cell for cell in plan.survey.brick_cells if cell not in enemies], plan.spec.brick_count)


def _hide_things(plan: Plan, bricks: list[Cell], dice: Dice) -> tuple[list[Cell], Cell]:
    hiding_places = plan.survey.empty_painted_bricks + bricks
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
