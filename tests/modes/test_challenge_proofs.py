"""Every challenge that comes with the game is met here, by the real rules."""

import pytest

from bomber.model.goal import CONTESTS, Ending, Escort
from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.model.problem import Report
from bomber.model.terrain import TerrainCell
from bomber.modes.adventure import Adventure
from bomber.modes.solutions import commands_of
from bomber.pack import SHIPPED_PACKS_FOLDER
from bomber.pack.opening import open_pack
from bomber.sim import Command
from bomber.workshop.checks.challenges import check_challenges
from tests.support.challenges import Player
from tests.support.scenes import BOMB, FIREPROOF

LONG = [*FIREPROOF, *["range"] * 6]
STILL = {"steps_per_tick": 0, "rush_steps_per_tick": 0}


def in_a_row(count, *holding):
    return lambda you: you.level("1_" + "s" * count, holding=[*LONG, *holding]).blast()


def barrels(you):
    you.level("1!!!!!!!", holding=FIREPROOF).blast()


def defeat(you, kind, **run):
    scene = you.level("1_b___ ______ ______", b=kind, kinds=STILL, holding=LONG, run=run).unhurtable()
    enemy = scene.enemy
    scene.run_until(lambda: enemy not in scene.game.enemies, BOMB, most=20_000)


def stroll(you, **options):
    you.level("1e", **options).leave()


def secrets(you):
    for index in range(4):
        you.level("1_e", index, secret_exits={(1, 0): you.pack.levels[-1].name}).leave()


def kicks(you):
    scene = you.level("_1___ XeXXX", holding=[*FIREPROOF, "kick"])
    for _ in range(5):
        scene.bomb().walk(LEFT).walk(RIGHT).until_blast().run(40)
    scene.leave(DOWN)


def weak_spots(you):
    options = {"kinds": STILL, "holding": [*FIREPROOF, "kick"]}
    you.level("1!b__ _____ _____", b="gnarl", **options).unhurtable().blast()
    you.level("_1__b__ _______ _______", b="scarabQueen", **options).unhurtable().bomb().walk(LEFT).walk(RIGHT).run(60)
    ice = you.level("b___~~~~~1 ____~~~~~~ ____~~~~~~", b="hoartusk").unhurtable().rested()
    ice.ticks_until("WEAK_SPOT_HIT")
    belt = you.level("1>>>b__ _______ _______", b="stoker", **options).unhurtable()
    belt.walk(RIGHT).bomb().run(200)


def shatter(you):
    scene = you.level("1____ _fff_", f="fireSprite", kinds={"steps_per_tick": 1}, holding=[*LONG, "frostBomb"])
    scene.unhurtable().blast().walk(DOWN).walk(RIGHT, 4)


def cling(you):
    scene = you.level("1_b", b="golem", kinds=STILL | {"hits": 9}, holding=[*FIREPROOF, "stickyBomb"]).unhurtable()
    for _ in range(5):
        scene.bomb().run(240)


def springs(you):
    you.level("1" + "j__" * 6, j=TerrainCell("spring", RIGHT)).run(500, Command(RIGHT))


def from_the_rim(you):
    scene = you.battle("1________ _________ ____2____ _________ _________ ________3", has_rim=True).bomb()
    scene.run_until(lambda: scene.player.is_on_the_rim)
    scene.rival.put_on(scene.player.cell)
    scene.run_until(lambda: scene.player.died_at is None, BOMB)
    scene.player.safe_until = 10**6
    scene.game.players[2].put_on(scene.player.cell)
    scene.run_until(lambda: scene.game.outcome, BOMB)


def every_contest(you):
    for contest in CONTESTS:
        scene = you.battle("1___2 _____ _____", contest=contest, seconds=10, holding=["range"] * 4).unhurtable()
        game = scene.game
        if contest in (Ending.LAST_STANDING, Ending.PAINT):
            scene.rival.safe_until = 0
            scene.blast()
        elif contest is Ending.FLAGS:
            scene.walk(RIGHT, 4).run(30).walk(LEFT, 4)
        else:
            scene.player.put_on(game.crown.cell if game.crown else game.hill.middle)
        scene.run_until(lambda game=game: game.outcome)


def against_three(you):
    scene = you.battle("1234", skill="expert", holding=["range"] * 4)
    scene.player.safe_until = 10**6
    scene.blast().run(200)


def anger(you):
    scene = you.level("1_e", holding=LONG, tasks=(), rules={"clears_bricks_to_exit": False}).unhurtable()
    scene.blast().leave()


PROOFS = {
    "twoBirds": in_a_row(2),
    "hatTrick": in_a_row(3),
    "cleanSweep": in_a_row(5),
    "footwork": kicks,
    "daisyChain": barrels,
    "fireworks": barrels,
    "demolition": lambda you: you.level("####1####", holding=[*LONG, "pierce"]).blast(),
    "topMarks": stroll,
    "perfectionist": lambda you: [stroll(you, index=index) for index in range(10)],
    "quickMarch": stroll,
    "thrift": stroll,
    "emptyPockets": stroll,
    "askingForIt": anger,
    "nightOwl": lambda you: stroll(you, sight=4),
    "timber": lambda you: defeat(you, "gnarl"),
    "dethroned": lambda you: defeat(you, "scarabQueen"),
    "coldShoulder": lambda you: defeat(you, "hoartusk"),
    "lightsOut": lambda you: defeat(you, "stoker"),
    "softSpots": weak_spots,
    "crownCollector": lambda you: [defeat(you, kind) for kind in ("eliteSprite", "eliteScarab", "eliteRam")],
    "hardWay": lambda you: defeat(you, "stoker", difficulty="hard"),
    "offTheMap": secrets,
    "cartographer": secrets,
    "safeAndSound": lambda you: you.level("1d_e____", d="duckling", tasks=(Escort("duckling"),)).run(
        400, Command(RIGHT)
    ),
    "bridgeBuilder": lambda you: you.level("1cp_", c="crate", p="pit").run(60, Command(RIGHT)),
    "frequentFlyer": springs,
    "mindYourStep": lambda you: you.level("1XwkX", w="fireSprite", k="spikes").run(3000),
    "iceBreaker": shatter,
    "stormCaller": in_a_row(4, "lightningBomb"),
    "specialDelivery": cling,
    "downTheDrain": in_a_row(4, "vortexBomb"),
    "betterTogether": lambda you: stroll(you, run={"upgrades": ("frostBombs", "magnetism", "snowGlobe")}),
    "connoisseur": lambda you: [
        stroll(you, holding=[f"{kind}Bomb"]) for kind in you.pack.challenges["connoisseur"].bomb_kinds
    ],
    "earlyBird": lambda you: you.daily(3),
    "dayWellSpent": lambda you: you.daily(7),
    "deepEnd": lambda you: stroll(you, run={"endless_seed": "seed", "levels_cleared": 11}),
    "twoForOne": against_three,
    "backFromTheBrink": from_the_rim,
    "allRounder": every_contest,
    "giantKiller": against_three,
}


def test_every_challenge_has_a_proof_and_the_levels_have_what_it_needs(built_in):
    check_challenges(built_in.pack, report := Report())
    assert report.problems == []
    assert set(PROOFS) == set(built_in.pack.challenges)


@pytest.mark.parametrize("name", PROOFS)
def test_a_challenge_can_be_met(built_in, name):
    PROOFS[name](you := Player(built_in.pack))
    assert you.met.count(name) == 1
    assert name in you.journal.challenges


def test_the_recorded_solutions_meet_every_challenge_of_the_puzzles():
    you = Player(pack := open_pack(SHIPPED_PACKS_FOLDER / "head-scratchers").pack)
    adventure = you.follow(Adventure(pack))
    for index, spec in enumerate(pack.levels):
        adventure.begin_at(index, spec.solution.seed)
        for command in commands_of(spec.solution.moves):
            adventure.advance(lambda _device, command=command: command)
    assert you.met == list(pack.challenges)
