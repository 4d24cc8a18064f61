"""What an item does when it is taken, and how a fallen player's are dropped."""

from collections.abc import Iterable

from bomber.model.grid import in_reading_order
from bomber.sim import curses
from bomber.sim.events import Cue, ItemTaken
from bomber.sim.game import Game
from bomber.sim.pieces import Player, Powers


def take_item(game: Game, player: Player) -> None:
    if player.cell in game.terrain.bricks:
        return
    item = game.rules.items[game.items[player.cell]]
    if item.is_mount and player.powers.mount:
        return
    del game.items[player.cell]
    if item.curse_ticks:
        curses.catch(game, player, item.name)
    if item.is_kept:
        hold(game, player, [*player.items, item.name])
    if game.goal.wants(item.name):
        game.collected += (item.name,)
    if item.shield_ticks:
        player.safe_until = max(player.safe_until, game.tick) + item.shield_ticks
    if game.goal.takes_extra_time:
        game.ticks_left += item.clock_ticks
    game.lives = max(game.lives, min(game.lives + item.lives, game.rules.max_lives))
    game.exit_is_revealed |= item.reveals_exit
    game.score += item.score
    game.events.append(ItemTaken(game.tick, player.cell, player.id, item.name))


def hold(game: Game, player: Player, item_names: Iterable[str]) -> None:
    player.items = tuple(item_names)
    player.powers = Powers.of(game.rules, player.items, player.curse.item if player.curse else None)


def scatter_items(game: Game, player: Player) -> None:
    terrain = game.terrain
    taken = {*game.flames, *game.items, *terrain.special.teleporters, *(other.cell for other in game.players)}
    free = in_reading_order(filter(game.is_free, terrain.reachable - taken))
    for name, cell in zip(player.items, game.dice.sample(free, min(len(free), len(player.items))), strict=False):
        game.items[cell] = name
        game.cue_at(Cue.ITEM_DROPPED, cell)
    hold(game, player, ())
