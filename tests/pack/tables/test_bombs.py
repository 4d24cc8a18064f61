"""bombs.plist, and the ways to give a kind of bomb."""

import json

import pytest
from msgspec.structs import replace

from bomber.generate import deal
from bomber.modes import one_bomb_kind, route
from bomber.modes.kit import with_kit
from bomber.modes.tryout import tryout_setup
from bomber.pack import BUILT_IN
from bomber.sim import Command, new_game, step
from bomber.ui.sound.event_sounds import sounds_of
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_run import new_bot_run, with_random_upgrade
from tests.support.command import bomber
from tests.support.packs import assert_refused, levels, plist, png, warnings_of, write_pack

ITEM = {"picture": "melon.png", "rarity": "common", "weight": 0, "effects": {"bombKind": "melon"}}


def melon(**keys):
    return {
        "data/bombs.plist": plist({"melon": {"picture": "melon.png", "frames": 2, "sound": "splat.wav"} | keys}),
        "data/melon.png": png(64, 32),
        "data/splat.wav": (BUILT_IN / "data/theme/gulp.wav").read_bytes(),
    }


@pytest.mark.parametrize("traits", [{}, {"splash": 3}])
@pytest.mark.parametrize("level", [{"rules": {"bombKind": "melon"}}, {"kit": {"melonBomb": 1}}])
def test_a_packs_own_kind_has_its_own_picture_and_sound(tmp_path, traits, level):
    files = melon(**traits) | {"data/items.plist": plist({"melonBomb": ITEM}), "data/levels.plist": levels(**level)}
    checked = check_pack(write_pack(tmp_path, files))
    spec = checked.plans[0].spec
    game = new_game(with_kit(tryout_setup(deal(checked.plans[0], 1), spec.rules, has_monsters=True), spec))
    step(game, [Command(bomb=True)])
    assert checked.pack.bomb_look(game.bombs[0].blast.kind).picture.path.name == "melon.png"
    events = [event for _ in range(spec.rules.fuse_ticks) for event in step(game, [Command()])]
    assert tmp_path / "data/splat.wav" in sounds_of(events, game, checked.pack)
    assert checked.warnings == []


def test_a_changed_kind_keeps_its_other_keys(tmp_path):
    pack = check_pack(write_pack(tmp_path, {"data/bombs.plist": plist({"lightning": {"arcs": 5}})})).pack
    assert (
        pack.rules.bomb_kinds["lightning"].lightning_jumps,
        pack.rules.bomb_kinds["lightning"].lightning_reach_cells,
    ) == (5, 3)
    assert pack.bomb_looks["lightning"].sound.name == "lightning.wav"


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (melon(shards=9), ["bombs.plist", "melon", "shards", "8"]),
        (melon(freez=2), ["freez", "freeze"]),
        (melon(picture="gone.png"), ["picture", "gone.png"]),
        (melon(flamePicture="melon.png"), ["flamePicture", "64×32", "768×768"]),
        (melon(sparkPicture="melon.png"), ["sparkPicture", "512×128"]),
        (melon(sound="melon.png"), ["sound", "melon.png"]),
        (melon(colour="green-ish"), ["colour"]),
        ({"data/levels.plist": levels(rules={"bombKind": "frots"})}, ["bomb kind", "frots", "frost"]),
        ({"data/levels.plist": levels(rules={"bombTraits": {"arc": 1}})}, ["bombTraits", "arcs"]),
    ],
)
def test_a_mistake_is_named(tmp_path, files, words):
    assert_refused(tmp_path, files, *words)


def test_a_trait_that_does_nothing_by_itself_is_warned_of(tmp_path):
    (warning,) = warnings_of(tmp_path, melon(arcs=2))
    assert "arcReach" in warning


def test_a_run_that_tries_a_kind_is_offered_no_other(built_in):
    pack = one_bomb_kind.pack_with_bomb_kind("sticky", built_in.pack)
    run = new_bot_run(pack, seed=1)
    for _ in range(12):
        assert route.plan_at(pack, run).spec.rules.bomb_kind == "sticky"
        run = with_random_upgrade(pack, replace(run, is_owed_an_upgrade=True))


@pytest.mark.parametrize("pick", ["--level", "--arena"])
def test_a_playtest_can_try_a_kind(pick):
    plain, cluster = (bomber("playtest", pick, 1, "--runs", 1, "--json", *more) for more in ([], ["--bomb", "cluster"]))
    assert json.loads(plain.stdout) != json.loads(cluster.stdout)


def test_an_unknown_kind_is_refused_with_the_nearest():
    assert "frost" in bomber("play", "--bomb", "frots").output
