"""The player's choice of the next level in the endless mode, and the reward for clearing it."""

from msgspec.structs import replace

from bomber.generate.endless import Way, way_at, ways_at
from bomber.model.pack import Pack
from bomber.modes import shop, upgrades
from bomber.sim import Game
from bomber.sim.campaign.run import Run


def on_offer(pack: Pack, run: Run) -> list[Way]:
    """The ways among which the run has still to choose. There are none if it has chosen, or has no choice."""
    if run.endless_seed is None or len(run.ways) > run.level_index or not pack.endless.way_rules.rewards:
        return []
    ways = ways_at(pack, run.endless_seed, run.level_index, run.ways)
    return ways if len(ways) > 1 else []


def choose(run: Run, way_index: int) -> Run:
    """The run with that way chosen for its current level. An earlier level with no choice counts as the first way."""
    # `run.ways` gets one index for each level so far, padded with zeros.
    earlier = (*run.ways, *[0] * run.level_index)[: run.level_index]
    return replace(run, ways=(*earlier, way_index))


def taken_by(pack: Pack, run: Run) -> Way | None:
    """The way that leads to the run's level, or None in the campaign."""
    return None if run.endless_seed is None else way_at(pack, run.endless_seed, run.level_index, run.ways)


def earnings(pack: Pack, run: Run, game: Game) -> int:
    """What clearing the run's level in this game adds to its purse."""
    way_rules, way = pack.endless.way_rules, taken_by(pack, run)
    if not (way and way.reward):
        return 0
    lost_a_life_in_an_earlier_attempt = run.has_lost_a_life
    for_no_life_lost = 0 if game.deaths or lost_a_life_in_an_earlier_attempt else way_rules.unhurt_pay
    return way_rules.level_pay + for_no_life_lost + way.reward.pay + game.collected_items.count(way_rules.currency)


def rewarded(pack: Pack, run: Run, game: Game, following: Run) -> Run:
    """The run that follows a cleared level, with the reward of the way that `run` took to it."""
    if not ((way := taken_by(pack, run)) and (reward := way.reward)):
        return following
    # `more_picks` counts the picks that are owed after the first.
    picks = reward.pick_count + 1 if following.is_owed_an_upgrade else reward.pick_count
    following = replace(
        upgrades.with_the_lives_of(reward.modifier, pack, following),
        purse=run.purse + earnings(pack, run, game),
        is_owed_an_upgrade=bool(picks),
        more_picks=max(0, picks - 1),
    )
    return shop.enter(pack, following) if reward.opens_a_shop else following
