"""Makes up for what a run can no longer use, if it was saved by an earlier release.

The run gives up the upgrades that its pack no longer offers, and the player picks new ones. There are as many picks as
a new run would have had by that level, or one for every `OLD_UPGRADES_PER_PICK` if that is more. The endless mode
trades one for one. Where levels now start players from a kit, the items that the run loses earn picks too.
"""

from math import ceil

from msgspec.structs import replace

from bomber.model.pack import Pack
from bomber.modes import route, upgrades
from bomber.sim.campaign.run import Run

OLD_UPGRADES_PER_PICK = 3
ITEMS_PER_PICK = 5
MOST_PICKS_FOR_ITEMS = 2
MOST_PICKS = 15


def with_retired_upgrades_traded_in(pack: Pack, run: Run) -> Run:
    kept = tuple(name for name in run.all_upgrades if not pack.upgrades[name].is_retired)
    retired = len(run.all_upgrades) - len(kept)
    loses_its_items = route.spec_at(pack, run).starts_from_the_kit
    if not (retired or loses_its_items):
        return run
    if run.endless_seed is None:
        picks = max(upgrades.picks_so_far(pack, run) - len(kept), ceil(retired / OLD_UPGRADES_PER_PICK))
    else:
        picks = retired + 1 if run.is_owed_an_upgrade else retired
    if loses_its_items:
        picks += min(ceil(max(map(len, run.party.items)) / ITEMS_PER_PICK), MOST_PICKS_FOR_ITEMS)
    if run.is_owed_an_upgrade:
        picks = max(picks, 1)
    run = replace(run, upgrades=kept, lent_upgrades=(), is_owed_an_upgrade=False)
    is_a_hero_alone = run.endless_seed is None and run.party.player_count == 1
    if is_a_hero_alone and pack.heroes[run.party.hero_of(player=0)].upgrade not in kept:
        run = route.as_the_hero(pack, run, run.party.hero_of(player=0))  # This gives the hero's starting upgrade.
    picks_after_the_first = max(0, min(picks, MOST_PICKS) - 1)
    return replace(run, is_owed_an_upgrade=bool(picks), more_picks=picks_after_the_first)
