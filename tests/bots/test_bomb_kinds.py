import pytest

from bomber.bots import Bot
from bomber.bots.planner import PATIENCE_TICKS
from bomber.sim.state.command import IDLE
from bomber.sim.state.events import Cue, CueEvent, PlayerDied
from tests.bots.test_enemy_attacks import played
from tests.support.bomb_kinds import armed, cells_of
from tests.support.scenes import BOMB, FUSE


@pytest.fixture
def expert(built_in):
    return built_in.pack.skills["expert"]


@pytest.mark.parametrize(
    ("kind", "picture"),
    [
        ("lightning", "...1XXs .X.XXXX ...XXXX"),
        ("frost", "...1wXX .X.XsXX ...XXXX"),
        ("cluster", "...1wXX .X.XsXX ...XXXX"),
        ("vortex", "...1wXX .X.XsXX ...XXXX"),
        ("sticky", "...1wXX .X.XsXX ...XXXX"),
    ],
)
def test_a_bot_defeats_an_enemy_that_no_flame_could_reach(expert, kind, picture):
    scene = played(armed(picture, kind, w="water"), expert)
    assert (scene.game.enemies, scene.is_down) == ([], False)


def test_a_bot_runs_into_the_enemies_that_it_has_frozen(expert):
    scene = played(armed("...1..z .X.XXXX ...XXXX", "frost"), expert)
    assert (cells_of(scene, "SHATTERED"), scene.is_down) == ([(6, 0)], False)


@pytest.mark.parametrize("kind", ["frost", "vortex"])
def test_a_bot_walks_up_to_an_enemy_that_cannot_be_held_and_bombs_it(expert, kind):
    scene = played(armed("..1....s .X.X.XXX .....XXX", kind, range_cells=2), expert)
    assert (scene.game.enemies, len(scene.cues("BOMB_WENT_OFF"))) == ([], 1)


def test_a_bot_bowls_at_an_enemy_long_before_a_fuse_would_burn_down(expert):
    scene = played(armed("..1.....s .X.XXXXXX ...XXXXXX", "rolling"), expert, most_ticks=FUSE - 30)
    assert (scene.game.enemies, scene.is_down) == ([], False)


def test_a_bot_bowls_no_bomb_down_its_own_way_out(expert):
    scene = armed(
        "1...#..#. .X#X.X.X# .#...#... .X.X#X.X. ..#...#.E", "rolling", holding=["bomb", "bomb"], range_cells=2
    )
    bot = Bot(scene.game.setup, 0, expert)
    while not (scene.game.outcome or scene.is_down):
        scene.run(1, bot(scene.game))
    assert scene.cues("BOMB_LAID")
    assert (scene.cues("BOMB_KICKED"), scene.is_down) == ([], False)


@pytest.mark.parametrize(
    ("kind", "traits"),
    [("vortex", {}), ("cluster", {}), ("lightning", {}), ("sticky", {}), ("plain", {"ember_ticks": 300})],
)
def test_a_bot_keeps_out_of_a_rivals_sparks(expert, kind, traits):
    scene = armed("2...... .1..... ....... .......", kind, traits, teams=(0, 1), rules={"fuse_ticks": 90})
    scene.rival.bomb_supply_left = 0
    scene.player.safe_until, bot = 10**6, Bot(scene.game.setup, 1, expert)
    for tick in range(600):
        scene.run(1, BOMB if tick % 150 == 0 else IDLE, bot(scene.game))
    assert cells_of(scene, "WENT_OFF") or cells_of(scene, "CLUNG")
    assert not scene.of(PlayerDied)


def test_a_bot_whose_bombs_achieve_nothing_holds_its_fire_for_a_while(expert):
    scene = armed("..1....s .X.X.XXX .....XXX", range_cells=2)
    scene.enemy.safe_until = 10**6
    played(scene, expert, most_ticks=5 * PATIENCE_TICKS)
    periods = {event.tick // PATIENCE_TICKS for event in scene.of(CueEvent) if event.cue is Cue.BOMB_LAID}
    assert periods == {0, 1, 2, 4}


def test_a_bot_that_gets_nowhere_lays_a_bomb_that_it_can_only_just_outrun(expert):
    scene = played(armed("s#1......... XXXXXXXXXXXX", range_cells=7), expert, most_ticks=5 * PATIENCE_TICKS)
    laid_at = next(event.tick for event in scene.of(CueEvent) if event.cue is Cue.BOMB_LAID)
    assert (laid_at // PATIENCE_TICKS, scene.is_down, scene.game.terrain.bricks) == (4, False, frozenset())
