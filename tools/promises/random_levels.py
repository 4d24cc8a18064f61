"""Makes levels with random maps, terrain, triggers, pieces and zones, often as full as `bomber check` allows."""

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
from bomber.model.problem import ValidationError
from bomber.model.rng import Rng
from bomber.model.roles import Role
from bomber.model.template import Slot, Template, Zone
from bomber.pack.maps.text_map import read_text_map
from bomber.workshop.checks.out_of_reach import doubts_about_reach
from tools.promises.random_terrain import KINDS, with_terrain

# The text-map characters to scatter. One that is repeated is more likely. X is a wall, / a wall by chance, # a brick,
# ! a barrel, ? an item, O a cell to keep clear, M an enemy, ~ ice and > a conveyor. Below, _ is an empty cell, P a
# start and E the exit.
CHARACTERS = "X" * 10 + "///###!?OM~>"
PAIRS = "DK", "GS", "11"  # A door and its key, a gate and its switch, and two teleporters.


def random_plan(base: LevelSpec, number: int) -> Plan:
    """Returns the random level with this number. It tries random specs until one passes `check`."""
    large = structs.replace(base.rules.enemies["ram"], name="giant", size_cells=2)
    base = replace(base, rules=structs.replace(base.rules, enemies={**base.rules.enemies, "giant": large}))
    symmetry = Rng(number, "symmetry").choice([Symmetry.NONE] * 3 + [Symmetry.MIRROR, Symmetry.QUARTERS])
    has_terrain = not Rng(number, "terrain").one_in(3)
    for attempt in count():
        rng = Rng(number, f"try {attempt}")
        with suppress(ValidationError):
            spec = _spec(base, symmetry, has_terrain, rng)
            surveyed = survey(spec.template, symmetry, is_an_arena=not spec.goal.has_an_exit)
            if all(doubt.is_warning for doubt in doubts_about_reach(spec, surveyed)):
                return _filled(spec, surveyed, rng)
    raise AssertionError("count() has no end")


def _spec(base: LevelSpec, symmetry: Symmetry, has_terrain: bool, rng: Rng) -> LevelSpec:
    width, height, is_arena = 9 + rng.below(10), 6 + rng.below(6), symmetry is not Symmetry.NONE
    chars = _characters(width, height, has_terrain, rng, "P" if is_arena else rng.choice(("", "P", "PP", "PE")))
    mirrored = {image: char for cell, char in chars.items() for image in symmetry.mirrored_cells(cell, width, height)}
    # Now and then an arena is lopsided, which is only a warning.
    if rng.one_in(4):
        mirrored[rng.choice(list(chars))] = "X"
    template = _template(base, mirrored, has_terrain, rng)
    template = _with_areas(template, base, symmetry, has_terrain, rng, depth=2)
    goal = Goal.of_a_battle(base.goal.time_limit_ticks) if is_arena else base.goal
    # Even this bare level has a few bricks, since an exit that is not painted needs one to hide under.
    return replace(base, template=template, symmetry=symmetry, goal=goal, enemies={}, item_count=0, brick_count=4)


def _characters(width: int, height: int, has_terrain: bool, rng: Rng, needed: str) -> dict[Cell, str]:
    """Returns a random text-map character or kind of terrain for every cell, with each of the `needed` ones."""
    cells, odds = all_cells(width, height), rng.choice((4, 7, 12))
    choices = [*CHARACTERS, *((*KINDS, *"~" * 6) if has_terrain else ())]
    chars = {cell: rng.choice(choices) if rng.one_in(odds) else "_" for cell in cells}
    if width > 6 and rng.one_in(2):
        # Divides the map by a column of walls or hazards. A door or a gate in it needs a key or a switch somewhere.
        column, gaps = 2 + rng.below(width - 4), rng.choice(("D", "G", "/", "//", "#/", "_", "D/"))
        fence = rng.choice(("X", "pit", "lava", "spikes")) if has_terrain else "X"
        gaps = gaps if fence == "X" or rng.one_in(2) else ""
        chars |= {(column, y): fence for y in range(height)} | {(column, rng.below(height)): gap for gap in gaps}
        if "D" in gaps:
            needed += "K"
        if "G" in gaps:
            needed += "S"
    needed += rng.choice(PAIRS) if rng.one_in(5) else ""
    return chars | dict(zip(rng.sample(cells, len(needed)), needed, strict=True))


def _template(base: LevelSpec, chars: dict[Cell, str], has_terrain: bool, rng: Rng) -> Template:
    right, bottom = max(chars)  # The cells fill a rectangle, so the greatest is its bottom right corner.
    without_kinds = {cell: "_" if char in KINDS else char for cell, char in chars.items()}
    text = "\n".join("".join(without_kinds[x, y] for x in range(right + 1)) for y in range(bottom + 1))
    template = read_text_map(text, base.location)
    brick_chances = {(Role.BRICK, cell): 0.5 for cell in template.bricks if rng.one_in(6)}
    template = replace(template, chances={**template.chances, **brick_chances})
    return with_terrain(template, chars, rng) if has_terrain else template


def _with_areas(
    template: Template, base: LevelSpec, symmetry: Symmetry, has_terrain: bool, rng: Rng, depth: int
) -> Template:
    """Returns the template with random slots and zones added. Slots nest up to `depth` deep."""
    width, height = 2 + rng.below(template.width // 3 + 1), 2 + rng.below(min(4, template.height - 1))
    left, top = rng.below(max(1, template.width // 4)), rng.below(template.height - height + 1)
    size = template.width, template.height

    def corners(corner: Cell) -> list[Cell]:
        """Returns the top left cells of the area at `corner` and of its mirror images."""
        far = corner[0] + width - 1, corner[1] + height - 1
        mirrored_x, mirrored_y = size[0] - 1 - far[0], size[1] - 1 - far[1]
        images = (
            (mirrored_x if flip.horizontal else corner[0], mirrored_y if flip.vertical else corner[1])
            for flip in symmetry.flips
        )
        return list(dict.fromkeys(images))

    row = [(x, top) for x in range(left, size[0] - width + 1, width + rng.below(2))]
    slot_corners = corners((left, top)) if symmetry is not Symmetry.NONE else row[: rng.below(4)]
    slot_cells = {cell for each in slot_corners for cell in rectangle(each, width, height)}
    slots_overlap = len(slot_cells) != len(slot_corners) * width * height
    if depth and not slots_overlap:
        # Some outermost pieces hold a start or an exit, so that those are tried inside slots too.
        needed = ""
        if depth == 2 and len(slot_corners) == 1 and not template.starts:
            needed = "P"
        elif depth == 2 and len(slot_corners) == 3:
            needed = "E"
        pieces = [
            _template(base, _characters(width, height, has_terrain, rng, needed), has_terrain, rng)
            for _ in range(1 + rng.below(3))
        ]
        if width > 3 and rng.one_in(3):
            pieces = [_with_areas(piece, base, Symmetry.NONE, has_terrain, rng, depth - 1) for piece in pieces]
        slots = (
            Slot(
                base.location,
                kind=f"depth {depth}",
                corner=each,
                width=width,
                height=height,
                may_mirror=rng.one_in(2),
                pieces=tuple(pieces),
            )
            for each in slot_corners
        )
        template = replace(template, slots=tuple(slots))
    if rng.one_in(3):
        bricks, corner = _up_to(rng.below(width * height // 2 + 1), rng), (rng.below(size[0] - width + 1), top)
        items = rng.below(2) if bricks else 0
        zones = (
            Zone(base.location, frozenset(rectangle(each, width, height)), bricks, items) for each in corners(corner)
        )
        template = replace(template, zones=tuple(zones))
    return template


def _filled(spec: LevelSpec, surveyed: Survey, rng: Rng) -> Plan:
    """Raises the level's counts in a random order. Each goes as high as is valid, up to a random ceiling."""
    planned, mirror_copies = plan(spec, surveyed), len(spec.symmetry.flips)
    for key in rng.shuffled(("walls", "walls", "bricks", "items", "goal items", "enemies", "giants")):
        ceiling = rng.choice((0, 2, 8, 256))
        for most in (mirror_copies * each for each in (ceiling, *range(min(ceiling, 64), 0, -1))):
            wanted, spec = _up_to(most, rng), planned.spec
            specs = {
                "walls": replace(spec, wall_count=wanted),
                "bricks": replace(spec, brick_count=wanted),
                "items": replace(spec, item_count=wanted),
                "goal items": replace(
                    spec, items={"clock": wanted}, items_to_collect={"clock": 1} if spec.goal.has_an_exit else {}
                ),
                "enemies": replace(spec, enemies={**spec.enemies, "ghost": wanted}),
                "giants": replace(spec, enemies={**spec.enemies, "giant": wanted}),
            }
            with suppress(ValidationError):
                planned = plan(specs[key], surveyed)
                break
    return planned


def _up_to(most: int, rng: Rng) -> Count:
    """Returns a count that is exactly `most`, or a short range that ends there."""
    return between(max(0, most - rng.choice((0, 0, 1, 4))), most)
