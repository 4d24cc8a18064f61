"""The expert has a use for each item and contest."""

from dataclasses import replace

import pytest
from msgspec import structs

from bomber.bots import Bot
from bomber.model.goal import Ending
from bomber.model.grid import DOWN, RIGHT
from bomber.sim import Command
from bomber.sim.battle.contests import points, winning_team
from bomber.sim.board.flames import light
from bomber.sim.bombs.throwing import launch
from bomber.sim.players import curses
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, Crown, middle_of
from bomber.sim.state.events import PlayerDied
from bomber.workshop.playtesting.bot_trial import BotTrial
from tests.support.scenes import BOMB, FLAME, Scene

ARMED = ["bomb", "range"]


@pytest.fixture
def expert(built_in):
    return built_in.pack.skills["expert"]


def duel(picture, holding=(), **options):
    return Scene(picture, [*ARMED, *holding], teams=(0, 1), **options)


def play(scene, skill, seconds=20, until=lambda: False):
    bot = Bot(scene.game.setup, 0, skill)
    for _ in range(seconds * 60):
        if not (scene.game.outcome or until()):
            scene.run(1, bot(scene.game))
    return scene


def test_with_a_glove_a_bot_throws_over_a_wall_that_is_far_to_go_round(expert):
    scene = play(duel("1X.2.. ..XXX. .X.... ...XXX", ["glove"]), expert, 6)
    assert (scene.cues("BOMB_THROWN")[0], winning_team(scene.game)) in [((3, 0), 0), ((4, 0), 0)]


def test_a_bot_lays_a_line_that_leaves_no_way_out(expert):
    scene = play(duel(".1.....2 .XXXXXXX ...XXXXX", ["line", "bomb", "bomb", "bomb"]), expert, 4)
    assert (len(scene.cues("LINE_LAID")), winning_team(scene.game)) == (4, 0)


@pytest.mark.parametrize(
    ("item", "cue"), [("punch", "BOMB_PUNCHED"), ("glove", "BOMB_LIFTED"), ("hopper", "MOUNT_LEAPT")]
)
def test_a_bot_breaks_out_of_a_dead_end(expert, item, cue):
    scene = duel("12........ XX.XXXXXXX XX........", [item]).run(1, Command(), BOMB)
    scene.rival.put_on((9, 2))
    play(scene, expert, 4)
    assert (bool(scene.cues(cue)), scene.is_down, scene.cues("MOUNT_LOST")) == (True, False, [])


def test_a_bot_dashes_down_a_long_lane(expert):
    assert play(duel("1.............. XXXXXXXXXXXXXX. ..............2", ["boar"]), expert, 2).cues("MOUNT_DASHED")


def test_a_bot_sets_a_mine_near_a_rival(expert):
    assert play(duel("1....2 .X.X.X ......", ["mine"]), expert, 3).cues("MINE_SET")


@pytest.mark.parametrize(("cunning", "is_tripped"), [(1, False), (0, True)])
def test_a_bot_goes_round_a_mine_that_it_has_noticed(expert, cunning, is_tripped):
    scene = duel("1.2........ .X.X.X.X.X. ...........", ["mine"]).run(1, Command(), Command(action=True)).run(60)
    scene.rival.put_on((10, 0))
    play(scene, replace(expert, tactics_chance=cunning), 2)
    assert bool(scene.cues("MINE_TRIPPED")) is is_tripped


def test_a_bot_goes_round_a_curse(expert):
    assert not play(duel("1.c........2 .X.XXXXXXX.. ............", c="muddle"), expert, 4).player.curse


@pytest.mark.parametrize("curse", ["muddle", "damp", "leadFeet"])
def test_a_bot_hands_a_curse_on(expert, curse):
    scene = duel("1....... .X.X.X.X ......2.")
    curses.catch(scene.game, scene.player, curse)
    assert play(scene, replace(expert, tactics_chance=0), 9, lambda: scene.rival.curse).rival.curse


def test_a_bot_comes_back_from_the_rim(expert):
    scene = Scene("1.......... ......2.... ..........3", teams=(0, 1, 2), has_rim=True).bomb().until_blast()
    assert not play(scene, expert, 10, lambda: not scene.is_down).is_down
    assert scene.of(PlayerDied)[-1].rival == 0


def test_a_bot_digs_out_the_crown_and_keeps_it(expert):
    assert winning_team(play(duel("1.......2 .X.X#X.X. .........", contest=Ending.CROWN), expert, 40).game) == 0


def test_a_bot_paints_most_of_the_floor(expert):
    scene = duel("1........ .X.X.X.X. ........2", contest=Ending.PAINT, seconds=20)
    assert points(play(scene, expert).game)[0] > 15


def test_a_bot_doesnt_kick_away_the_line_that_it_lays(expert):
    scene = play(duel(".1.....2 .XXXXXXX ...XXXXX", ["line", "kick", "bomb"]), expert, 1)
    assert (bool(scene.cues("LINE_LAID")), scene.cues("BOMB_KICKED")) == (True, [])


def test_a_bot_would_rather_be_dazed_than_step_into_a_flame(expert):
    scene = duel(".1..2 .XXXX .....")
    for cell in ((0, 0), (2, 0)):
        light(scene.game, [cell], RIGHT, culprit=1)
    scene.game.bombs.append(bomb := Bomb(9, (1, 2), *middle_of((1, 2)), 1, Blast(1), 0, 600))
    launch(scene.game, bomb, DOWN, 1)
    bot = Bot(scene.game.setup, 0, expert)
    for _ in range(FLAME):
        scene.run(1, bot(scene.game))
    assert (scene.cues("PLAYER_DAZED"), scene.is_down) == ([(1, 0)], False)


def test_a_bot_heads_the_crowns_wearer_off_rather_than_follow_another_chaser(expert):
    scene = Scene("1.2.3.. .XXXXX. .......", teams=(0, 1, 2), contest=Ending.CROWN)
    scene.game.crown = Crown((4, 0), wearer=2)
    assert play(scene, expert, 1).player.cell[1] > 0


@pytest.mark.parametrize("contest", [Ending.HILL, Ending.FLAGS])
def test_a_bot_wins_a_race_against_a_rival_who_stands_still(expert, contest):
    scene = duel("1.......2 .X.X.X.X. ......... .X.X.X.X. .........", contest=contest, seconds=60)
    assert winning_team(play(scene, expert, 59).game) == 0


@pytest.mark.parametrize("contest", [Ending.CROWN, Ending.HILL, Ending.FLAGS])
def test_a_bot_opens_the_door_that_keeps_it_from_the_prize(expert, contest):
    scene = duel("....1].........2 .XXXXXXXXXXXXXXX ...)XXXXXXXXXXXX", contest=contest, seconds=60)
    assert play(scene, expert, 25, until=lambda: any(points(scene.game).values())).game.tick < 25 * 60


def test_two_bots_that_face_each_other_do_not_keep_painting_the_same_cells(expert):
    scene = duel("..X...X.. 1.#...#.2 ..X...X..", ["range"] * 2, contest=Ending.PAINT, seconds=60)
    bots = [Bot(scene.game.setup, player, expert) for player in (0, 1)]
    for _ in range(30 * 60):
        scene.run(1, *(bot(scene.game) for bot in bots))
    assert {(3, 1), (4, 1), (5, 1)} & scene.game.paint.keys()


def test_only_the_nearest_bot_of_a_team_goes_for_a_raider(expert):
    scene = Scene("1.......3 2........ .........", ARMED, teams=(0, 0, 1), contest=Ending.FLAGS)
    (far, near, raider), (own, theirs) = scene.game.players, scene.game.flags
    scene.game.flags = structs.replace(own, carrier=raider.id), theirs
    for player, cell in (raider, (2, 2)), (near, (4, 2)), (far, (6, 0)):
        player.put_on(cell)
    bots = [Bot(scene.game.setup, player.id, expert) for player in (far, near)]
    for _ in range(40):
        scene.run(1, *(bot(scene.game) for bot in bots))
    assert scene.game.flags[1].carrier == far.id or far.cell == theirs.base
    assert near.cell[0] < 4 or scene.cues("BOMB_LAID")


def test_four_bots_fight_over_the_crown(built_in, expert):
    trial = BotTrial(built_in.arena_plans[0], (expert,), has_monsters=False, contest=Ending.CROWN)
    results = [trial.play(seed) for seed in range(3)]
    assert all(result.winning_team is not None for result in results)
    assert any(result.losses for result in results)
