"""The upgrades that a run is offered between two levels, and what taking one, rerolling or skipping does.

A *lent* upgrade makes up for one that a run missed by starting late or by a warp.
"""

from itertools import accumulate

from msgspec.structs import replace

from bomber.model.campaign import Upgrade
from bomber.model.kinds import Ability
from bomber.model.modifier import Modifier
from bomber.model.pack import Pack
from bomber.model.rng import Rng
from bomber.sim.campaign.run import Run

OFFERED = 3


def offer(pack: Pack, run: Run) -> list[Upgrade]:
    """Returns the upgrades to choose from. They follow from the run's seed, so quitting doesn't change them.

    A reroll brings none of the upgrades that it replaces, unless there are too few others.
    """
    if not run.is_owed_an_upgrade:
        return []
    pool = _pool(pack, run)
    # `more_picks` is how many offers are owed after this one.
    rng = Rng(run.seed, f"upgrades, with {run.more_picks} to come" if run.more_picks else "upgrades")
    offered: list[Upgrade] = []
    for _ in range(1 + run.rerolls_of_this_offer):
        candidates, replaced = [upgrade for upgrade in pool if upgrade not in offered], offered
        offered = []
        while candidates and len(offered) < OFFERED:
            offered.append(_drawn(candidates, rng))
            candidates.remove(offered[-1])
        offered += replaced[: OFFERED - len(offered)]
    return offered


def rerolls_left(pack: Pack, run: Run) -> int:
    gained = run.skips * pack.offer_rules.rerolls_for_a_skip + run.rerolls_bought
    return max(0, pack.offer_rules.rerolls + gained - run.rerolls_used)


def can_reroll(pack: Pack, run: Run) -> bool:
    return bool(rerolls_left(pack, run)) and len(_pool(pack, run)) > OFFERED


def reroll(run: Run) -> Run:
    return replace(run, rerolls_used=run.rerolls_used + 1, rerolls_of_this_offer=run.rerolls_of_this_offer + 1)


def take(pack: Pack, run: Run, upgrade: Upgrade) -> Run:
    return with_the_upgrade(pack, _past_the_offer(run), upgrade)


def with_the_upgrade(pack: Pack, run: Run, upgrade: Upgrade) -> Run:
    return with_the_lives_of(upgrade.modifier, pack, replace(run, upgrades=(*run.upgrades, upgrade.name)))


def skip(pack: Pack, run: Run) -> Run:
    """Turns the offer down, for lives and rerolls."""
    skipped = replace(_past_the_offer(run), skips=run.skips + 1)
    return with_the_lives_of(Modifier(lives=pack.offer_rules.lives_for_a_skip), pack, skipped)


def _past_the_offer(run: Run) -> Run:
    more_picks = run.more_picks
    return replace(run, is_owed_an_upgrade=bool(more_picks), more_picks=max(0, more_picks - 1), rerolls_of_this_offer=0)


def picks_so_far(pack: Pack, run: Run) -> int:
    """How many offers the campaign's main path makes before the run's place."""
    passed = pack.levels[: run.main_path_index] if run.endless_seed is None else ()
    return sum(spec.offers_an_upgrade and not (spec.is_a_bonus or spec.is_secret) for spec in passed)


def with_lent_upgrades(pack: Pack, run: Run) -> Run:
    """Returns the run with one upgrade lent for each that it missed by starting late.

    No lent upgrade has a drawback or changes the lives.
    """
    rng = Rng(run.seed, "loans")
    still_to_choose = 1 + run.more_picks if run.is_owed_an_upgrade else 0
    # A lone hero's starting upgrade and a daily run's modifiers are held as upgrades, but were not picked.
    has_the_heros_own = (
        run.party.player_count == 1 and pack.heroes[run.party.hero_of(player=0)].upgrade in run.upgrades[:1]
    )
    daily_modifier_count = sum(1 for name in run.lent_upgrades if pack.upgrades[name].is_a_daily_modifier)
    not_picked = daily_modifier_count + 1 if has_the_heros_own else daily_modifier_count
    picks_made = len(run.all_upgrades) - not_picked + run.skips
    for _ in range(picks_so_far(pack, run) - picks_made - still_to_choose):
        if not (pool := [upgrade for upgrade in _pool(pack, run) if not (upgrade.drawback or upgrade.modifier.lives)]):
            break
        run = replace(run, lent_upgrades=(*run.lent_upgrades, _drawn(pool, rng).name))
    return run


def with_the_lives_of(modifier: Modifier, pack: Pack, run: Run) -> Run:
    """Returns the run with the modifier's lives added. It keeps at least one, and gains none beyond the maximum."""
    lives = max(1, min(run.party.lives + modifier.lives, max(run.party.lives, pack.rules.max_lives)))
    return replace(run, party=replace(run.party, lives=lives))


def combination_partner_of(upgrade: Upgrade, pack: Pack, run: Run) -> Upgrade | None:
    """Another upgrade with which this one would open a combination: one that the run has, or else could still get."""
    held = [pack.upgrades[name] for name in run.all_upgrades]
    partners = [
        pack.upgrades[name]
        for combination in pack.upgrades.values()
        if combination.weight and upgrade.name in combination.required_upgrades and combination not in held
        for name in combination.required_upgrades
        if name != upgrade.name
    ]
    within_reach = (each for each in partners if each.weight and not any(map(each.conflicts_with, held)))
    return next((each for each in partners if each in held), None) or next(within_reach, None)


def in_random_order(pack: Pack, run: Run, rng: Rng) -> list[Upgrade]:
    """Returns the upgrades that could be offered, drawn one after another as an offer's are."""
    pool, drawn = _pool(pack, run), []
    while pool:
        drawn.append(_drawn(pool, rng))
        pool.remove(drawn[-1])
    return drawn


def _pool(pack: Pack, run: Run) -> list[Upgrade]:
    """Returns the upgrades that could be offered, sorted by name so that a plist's key order never matters."""
    pool = [upgrade for upgrade in pack.upgrades.values() if is_of_use(upgrade, pack, run)]
    # Until a run has an upgrade that `is_offered_first`, or has skipped an offer, only such upgrades are offered.
    if not (run.skips or any(pack.upgrades[name].is_offered_first for name in run.all_upgrades)):
        pool = [upgrade for upgrade in pool if upgrade.is_offered_first] or pool
    return sorted(pool, key=lambda upgrade: upgrade.name.casefold())


def _drawn(pool: list[Upgrade], rng: Rng) -> Upgrade:
    """Draws one upgrade. Its chance depends on both its weight and its rarity."""
    return rng.weighted(pool, list(accumulate(upgrade.offer_weight for upgrade in pool)))


def is_of_use(upgrade: Upgrade, pack: Pack, run: Run) -> bool:
    """Whether the upgrade suits the run's others, and would do it any good.

    It wouldn't if it only gives items that everyone holds, if its lives don't fit, or if it costs the last life.
    """
    modifier, party, taken = upgrade.modifier, run.party, run.all_upgrades
    if (
        not upgrade.weight
        or taken.count(upgrade.name) >= upgrade.max_per_run
        or not set(upgrade.required_upgrades) <= set(taken)
    ):
        return False
    if any(upgrade.conflicts_with(pack.upgrades[name]) for name in set(taken)):
        return False
    items = _items_brought(pack, run)
    gives_only_held_items = (
        modifier.kit
        and not upgrade.perks
        and all(held.count(name) >= count for held in items for name, count in modifier.kit.items())
    )
    remotes = {name for name, item in pack.rules.items.items() if Ability.REMOTE in item.abilities}
    # A change to the fuse is of no use if every player has a remote control.
    changes_a_fuse_that_nobody_has = modifier.rules.get("fuse_ticks") and all(map(remotes.intersection, items))
    lives_allow = party.lives + modifier.lives >= 1 and (modifier.lives <= 0 or party.lives < pack.rules.max_lives)
    return lives_allow and not (gives_only_held_items or changes_a_fuse_that_nobody_has)


def _items_brought(pack: Pack, run: Run) -> tuple[tuple[str, ...], ...]:
    """The items that each player takes into the next level. There are none if every level has fixed starting items."""
    one_empty_handed_player = ((),)
    return one_empty_handed_player if pack.starts_every_level_from_its_kit else run.party.items
