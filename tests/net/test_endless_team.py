"""A team's endless run over the network."""

from bomber.modes import route, shop, ways
from bomber.modes.adventure import Adventure
from bomber.modes.lobby_state import GameType
from bomber.workshop.check import check_pack
from tests.support.network import seated, started
from tests.support.packs import plist, write_pack
from tools.network.conditions import PERFECT_LINK
from tools.network.simulation import Simulation


def test_a_guest_gets_the_way_and_the_wares_that_the_host_chose(tmp_path):
    level = {"layout": "\n".join(["P_______E", *["_" * 9] * 4]), "brickCount": "2-6"}
    rewards = [{"title": title, "picture": "pictures/items/gem.png", "shop": True, "pay": 50} for title in "ABC"]
    endless = {"stages": [level | {"name": name} for name in "VWXYZ"], "rewards": rewards}
    files = {"data/levels.plist": plist({"format": 3, "levels": [level], "endless": endless})}
    simulation = Simulation(pack := check_pack(write_pack(tmp_path, files)).pack)
    _, guest = seated(simulation, PERFECT_LINK)
    simulation.host_session.lobby_state.game_type = GameType.ENDLESS
    simulation.host_session.play(adventure := Adventure(pack, tuple(simulation.host_session.lobby_state.seats)))
    adventure.begin_endless("TEAM")
    started(simulation)
    adventure.break_off()
    run = ways.rewarded(pack, adventure.run, adventure.game, adventure.run.past_the_level())
    run = ways.choose(shop.buy(shop.wares(pack, run)[0], pack, run), 2)
    adventure.begin(run)
    started(simulation)
    simulation.run(1)
    assert guest.session.shared_game.game.setup == adventure.game.setup
    assert adventure.game.rules.bomb_kind == pack.upgrades[run.upgrades[0]].modifier.bomb_kind
    assert adventure.spec.name == route.spec_at(pack, run).name != route.spec_at(pack, ways.choose(run, 0)).name
