"""Which levels of the endless mode are on offer at which depth.

The *depth* is the number of levels cleared so far. A run's *choices* are the index of the way that it took at each
depth. Where it has none, it took the first.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from bomber.generate import filling
from bomber.model.endless import Reward
from bomber.model.pack import LevelSpec, Pack
from bomber.model.rng import Rng


class Way(NamedTuple):
    spec: LevelSpec
    reward: Reward | None = None


def way_at(pack: Pack, run_seed: str, depth: int, choices: Sequence[int] = ()) -> Way:
    """The way that a run with these choices takes after `depth` cleared levels."""
    ways = ways_at(pack, run_seed, depth, choices)
    return ways[_choice_at(depth, choices, len(ways))]


def ways_at(pack: Pack, run_seed: str, depth: int, choices: Sequence[int] = ()) -> list[Way]:
    """The ways that a run can choose from after `depth` cleared levels.

    The worlds take turns, over and over. Each turn plays a world's stages in a new order, and ends with a boss.
    """
    stages, levels_per_world = pack.endless.stages, pack.endless.levels_per_world
    if not stages:
        # A pack with no stages gets levels that are made up on its campaign's maps.
        return [Way(filling.endless_level(pack, run_seed, depth))]
    worlds = pack.endless.worlds
    world_turn, position = divmod(depth, levels_per_world)
    world_stages = [stage for stage in stages if stage.world.title == worlds[world_turn % len(worlds)]]
    bosses, others = (
        _stages_of_type(world_stages, stages, is_a_boss=True),
        _stages_of_type(world_stages, stages, is_a_boss=False),
    )
    if bosses and (position == levels_per_world - 1 or not others):
        rng = Rng(run_seed, f"boss {depth}")
        if rewards := _rewards_at(pack, run_seed, depth, is_for_a_boss=True):
            return _paired(rng.sample(bosses, len(bosses)), rewards)
        return [Way(rng.choice(bosses))]
    order = Rng(run_seed, f"stages {world_turn}").sample(others, len(others))
    # With no rewards there is nothing to choose between, so the stages come one after another.
    if not _rewards_at(pack, run_seed, depth, is_for_a_boss=False):
        return [Way(order[position % len(order)])]
    waiting: list[LevelSpec] = []
    for earlier in range(depth - position, depth):
        # The stage that was played leaves the queue, and those that were passed over go to its back.
        waiting, way_count = waiting or order, len(_rewards_at(pack, run_seed, earlier, is_for_a_boss=False))
        played = _choice_at(earlier, choices, way_count) % len(waiting)
        waiting = waiting[way_count:] + waiting[:played] + waiting[played + 1 : way_count]
    return _paired(waiting or order, _rewards_at(pack, run_seed, depth, is_for_a_boss=False))


def _choice_at(depth: int, choices: Sequence[int], way_count: int) -> int:
    """The index of the way taken at a depth. It wraps round, in case the pack has lost ways since a save."""
    return choices[depth] % way_count if depth < len(choices) else 0


def _paired(stages: Sequence[LevelSpec], rewards: Sequence[Reward]) -> list[Way]:
    return [Way(stages[index % len(stages)], reward) for index, reward in enumerate(rewards)]


def _rewards_at(pack: Pack, run_seed: str, depth: int, is_for_a_boss: bool) -> list[Reward]:
    """The rewards on offer, each a different one. Depth 0 has only one, so a run starts without a choice."""
    way_rules, levels_per_world = pack.endless.way_rules, pack.endless.levels_per_world
    suited = [reward for reward in way_rules.rewards if reward.is_for_a_boss == is_for_a_boss] or list(
        way_rules.rewards
    )
    if not depth:
        return suited[:1]
    is_before_a_boss = depth % levels_per_world == levels_per_world - 2
    offered = [reward for reward in suited if reward.comes_before_a_boss and is_before_a_boss][: way_rules.way_count]
    rng = Rng(run_seed, f"rewards {depth}")
    while len(offered) < way_rules.way_count and (
        rest := [each for each in suited if each.weight and each not in offered]
    ):
        offered.append(rng.weighted(rest, list(accumulate(reward.weight for reward in rest))))
    return rng.sample(offered, len(offered)) or suited[:1]  # Nothing is drawn if every weight is 0.


def _stages_of_type(world_stages: Sequence[LevelSpec], stages: Sequence[LevelSpec], is_a_boss: bool) -> list[LevelSpec]:
    """The boss stages, or the ordinary ones, of the current world. A world that has none borrows from all worlds."""
    in_this_world, in_any_world = (
        [stage for stage in pool if stage.is_a_boss == is_a_boss] for pool in (world_stages, stages)
    )
    return in_this_world or in_any_world
