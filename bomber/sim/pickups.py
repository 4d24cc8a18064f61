from bomber.sim.events import ItemTaken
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
    game.ticks_left += item.clock_ticks
    game.exit_is_revealed |= item.reveals_exit
    game.score += item.score
    game.events.append(ItemTaken(player, item, player.cell))
