"""Counts a level's bricks and enemies, as a range from the deal with the fewest to the deal with the most."""

from collections.abc import Callable

from bomber.generate.survey import Survey
from bomber.model.count import Count, between, greatest_value_of, least_value_of, total
from bomber.model.pack import LevelSpec
from bomber.model.roles import Role
from bomber.model.template import Template


def _on_the_map(surveyed: Survey, count_in: Callable[[Template], Count]) -> Count:
    """Sums `count_in` over the map and the pieces in its slots, for the pieces that give the least and the most."""
    fewest = surveyed.least_over_deals(lambda survey: least_value_of(count_in(survey.part.painted)))
    return between(fewest, surveyed.most_over_deals(lambda survey: greatest_value_of(count_in(survey.part.painted))))


def bricks_on_the_map(surveyed: Survey) -> Count:
    """How many bricks the map itself has: the painted ones and those of its zones, but not the level's brickCount."""
    return _on_the_map(surveyed, _painted_bricks)


def _painted_bricks(painted: Template) -> Count:
    painted_count = between(len(painted.bricks - painted.optional_cells(Role.BRICK)), len(painted.bricks))
    return total([painted_count, *(zone.brick_count for zone in painted.zones)])


def enemy_count(spec: LevelSpec, surveyed: Survey, kind: str) -> Count:
    """How many enemies of one kind a level starts with, listed and painted together."""

    def count_in(painted: Template) -> Count:
        cells = {cell for cell, painted_kind in painted.enemies.items() if painted_kind == kind}
        return between(len(cells - painted.optional_cells(Role.ENEMY)), len(cells))

    return total([spec.enemies.get(kind, 0), _on_the_map(surveyed, count_in)])
