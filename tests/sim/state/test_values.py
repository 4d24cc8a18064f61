"""A game can be copied, compared and hashed."""

from collections.abc import Hashable
from copy import deepcopy

import pytest
from msgspec.structs import asdict

from bomber.model.grid import RIGHT
from bomber.model.terrain import TerrainCell
from bomber.sim import Command, Game, state_hash, step
from bomber.sim.board import changes, signals
from bomber.sim.board.flames import light
from bomber.sim.bombs import mines
from bomber.sim.players import curses, pickups
from tests.support.scenes import BOMB, Scene, clear_bricks, put_terrain


def busy_game():
    return Scene("1..#.R .X.X.X ..f.#E", f="fireSprite", r="range").bomb().run(20, Command(RIGHT)).game


CHANGES = {
    "chance": lambda game: game.rng.below(2),
    "powers": lambda game: pickups.set_items(game, game.players[0], ["kick"]),
    "one brick": lambda game: clear_bricks(game, (3, 0)),
    "another brick": lambda game: clear_bricks(game, (4, 2)),
    "a new wall": lambda game: put_terrain(game, (2, 1), "wall"),
    "new ice": lambda game: put_terrain(game, (2, 1), "ice"),
    "a new belt": lambda game: put_terrain(game, (2, 1), "conveyor", direction=RIGHT),
    "coming lava": lambda game: changes.lay(game, [(2, 1)], TerrainCell("lava")),
    "a signal": lambda game: signals.turn_on(game, "red", (0, 0)),
    "an item's kind": lambda game: game.items.update({(5, 0): "speed"}),
    "a flame": lambda game: light(game, [(0, 1)], RIGHT, 0),
    "a flame elsewhere": lambda game: light(game, [(0, 2)], RIGHT, 0),
    "a fuse": lambda game: setattr(game.bombs[0], "goes_off_at", None),
    "an enemy's rest": lambda game: setattr(game.enemies[0], "attack_ready_at", 999),
    "a shield": lambda game: setattr(game.players[0], "safe_until", 999),
    "paint": lambda game: game.paint.update({(0, 1): 0}),
    "a curse": lambda game: curses.catch(game, game.players[0], "damp"),
    "a mine": lambda game: mines.set_mine(game, game.players[0]),
    "the clock": lambda game: setattr(game, "ticks_left", 1),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_to_a_copy_leaves_the_original_alone(change):
    original = busy_game()
    change(copy := original.copy())
    assert copy != original
    assert original == busy_game()


def test_every_change_gives_a_hash_of_its_own():
    games = [busy_game() for _ in range(len(CHANGES) + 1)]
    for change, game in zip(CHANGES.values(), games, strict=False):
        change(game)
    assert len(set(map(state_hash, games))) == len(games)


def test_equal_states_hash_alike_whatever_order_they_were_built_in():
    one, other = busy_game(), busy_game()
    for game, cells in ((one, [(0, 1), (0, 2)]), (other, [(0, 2), (0, 1)])):
        for cell in cells:
            light(game, [cell], RIGHT, 0)
            game.items[cell] = "bomb"
    assert (one, state_hash(one)) == (other, state_hash(other))


def test_a_copy_shares_nothing_that_can_change_in_place():
    """Goes through every field of the state, so that a new field is covered too."""
    game = busy_game()
    copy = game.copy()
    entities = [[each, *each.players, *each.enemies, *each.bombs] for each in (game, copy)]
    for entity, its_copy in zip(*entities, strict=True):
        shared = {name: value for name, value in asdict(entity).items() if value is getattr(its_copy, name)}
        assert entity is not its_copy
        assert [name for name, value in shared.items() if not isinstance(value, Hashable)] == []


@pytest.mark.parametrize("copied", [Game.copy, deepcopy])
def test_a_copy_has_the_same_luck_as_its_original(copied):
    original = Scene("1X..... XX.X.X. ..f....", f="fireSprite").game
    copy = copied(original)
    events = [[step(game, [command]) for command in [BOMB, *[Command()] * 900]] for game in (original, copy)]
    assert original.rng.draw_count > 3
    assert (events[0], original, original.rng.below(10**9)) == (events[1], copy, copy.rng.below(10**9))
