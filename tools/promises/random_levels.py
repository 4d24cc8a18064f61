"""Levels of random maps, pieces, zones and chances, with counts that are often as high as `check` lets them be."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from msgspec import structs

from bomber.generate import Plan, plan
from bomber.generate.survey import Survey, survey
from bomber.model.count import Count, between
from bomber.model.goal import Goal
from bomber.model.grid import Cell, all_cells, rectangle
from bomber.model.pack import LevelSpec, Symmetry
from bomber.model.problem import RefusalError
from bomber.model.rng import Dice
from bomber.model.roles import Role
from bomber.model.template import Slot, Template, Zone
from bomber.pack.maps.text_map import read_text_map

CHARACTERS = "X" * 10 + "///###!?OM~>"
PAIRS = "DK", "GS", "11"


def random_plan(base: LevelSpec, number: int) -> Plan:
    """The first of its tries that `check` passes."""
    large = structs.replace(base.rules.enemies["ram"], name="giant", size_cells=2)
    base = replace(base, rules=structs.replace(base.rules, enemies={**base.rules.enemies, "giant": large}))
    symmetry = Dice(number, "symmetry").choice([Symmetry.NONE] * 3 + [Symmetry.MIRROR, Symmetry.QUARTERS])
    for attempt in count():
        dice = Dice(number, f"try {attempt}")
        with suppress(RefusalError):
            spec = _spec(base, symmetry, dice)
            return _filled(spec, survey(spec.template, symmetry), dice)
    raise AssertionError("count() has no end")


def _spec(base: LevelSpec, symmetry: Symmetry, dice: Dice) -> LevelSpec:
    width, height, is_arena = 9 + dice.below(10), 6 + dice.below(6), symmetry is not Symmetry.NONE
    chars = _characters(width, height, dice, "P" if is_arena else dice.choice(("", "P", "PP", "PE")))
    # Now and then an arena is lopsided, which is only a warning.
    mirrored = {image: char for cell, char in chars.items() for image in symmetry.images(cell, width, height)}
    template = _template(base, mirrored | {dice.choice(list(chars)): "X" for _ in range(dice.one_in(4))}, dice)
    template = _with_areas(template, base, symmetry, dice, depth=2)
    goal = Goal.of_a_battle(base.goal.time_limit_ticks) if is_arena else base.goal
    return replace(base, template=template, symmetry=symmetry, goal=goal, enemies={}, item_count=0, brick_count=4)


def _characters(width: int, height: int, dice: Dice, needed: str) -> dict[Cell, str]:
    cells, odds = all_cells(width, height), dice.choice((4, 7, 12))
    chars = {cell: dice.choice(CHARACTERS) if dice.one_in(odds) else "_" for cell in cells}
    if width > 6 and dice.one_in(2):
        column, gaps = 2 + dice.below(width - 4), dice.choice(("D", "G", "/", "//", "#/", "_", "D/"))
        chars |= {(column, y): "X" for y in range(height)} | {(column, dice.below(height)): gap for gap in gaps}
        needed += "K" * ("D" in gaps) + "S" * ("G" in gaps)
    needed += dice.choice(PAIRS) if dice.one_in(5) else ""
    return chars | dict(zip(dice.sample(cells, len(needed)), needed, strict=True))


def _template(base: LevelSpec, chars: dict[Cell, str], dice: Dice) -> Template:
    right, bottom = max(chars)
    text = "\n".join("".join(chars[x, y] for x in range(right + 1)) for y in range(bottom + 1))
    template = read_text_map(text, base.place)
    loose = {(Role.BRICK, cell): 0.5 for cell in template.bricks if dice.one_in(6)}
    return replace(template, chances={**template.chances, **loose})


def _with_areas(template: Template, base: LevelSpec, symmetry: Symmetry, dice: Dice, depth: int) -> Template:
    width, height = 2 + dice.below(template.width // 3 + 1), 2 + dice.below(min(4, template.height - 1))
    left, top = dice.below(max(1, template.width // 4)), dice.below(template.height - height + 1)
    size = template.width, template.height

    def corners(corner: Cell) -> list[Cell]:
        far = corner[0] + width - 1, corner[1] + height - 1
        xs, ys = (corner[0], size[0] - 1 - far[0]), (corner[1], size[1] - 1 - far[1])
        return list(dict.fromkeys((xs[each.horizontal], ys[each.vertical]) for each in symmetry.flips))

    row = [(x, top) for x in range(left, size[0] - width + 1, width + dice.below(2))]
    at = corners((left, top)) if symmetry is not Symmetry.NONE else row[: dice.below(4)]
    if depth and len({cell for each in at for cell in rectangle(each, width, height)}) == len(at) * width * height:
        needed = "P" * (len(at) == 1 and not template.starts and depth == 2) + "E" * (depth == 2 and len(at) == 3)
        pieces = [_template(base, _characters(width, height, dice, needed), dice) for _ in range(1 + dice.below(3))]
        if width > 3 and dice.one_in(3):
            pieces = [_with_areas(piece, base, Symmetry.NONE, dice, depth - 1) for piece in pieces]
        slots = (Slot(base.place, f"depth {depth}", each, width, height, dice.one_in(2), tuple(pieces)) for each in at)
        template = replace(template, slots=tuple(slots))
    if dice.one_in(3):
        bricks, corner = _up_to(dice.below(width * height // 2 + 1), dice), (dice.below(size[0] - width + 1), top)
        items = dice.below(2) if bricks else 0
        zones = (Zone(base.place, frozenset(rectangle(each, width, height)), bricks, items) for each in corners(corner))
        template = replace(template, zones=tuple(zones))
    return template


def _filled(spec: LevelSpec, found: Survey, dice: Dice) -> Plan:
    """Count after count is raised for as long as the level still plans."""
    planned, step = plan(spec, found), len(spec.symmetry.flips)
    for key in dice.shuffled(("walls", "walls", "bricks", "items", "gems", "enemies", "giants")):
        ceiling = dice.choice((0, 2, 8, 256))
        for most in (step * each for each in (ceiling, *range(min(ceiling, 64), 0, -1))):
            wanted, spec = _up_to(most, dice), planned.spec
            specs = {
                "walls": replace(spec, wall_count=wanted),
                "bricks": replace(spec, brick_count=wanted),
                "items": replace(spec, item_count=wanted),
                "gems": replace(spec, items={"clock": wanted}, collect={"clock": 1} if spec.goal.has_an_exit else {}),
                "enemies": replace(spec, enemies={**spec.enemies, "ghost": wanted}),
                "giants": replace(spec, enemies={**spec.enemies, "giant": wanted}),
            }
            with suppress(RefusalError):
                planned = plan(specs[key], found)
                break
    return planned


def _up_to(most: int, dice: Dice) -> Count:
    return between(max(0, most - dice.choice((0, 0, 1, 4))), most)
