from bomber.model.grid import in_reading_order
from bomber.sim.events import Cue, ItemTaken
from bomber.sim.game import Game
from bomber.sim.pieces import Player, Powers


def take_item(game: Game, player: Player) -> None:
    if player.cell not in game.items or player.cell in game.bricks:
        return
    item = game.items.pop(player.cell)
    if item.is_kept:
        player.items.append(item)
        player.powers = Powers.of(game.rules, player.items)
    if item.shield_ticks:
        player.safe_until = max(player.safe_until, game.tick) + item.shield_ticks
    game.lives = max(game.lives, min(game.lives + item.lives, game.rules.max_lives))
    game.ticks_left += 0 if game.is_battle else item.clock_ticks
    game.exit_is_revealed |= item.reveals_exit
    game.score += item.score
    game.events.append(ItemTaken(player, item, player.cell))


def scatter_items(game: Game, player: Player) -> None:
    taken = {*game.bricks, *game.bombs, *game.flames, *game.items, *game.level.floors.teleporters}
    taken |= {other.cell for other in game.players}
    free = in_reading_order((game.reachable & game.floor) - taken)
    for item, cell in zip(player.items, game.dice.sample(free, min(len(free), len(player.items))), strict=False):
        game.items[cell] = item
        game.cue(Cue.ITEM_DROPPED, cell)
    player.items = []
