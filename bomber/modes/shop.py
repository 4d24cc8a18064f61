"""The endless mode's shops. A shop's stock follows from the run's seed, and it has one of each ware."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from bomber.model.campaign import Upgrade
from bomber.model.modifier import Modifier
from bomber.model.pack import Pack
from bomber.model.rng import Rng
from bomber.modes import upgrades
from bomber.sim.campaign.run import Run


class Supply(Enum):
    """What a shop sells besides upgrades."""

    LIFE = auto()
    REROLL = auto()


class Ware(NamedTuple):
    shelf_index: int  # Its place in the shop, by which a run remembers that it is sold.
    goods: Upgrade | Supply
    price: int


def enter(pack: Pack, run: Run) -> Run:
    """Returns the run inside a shop that has been newly stocked."""
    prices = pack.endless.way_rules.shop
    drawn = upgrades.in_random_order(pack, run, Rng(run.seed, "shop"))
    # A price of 0 keeps that rarity out of the shop.
    stock = [upgrade.name for upgrade in drawn if prices.price_of(upgrade.rarity)][: prices.upgrade_count]
    return replace(run, shop_stock=tuple(stock), shelves_emptied=())


def leave(run: Run) -> Run:
    return replace(run, shop_stock=None, shelves_emptied=())


def wares(pack: Pack, run: Run) -> list[Ware]:
    """What the run's shop shows, sold or not. There is nothing if the run is in no shop."""
    if run.shop_stock is None:
        return []
    prices = pack.endless.way_rules.shop
    # An upgrade that the pack no longer has is None here, so that the other wares keep their places.
    shelves: list[tuple[Upgrade | Supply | None, int]] = [
        (upgrade, prices.price_of(upgrade.rarity) if upgrade else 0)
        for upgrade in map(pack.upgrades.get, run.shop_stock)
    ]
    shelves += (Supply.LIFE, prices.life_price), (Supply.REROLL, prices.reroll_price)
    # In the endless mode, `level_index` is the number of levels cleared, and the prices rise with each.
    price_percent = 100 + prices.growth_percent * run.level_index
    return [
        Ware(shelf, goods, price * price_percent // 100)
        for shelf, (goods, price) in enumerate(shelves)
        if goods and price
    ]


def is_of_use(ware: Ware, pack: Pack, run: Run) -> bool:
    if isinstance(ware.goods, Upgrade):
        return upgrades.is_of_use(ware.goods, pack, run)
    return ware.goods is Supply.REROLL or run.party.lives < pack.rules.max_lives


def can_buy(ware: Ware, pack: Pack, run: Run) -> bool:
    return ware.shelf_index not in run.shelves_emptied and ware.price <= run.purse and is_of_use(ware, pack, run)


def buy(ware: Ware, pack: Pack, run: Run) -> Run:
    run = replace(run, purse=run.purse - ware.price, shelves_emptied=(*run.shelves_emptied, ware.shelf_index))
    if isinstance(ware.goods, Upgrade):
        return upgrades.with_the_upgrade(pack, run, ware.goods)
    if ware.goods is Supply.LIFE:
        return upgrades.with_the_lives_of(Modifier(lives=1), pack, run)
    return replace(run, rerolls_bought=run.rerolls_bought + 1)
