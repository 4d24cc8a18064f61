"""The rules that upgrades turn up, and spare pickups."""

import pytest

from bomber.model.goal import Collect
from bomber.model.grid import RIGHT
from bomber.sim.state.events import ItemTaken
from tests.support.scenes import FIREPROOF, Scene

SPARES = {"substitute_items": ("bomb", "range", "charm"), "max_bombs": 2, "max_range_cells": 3}


def test_a_pickup_at_its_cap_gives_the_first_spare_that_is_of_use():
    scene = Scene("1bbb", b="bomb", rules=SPARES).walk(RIGHT, 3)
    assert [each.substitute_item for each in scene.of(ItemTaken)] == [None, "range", "charm"]
    assert (scene.player.powers.blast.range_cells, scene.player.safe_until > scene.game.tick) == (3, True)


def test_a_battle_has_no_spares():
    scene = Scene("1bb2", b="bomb", rules=SPARES, teams=(0, 1)).walk(RIGHT, 2)
    assert [each.substitute_item for each in scene.of(ItemTaken)] == [None, None]


@pytest.mark.parametrize(("ticks", "is_down"), [(60, False), (0, True)])
def test_a_player_can_be_protected_at_the_start(ticks, is_down):
    assert Scene("1s", rules={"start_protection_ticks": ticks}).walk(RIGHT).is_down is is_down


@pytest.mark.parametrize(("picture", "is_down"), [("1s", False), ("1.", True)])
def test_a_defeat_protects_whoever_laid_the_bomb_even_from_that_bomb(picture, is_down):
    assert Scene(picture, rules={"kill_protection_ticks": 60}).bomb().until_blast().run(40).is_down is is_down


def test_a_blast_stuns_an_enemy_beside_it_but_none_further_off():
    scene = Scene("1..fXf", holding=FIREPROOF, f="fireSprite", rules={"shock_ticks": 90}, kinds={"steps_per_tick": 1})
    scene.bomb().until_blast()
    assert [each.stunned_until for each in scene.game.enemies] == [scene.game.tick + 90, 0]


def test_a_magnet_draws_in_bare_prizes_but_no_curse_mount_or_item_of_the_goal():
    kinds = {"b": "bomb", "c": "muddle", "m": "boar", "g": "gem"}
    scene = Scene("1Xbb Bcm. g...", rules={"magnet_cells": 2}, tasks=(Collect("gem", 1),), **kinds).run(1)
    assert [each.cell for each in scene.of(ItemTaken)] == [(2, 0)]
