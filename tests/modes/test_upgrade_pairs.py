"""No upgrade silently cancels another."""

import pytest

from bomber.model.party import Party
from bomber.modes import route, upgrades
from bomber.sim.campaign.run import Run
from bomber.workshop.check import check_pack
from tests.support.packs import write_pack


@pytest.mark.parametrize(
    ("prices", "gain", "rule"),
    [
        (("remote",), "deepPockets", "bombs"),
        (("featherweight", "hairTrigger", "bombWalker"), "finePowder", "range_cells"),
    ],
)
def test_a_price_that_ran_into_a_limit_doesnt_swallow_a_later_gain(built_in, prices, gain, rule):
    def value_with(*names):
        return getattr(route.plan_at(built_in.pack, Run(0, 1, Party(3), upgrades=names)).spec.rules, rule)

    assert (value_with(*prices), value_with(*prices, gain)) == (1, 2)


@pytest.mark.parametrize(("items", "is_offered"), [((("remote",),), False), ((("remote",), ()), True)])
def test_a_shorter_fuse_is_offered_only_while_somebody_has_a_fuse(tmp_path, items, is_offered):
    pack = check_pack(write_pack(tmp_path)).pack
    runs = (Run(0, seed, Party(3, items=items), is_owed_an_upgrade=True) for seed in range(100))
    offered = {upgrade.name for run in runs for upgrade in upgrades.offer(pack, run)}
    assert bool(offered & {"quickMatch", "hairTrigger"}) is is_offered
