"""Whole builds in play."""

import pytest

from bomber.model.party import Party
from bomber.modes.adventure import Adventure
from bomber.modes.seats import Seat
from bomber.replay import first_differing_tick, read_replay
from bomber.replay.state_check import is_reachable_state
from bomber.replay.state_limits import Limits
from bomber.sim import new_game
from bomber.sim.campaign.run import Run
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack

FIELD = "\n".join(["P____________", "_X_X_X_X_X_X_"] + ["_____________", "_X_X_X_X_X_X_"] * 2 + ["____________E"])
LEVEL = {"layout": FIELD, "brickCount": 14, "itemCount": 4, "enemies": {"fireSprite": 4, "jelly": 2}, "timeLimit": 25}
TOOLS = {
    "frost": "pitcher",
    "lightning": "haymaker",
    "cluster": "sapper",
    "sticky": "boarRider",
    "vortex": "hopperRider",
    "rolling": "detonator",
}


@pytest.mark.parametrize(("kind", "tool"), TOOLS.items())
def test_a_game_with_every_upgrade_that_suits_a_kind_can_be_sent_to_a_guest_and_replayed(tmp_path, kind, tool):
    pack = check_pack(write_pack(tmp_path, {"data/levels.plist": plist({"format": 3, "levels": [LEVEL]})})).pack
    build = [f"{kind}Bombs", tool]
    for name, upgrade in pack.upgrades.items():
        if upgrade.weight and not upgrade.group and set(upgrade.required_upgrades) <= set(build):
            build.append(name)
    adventure = Adventure(pack, [Seat(bot_skill=pack.skills["expert"])] * 2, (path := tmp_path / "replay").write_bytes)
    adventure.begin(Run(0, 1, Party(3, items=((), ())), upgrades=tuple(build)))
    limits = Limits(first := new_game(adventure.game.setup))
    while not adventure.attempt.is_over:
        adventure.advance()
        assert not adventure.game.events or is_reachable_state(adventure.game, first, limits)
    assert len(adventure.game.enemies) < len(first.enemies)
    assert first_differing_tick(read_replay(path)) is None
