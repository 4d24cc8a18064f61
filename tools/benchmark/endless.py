"""How deep the expert gets in the endless mode with the strongest build of each kind of bomb.

It has that build and the most lives from the first level, and takes a life whenever a reward or a shop offers one.
"""

from multiprocessing import Pool

from msgspec.structs import replace

from bomber.model.pack import Pack
from bomber.model.party import Party
from bomber.modes import shop, ways
from bomber.modes.adventure import Adventure
from bomber.modes.seats import Seat
from bomber.sim.campaign.run import Run
from bomber.workshop.playtesting.bot_run import ENDLESS_LEVEL_LIMIT
from tools.benchmark.playing import built_in_pack

SEEDS = "ONE", "TWO", "THREE"
# Every kind of bomb gets these too. With them come all the combinations that shield the hero or hit through walls.
STRONGEST = (
    "satchel", "powderHorn", "wingedBoots", "stomp", "shrapnel", "earthquake", "chainReaction", "bloodRush",
    "spikedShield", "rampage", "scavenger", "sugarRush", "feast",
)  # fmt: skip


def run() -> None:
    with Pool() as pool:
        for bomb_upgrade in (each for each in built_in_pack().upgrades.values() if each.modifier.bomb_kind):
            depths = pool.starmap(levels_cleared, [(bomb_upgrade.name, seed) for seed in SEEDS], chunksize=1)
            print(
                f"  {bomb_upgrade.title:16}clears {sorted(depths)} levels, of at most {ENDLESS_LEVEL_LIMIT}",
                flush=True,
            )


def levels_cleared(bomb_upgrade_name: str, seed: str) -> int:
    pack = built_in_pack()
    # These are the upgrades that need this kind of bomb, with all else that they need.
    its_own = (
        name
        for each in pack.upgrades.values()
        if bomb_upgrade_name in each.required_upgrades
        for name in (*each.required_upgrades, each.name)
    )
    build = tuple(dict.fromkeys([bomb_upgrade_name, *its_own, *STRONGEST]))
    run = replace(Run.endless(seed, Party(lives=pack.rules.max_lives)), upgrades=build)
    adventure = Adventure(pack, [Seat(bot_skill=pack.skills["expert"])])
    while run.level_index < ENDLESS_LEVEL_LIMIT:
        adventure.begin(run)
        while not adventure.attempt.is_over:
            adventure.advance()
        if (next_run := adventure.next_run) is None:
            break
        run = _with_the_most_lives(pack, next_run)
    return run.level_index


def _with_the_most_lives(pack: Pack, run: Run) -> Run:
    for ware in shop.wares(pack, run):
        if ware.goods is shop.Supply.LIFE and shop.can_buy(ware, pack, run):
            run = shop.buy(ware, pack, run)
    rewards = [way.reward for way in ways.on_offer(pack, run) if way.reward]
    # The best reward gives the most lives. Ties go to one with a shop, and then to one with no danger.
    worth = [(reward.modifier.lives, reward.opens_a_shop, not reward.danger) for reward in rewards]
    return ways.choose(run, worth.index(max(worth))) if worth else run
