"""Which level of the endless mode comes at which depth."""

from collections.abc import Sequence

from bomber.generate import filling
from bomber.model.pack import LevelSpec, Pack
from bomber.model.rng import Rng


def level_at(pack: Pack, run_seed: str, depth: int) -> LevelSpec:
    """The worlds come in turn, over and over. Each deals its stages in a new order, and then a boss."""
    stages, length = pack.endless.stages, pack.endless.levels_per_world
    if not stages:
        return filling.endless(pack, run_seed, depth)
    worlds = list(dict.fromkeys(stage.world.title for stage in stages))
    visit, position = divmod(depth, length)
    here = [stage for stage in stages if stage.world.title == worlds[visit % len(worlds)]]
    bosses, others = _of_a_sort(here, stages, is_a_boss=True), _of_a_sort(here, stages, is_a_boss=False)
    if bosses and (position == length - 1 or not others):
        return Rng(run_seed, f"boss {depth}").choice(bosses)
    return Rng(run_seed, f"stages {visit}").sample(others, len(others))[position % len(others)]


def _of_a_sort(here: Sequence[LevelSpec], stages: Sequence[LevelSpec], is_a_boss: bool) -> list[LevelSpec]:
    """A world that has none borrows from the rest."""
    own, every = ([stage for stage in each if stage.is_a_boss == is_a_boss] for each in (here, stages))
    return own or every
