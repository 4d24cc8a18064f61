"""The first step of a deal: picks its pieces, decides what is there by chance, and places its random walls.

A group is a cell with its mirror images. It is full if it is on no mirror line, and so has as many cells as it can.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from bomber.generate.connectivity import Connectivity
from bomber.generate.plan import Plan
from bomber.generate.survey import Survey
from bomber.generate.symmetric import full_groups
from bomber.generate.templates import joined
from bomber.generate.walls import random_walls
from bomber.model.count import Count, greatest_value_of, values_of
from bomber.model.grid import Cell, all_cells, in_reading_order
from bomber.model.pack import LevelSpec
from bomber.model.rng import Rng
from bomber.model.roles import Role
from bomber.model.template import Template
from bomber.model.terrain_kind import WALL


@dataclass(frozen=True)
class Layout:
    """One deal's map, with no slot or chance left in it, and the surveys of the parts that it is made of."""

    painted: Template
    parts: list[Survey]

    def cells_of_all_parts(self, cells_of: Callable[[Survey], list[Cell]]) -> list[Cell]:
        """One of the surveys' lists of cells, joined over all the parts."""
        return [cell for part in self.parts for cell in cells_of(part)]

    def free_among(self, cells_of: Callable[[Survey], list[Cell]]) -> list[Cell]:
        """The cells of `cells_of` on which this deal has no wall or brick."""
        walls, bricks = self.painted.walls, self.painted.bricks
        return [cell for part in self.parts for cell in cells_of(part) if cell not in walls and cell not in bricks]

    def bricks_among(self, cells_of: Callable[[Survey], list[Cell]]) -> list[Cell]:
        """The cells of `cells_of` on which this deal has a brick."""
        return [cell for cell in self.cells_of_all_parts(cells_of) if cell in self.painted.bricks]

    @property
    def starts(self) -> tuple[Cell, ...]:
        return tuple(start for survey in self.parts for start in survey.part.starts)


def chosen_parts(surveyed: Survey, seed: int) -> list[Survey]:
    """The surveys of the parts in this seed's deal: the map itself first, and then a piece for each slot."""
    return list(_with_chosen_pieces(surveyed, Rng(seed, "pieces"))) if surveyed.pieces_by_slot else [surveyed]


def _with_chosen_pieces(part: Survey, rng: Rng) -> Iterator[Survey]:
    yield part
    for pieces_for_a_slot in part.pieces_by_slot:
        yield from _with_chosen_pieces(rng.choice(pieces_for_a_slot), rng)


def lay_out(plan: Plan, seed: int) -> Layout:
    spec = plan.spec
    parts = chosen_parts(plan.survey, seed)
    painted = joined([survey.part.painted for survey in parts]) if len(parts) > 1 else parts[0].part.painted
    layout = Layout(painted, parts)
    if not (painted.chances or greatest_value_of(spec.wall_count)):
        return layout

    rng = Rng(seed, "walls")
    # Doors, traps and the like count as obstacles, so that no wall leaves one as the only way through.
    unsure_passages = set[Cell]().union(*(part.unsure_passages for part in parts))
    connectivity = Connectivity(all_cells(*spec.size), painted.obstacles | unsure_passages)
    absent = _absent_by_chance(painted, spec, rng)
    walls = _walls_by_chance(layout, absent, connectivity, spec, rng)
    if count := drawn_group_count(spec.wall_count, spec, rng):
        allowed = full_groups(layout.cells_of_all_parts(lambda part: part.wall_cells), spec.symmetry, spec.size)
        # The spare groups can all be walls at once without cutting the floor, so they are a sure fallback.
        spare = [group for part in parts for group in plan.spare_for_walls[part]]
        walls += random_walls(count, connectivity, painted.obstacles.union(walls), allowed, spare, rng)
    painted = _without(absent, painted)
    return Layout(replace(painted, terrain=painted.terrain.with_blocks_on(walls, WALL)), parts)


def drawn_group_count(count: Count, spec: LevelSpec, rng: Rng) -> int:
    """Draws from a range of cell counts, and returns how many full groups of mirrored cells that makes."""
    cells_in_a_full_group = len(spec.symmetry.flips)
    return rng.choice_if_several(
        [
            cell_count // cells_in_a_full_group
            for cell_count in values_of(count)
            if cell_count % cells_in_a_full_group == 0
        ]
    )


def _absent_by_chance(painted: Template, spec: LevelSpec, rng: Rng) -> dict[Role, set[Cell]]:
    """Rolls for everything that is painted with a chance, and returns what is left out. Mirrored cells share a roll."""
    # The cache makes one roll serve all the cells of a group.
    happens = cache(lambda _role, _group, chance: rng.happens(chance))
    absent: dict[Role, set[Cell]] = {
        role: set() for role in (Role.WALL, Role.BRICK, Role.TERRAIN, Role.ITEM, Role.ENEMY)
    }
    for (role, cell), chance in sorted(painted.chances.items()):
        if not happens(role, spec.symmetry.mirrored_cells(cell, *spec.size), chance):
            absent[role].add(cell)
    return absent


def _walls_by_chance(
    layout: Layout, absent: dict[Role, set[Cell]], connectivity: Connectivity, spec: LevelSpec, rng: Rng
) -> list[Cell]:
    """Builds the walls that won their roll, except any that would cut the floor, and returns their cells.

    They are tried in random order, so that when one of several gaps must stay open, it isn't always the last.
    """
    won_their_roll = set(layout.cells_of_all_parts(lambda part: part.walls_by_chance)) - absent[Role.WALL]
    optional_walls = layout.painted.optional_cells(Role.WALL)
    mirrored_groups = (spec.symmetry.mirrored_cells(cell, *spec.size) for cell in in_reading_order(won_their_roll))
    groups = dict.fromkeys(tuple(cell for cell in group if cell in optional_walls) for group in mirrored_groups)
    built = (
        group
        for group in rng.shuffled(list(groups))
        if won_their_roll.issuperset(group) and connectivity.try_walls(group)
    )
    return [cell for group in built for cell in group]


def _without(absent: dict[Role, set[Cell]], painted: Template) -> Template:
    return replace(
        painted,
        terrain=painted.terrain.with_cells_uncovered(absent[Role.BRICK] | absent[Role.TERRAIN]),
        items={cell: kind for cell, kind in painted.items.items() if cell not in absent[Role.ITEM]},
        enemies={cell: kind for cell, kind in painted.enemies.items() if cell not in absent[Role.ENEMY]},
        chances={},
    )
