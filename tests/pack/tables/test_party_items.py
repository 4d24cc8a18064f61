"""Curses, mounts and sounds as a pack makes its own."""

import pytest

from bomber.model.kinds import Ability
from bomber.model.problem import ValidationError
from bomber.workshop.check import check_pack
from tests.support.packs import plist, png, write_pack
from tests.support.sounds import wav

WHOLE = {"picture": "pictures/items/gem.png", "rarity": "rare", "weight": 3, "effects": {"range": 2}}


def pack_with(folder, items, **keys):
    return checked_with(folder, items, **keys).pack


def checked_with(folder, items, **keys):
    files = {
        "data/levels.plist": plist({"arenas": [{"layout": "P____P\n_X__X_\n______", "brickCount": 0, **keys}]}),
        "data/items.plist": plist(items),
        "data/pony.png": png(64, 48),
        "data/wide.png": png(64, 16),
        "data/neigh.wav": wav(),
    }
    return check_pack(write_pack(folder, files))


def test_a_pack_builds_its_own_items_from_the_effects(tmp_path):
    pony = {"riddenPicture": "pony.png", "sound": "neigh.wav", "effects": {"Mount": True, "abilities": ["Leap"]}}
    pack = pack_with(tmp_path, {"pony": WHOLE | pony, "hex": WHOLE | {"effects": {"curse": "5", "fuse": 2}}})
    pony, look, hex_ = pack.rules.items["pony"], pack.item_looks["pony"], pack.rules.items["hex"]
    assert (pony.is_mount, pony.abilities, look.ridden_sheet.size_px) == (True, {Ability.LEAP}, (64, 48))
    assert (look.sound.name, hex_.curse_ticks, hex_.extra_fuse_ticks, hex_.goes_in_inventory) == (
        "neigh.wav",
        300,
        120,
        False,
    )
    assert {name for name, weight in pack.arenas[0].item_weights.items() if weight} >= {"pony", "hex"}


@pytest.mark.parametrize("name", ["mine", "Mine"])
def test_a_packs_own_item_takes_nothing_from_a_built_in_one_that_has_its_name(tmp_path, name):
    pack = pack_with(tmp_path, {name: WHOLE})
    assert [each for each in pack.rules.items if each.lower() == "mine"] == [name]
    assert (pack.rules.items[name].score, pack.item_looks[name].title, pack.item_looks[name].sound) == (0, name, None)


def test_a_weight_is_enough_to_ask_for_a_built_in_item(tmp_path):
    mine = pack_with(tmp_path, {"Mine": {"weight": 5}}).rules.items["mine"]
    assert (mine.weight, mine.abilities) == (5, {Ability.MINE})


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"effects": {"mount": True, "curse": 3}}, "both a mount and a curse"),
        ({"effects": {"curse": 3}}, "A curse with no other effect"),
        ({"effects": {"curse": True, "speed": -1}}, "not a number"),
        ({"effects": {"abilities": ["glove"]}}, 'Did you mean "lift"'),
        ({"curse": 3}, 'Move it into "effects"'),
        ({"effects": {"mount": True}, "riddenPicture": "wide.png"}, "not 3 rows of 4 square frames"),
        ({"sound": "pony.png"}, "pony.png"),
        ({"sound": "../../outside.wav"}, "outside"),
    ],
)
def test_a_mistake_is_named(tmp_path, keys, words):
    with pytest.raises(ValidationError, match=words):
        pack_with(tmp_path, {"pony": WHOLE | keys})


def test_an_items_title_leads_to_its_name(tmp_path):
    with pytest.raises(ValidationError, match='Did you mean "line"'):
        pack_with(tmp_path, {}, itemWeights={"Bomb Line": 1})


@pytest.mark.parametrize(
    ("keys", "words"),
    [({"effects": {"abilities": ["reversed"]}}, "for good"), ({"riddenPicture": "pony.png"}, "never")],
)
def test_what_is_surely_unmeant_gets_a_warning(tmp_path, keys, words):
    (warning,) = checked_with(tmp_path, {"pony": WHOLE | keys}).warnings
    assert words in warning.cause
