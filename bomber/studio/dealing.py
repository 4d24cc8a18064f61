"""Deals the studio's level from a seed, as far as its errors allow. This can run on any thread."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bomber.generate import Plan, artwork_of, deal, plan
from bomber.model.artwork import Artwork
from bomber.model.grid import Cell
from bomber.model.level import Level
from bomber.model.problem import Problem, ValidationError
from bomber.pack.documents.things import Thing
from bomber.studio.dealt_things import added_by_the_seed
from bomber.studio.reader import LevelReading
from bomber.workshop.check import CheckResult


class DealResult(NamedTuple):
    """A level as read, planned and dealt. Whatever an error kept from being made is None."""

    reading: LevelReading
    plan: Plan | None
    level: Level | None
    artwork: Artwork | None
    problems: Sequence[Problem]
    added_by_the_seed: Mapping[Cell, tuple[Thing, ...]] = {}


def read_standalone_map(check: Callable[[], CheckResult]) -> LevelReading:
    """Reads a map that no level uses. `check` checks it as the only level of a pack."""
    checked, problems = check()
    if not checked:
        return LevelReading(spec=None, pack=None, problems=problems)
    return LevelReading(checked.pack.levels[0], checked.pack, problems)


def deal_from(reading: LevelReading, seed: int) -> DealResult:
    if (spec := reading.spec) is None:
        return DealResult(reading, plan=None, level=None, artwork=None, problems=reading.problems)
    try:
        planned = plan(spec)
    except ValidationError as error:
        artwork = spec.template.artwork.styled(spec.world.style)
        return DealResult(
            reading, plan=None, level=None, artwork=artwork, problems=[*reading.problems, *error.problems]
        )
    level = deal(planned, seed)
    added = added_by_the_seed(level, spec.template)
    return DealResult(reading, planned, level, artwork_of(planned, seed), reading.problems, added)
