"""What an item does when it is taken, and how a dead player's items are dropped."""

from collections.abc import Iterable

from bomber.model.grid import Cell, in_reading_order
from bomber.model.kinds import ItemKind
from bomber.sim.players import curses
from bomber.sim.state import tasks
from bomber.sim.state.entities import Player, Powers
from bomber.sim.state.events import Cue, ItemTaken
from bomber.sim.state.game import Game


def take_item(game: Game, player: Player, cell: Cell) -> None:
    """Gives the player the item on the cell, unless a brick still hides it, or it is a mount and they have one."""
    if cell in game.terrain.bricks:
        return
    item = game.rules.items[game.items[cell]]
    if item.is_mount and player.powers.mount:
        return
    del game.items[cell]
    substitute = _substitute_for(game, player, item)
    _give(game, player, item)
    if substitute:
        _give(game, player, game.rules.items[substitute])
    if tasks.is_needed_item(game, item.name):
        game.collected_items += (item.name,)
    game.events.append(ItemTaken(game.tick, cell, player.id, item.name, substitute))


def attract_items(game: Game, player: Player) -> None:
    """Takes the items within the magnet's reach, except curses, mounts and those that the goal asks for."""
    (x, y), reach = player.cell, game.rules.magnet_cells
    near = [(column, row) for column, row in game.items if abs(column - x) + abs(row - y) <= reach]
    for cell in in_reading_order(set(near) - game.terrain.bricks) if near else ():
        item = game.rules.items[game.items[cell]]
        if not (item.curse_ticks or item.is_mount or game.goal.requires_collecting(item.name)):
            take_item(game, player, cell)


def _substitute_for(game: Game, player: Player, item: ItemKind) -> str | None:
    """Returns the name of an item to give as well if this one would change no power. In a battle it returns None."""
    rules = game.rules

    def is_of_use(name: str) -> bool:
        after = Powers.of(rules, (*player.items, name))
        return not rules.items[name].goes_in_inventory or after != Powers.of(rules, player.items)

    is_a_battle = not game.goal.has_an_exit
    if is_a_battle or not rules.substitute_items or is_of_use(item.name):
        return None
    return next(filter(is_of_use, rules.substitute_items), None)


def _give(game: Game, player: Player, item: ItemKind) -> None:
    if item.curse_ticks:
        curses.catch(game, player, item.name)
    if item.goes_in_inventory:
        # A player has one kind of bomb at a time.
        kept = (name for name in player.items if not (item.bomb_kind and game.rules.items[name].bomb_kind))
        set_items(game, player, [*kept, item.name])
    if item.shield_ticks:
        player.safe_until = max(player.safe_until, game.tick) + item.shield_ticks
    if game.goal.takes_extra_time:
        game.ticks_left += item.clock_ticks
    game.lives = max(game.lives, min(game.lives + item.lives, game.rules.max_lives))
    game.exit_is_revealed |= item.reveals_exit
    game.score += item.score


def set_items(game: Game, player: Player, item_names: Iterable[str]) -> None:
    """Replaces the player's items, and works out their powers again."""
    player.items = tuple(item_names)
    player.powers = Powers.of(game.rules, player.items, player.curse.item if player.curse else None)


def scatter_items(game: Game, player: Player) -> None:
    """Drops all the player's items on random free cells."""
    terrain = game.terrain
    occupied = {
        *game.flames,
        *game.items,
        *terrain.teleporters,
        *terrain.hurting_heroes,
        *(other.cell for other in game.players),
    }
    free = in_reading_order(filter(game.is_free, (game.level.play_area & terrain.open_to_heroes) - occupied))
    for name, cell in zip(player.items, game.rng.sample(free, min(len(free), len(player.items))), strict=False):
        game.items[cell] = name
        game.emit_cue_at(Cue.ITEM_DROPPED, cell)
    set_items(game, player, ())
