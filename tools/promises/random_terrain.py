"""Random terrain and triggers for the maps of random_levels.py."""

from collections.abc import Mapping
from dataclasses import replace

from bomber.model.fixtures import Price, Switch, Trigger, When
from bomber.model.grid import DIRECTIONS, Cell, rectangle
from bomber.model.rng import Rng
from bomber.model.roles import Role
from bomber.model.template import Template
from bomber.model.terrain import TerrainCell

# In a random map, these names stand on cells as the characters of a text map do.
KINDS = (
    *("hardBrick", "bramble", "crate", "plate", "pit", "water", "crumbling", "lava"),
    *("spikes", "arrow", "bombArrow", "tunnel", "spring", "rail", "lantern"),
)
SIGNALS = "red", "blue"


def with_terrain(template: Template, chars: Mapping[Cell, str], rng: Rng) -> Template:
    """Returns the template with the terrain of `chars`, some of it by chance, and with random triggers."""
    kinds, cells, chances = template.terrain.kinds, dict(template.terrain.non_plain_cells), dict(template.chances)
    for cell, kind in chars.items():
        if kind in KINDS:
            direction = rng.choice(DIRECTIONS) if kinds[kind].needs_a_direction else None
            cells[cell] = TerrainCell(kind, direction, signal=rng.choice(SIGNALS) if kind == "plate" else "")
            if rng.one_in(6):
                chances[Role.TERRAIN, cell] = 0.5
    fixtures = replace(
        template.fixtures,
        switches={
            cell: Switch(each.colour, hold_ticks=rng.choice((0, 0, 60)))  # At 0, its signal stays on for good.
            for cell, each in template.fixtures.switches.items()
        },
        triggers=tuple(_trigger(template, rng) for _ in range(rng.below(4))),
    )
    return replace(template, terrain=template.terrain.with_cells(cells), chances=chances, fixtures=fixtures)


def _trigger(template: Template, rng: Rng) -> Trigger:
    def area() -> tuple[Cell, ...]:
        width, height = 1 + rng.below(2), 1 + rng.below(2)
        corner = rng.below(template.width - width + 1), rng.below(template.height - height + 1)
        return tuple(rectangle(corner, width, height))

    action, when = rng.choice(("open", "shut", "change", "change", "spawn", "give")), rng.choice((*When, When.ENTER))
    return Trigger(
        cells=area(),
        targets=area(),
        when=when,
        signal=rng.choice(SIGNALS) if when is When.SIGNAL else "",
        price=Price(100) if when is When.ENTER and rng.one_in(4) else None,  # The price is in points.
        turns_on=(rng.choice(SIGNALS),) if action == "open" else (),
        turns_off=(rng.choice(SIGNALS),) if action == "shut" else (),
        terrain=rng.choice(("floor", "wall", "lava", "pit", "tunnel", "spikes")) if action == "change" else None,
        enemy="ram" if action == "spawn" else None,
        item="life" if action == "give" else None,
    )
