"""The upgrades that a run is offered between two levels, and what taking one does.

A *lent* upgrade makes up for one that a run missed by starting late or by a warp. An upgrade's *price* is its drawback.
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
    """Returns the upgrades to choose from. They follow from the run's seed, so quitting doesn't change them."""
    pool = _pool(pack, run)
    rng = Rng(run.seed, "upgrades")
    offered: list[Upgrade] = []
    while run.is_owed_an_upgrade and pool and len(offered) < OFFERED:
        offered.append(_drawn(pool, rng))
        pool.remove(offered[-1])
    return offered


def with_lent_upgrades(pack: Pack, run: Run) -> Run:
    """Returns the run with one upgrade lent for each that it missed by starting late.

    No lent upgrade has a price or changes the lives.
    """
    passed = pack.levels[: run.place] if run.endless_seed is None else ()
    rng = Rng(run.seed, "loans")
    due = sum(spec.offers_an_upgrade and not (spec.is_a_bonus or spec.is_secret) for spec in passed)
    if run.is_owed_an_upgrade:
        due -= 1  # The player is about to choose that one.
    for _ in range(due - len(run.all_upgrades)):
        if pool := [upgrade for upgrade in _pool(pack, run) if not (upgrade.price or upgrade.modifier.lives)]:
            run = replace(run, lent_upgrades=(*run.lent_upgrades, _drawn(pool, rng).name))
    return run


def take(pack: Pack, run: Run, upgrade: Upgrade) -> Run:
    taken = replace(run, upgrades=(*run.upgrades, upgrade.name), is_owed_an_upgrade=False)
    return with_the_lives_of(upgrade.modifier, pack, taken)


def with_the_lives_of(modifier: Modifier, pack: Pack, run: Run) -> Run:
    """Returns the run with the modifier's lives added. It keeps at least one, and gains none beyond the maximum."""
    lives = max(1, min(run.party.lives + modifier.lives, max(run.party.lives, pack.rules.max_lives)))
    return replace(run, party=replace(run.party, lives=lives))


def _pool(pack: Pack, run: Run) -> list[Upgrade]:
    """Returns the upgrades that could be offered, sorted by name so that a plist's key order never matters."""
    pool = (upgrade for upgrade in pack.upgrades.values() if _is_of_use(upgrade, pack, run))
    return sorted(pool, key=lambda upgrade: upgrade.name.casefold())


def _drawn(pool: list[Upgrade], rng: Rng) -> Upgrade:
    return rng.weighted(pool, list(accumulate(upgrade.weight for upgrade in pool)))


def _is_of_use(upgrade: Upgrade, pack: Pack, run: Run) -> bool:
    """Whether the upgrade is worth offering to this run.

    It is not if everyone holds its items already, if its lives wouldn't fit, or if it would cost the last life.
    """
    modifier, party = upgrade.modifier, run.party
    is_held = modifier.kit and all(
        held.count(name) >= count for held in party.items for name, count in modifier.kit.items()
    )
    lives_allow = party.lives + modifier.lives >= 1 and (modifier.lives <= 0 or party.lives < pack.rules.max_lives)
    is_on_offer = bool(upgrade.weight) and run.all_upgrades.count(upgrade.name) < upgrade.most
    return is_on_offer and lives_allow and not is_held and not _changes_a_fuse_that_nobody_has(modifier, pack, run)


def _changes_a_fuse_that_nobody_has(modifier: Modifier, pack: Pack, run: Run) -> bool:
    """Whether the modifier changes the fuse while every player has remote bombs, which have no fuse."""
    remotes = {name for name, item in pack.rules.items.items() if Ability.REMOTE in item.abilities}
    return bool(modifier.rules.get("fuse_ticks")) and all(remotes.intersection(held) for held in run.party.items)
