"""Which level of the endless mode comes at which depth."""

from collections.abc import Sequence

from bomber.generate import filling
from bomber.model.pack import LevelSpec, Pack
from bomber.model.rng import Rng


def level_at(pack: Pack, run_seed: str, depth: int) -> LevelSpec:
    """The level that follows `depth` cleared ones.

    The worlds take turns, over and over. Each turn plays a world's stages in a new order, and ends with a boss.
    """
    stages, levels_per_world = pack.endless.stages, pack.endless.levels_per_world
    if not stages:
        # A pack with no stages gets levels that are made up on its campaign's maps.
        return filling.endless(pack, run_seed, depth)
    worlds = list(dict.fromkeys(stage.world.title for stage in stages))
    world_turn, position = divmod(depth, levels_per_world)
    world_stages = [stage for stage in stages if stage.world.title == worlds[world_turn % len(worlds)]]
    bosses, others = (
        _stages_of_type(world_stages, stages, is_a_boss=True),
        _stages_of_type(world_stages, stages, is_a_boss=False),
    )
    if bosses and (position == levels_per_world - 1 or not others):
        return Rng(run_seed, f"boss {depth}").choice(bosses)
    return Rng(run_seed, f"stages {world_turn}").sample(others, len(others))[position % len(others)]


def _stages_of_type(world_stages: Sequence[LevelSpec], stages: Sequence[LevelSpec], is_a_boss: bool) -> list[LevelSpec]:
    """The boss stages, or the ordinary ones, of the current world. A world that has none borrows from all worlds."""
    in_this_world, in_any_world = (
        [stage for stage in pool if stage.is_a_boss == is_a_boss] for pool in (world_stages, stages)
    )
    return in_this_world or in_any_world
