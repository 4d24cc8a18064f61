"""The built-in pack, read once for all the tests."""

from functools import cache, cached_property

from bomber.generate import plan
from bomber.model.problem import Report
from bomber.pack import BUILT_IN
from bomber.pack.reading import read_pack


class BuiltInPack:
    """The built-in pack with its maps read. Levels are planned only if a test asks, and no solution is played."""

    def __init__(self):
        self.pack, _specs = read_pack(BUILT_IN, report := Report())
        report.raise_on_errors()

    plans = cached_property(lambda self: list(map(plan, self.pack.levels)))
    arena_plans = cached_property(lambda self: list(map(plan, self.pack.arenas)))
    stage_plans = cached_property(lambda self: list(map(plan, self.pack.endless.stages)))


built_in_pack = cache(BuiltInPack)  # mutmut forks a session for each mutant, and they share this too.
