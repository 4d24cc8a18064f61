"""Turns a player's bombs, range, speed, items and money into the icons and numbers that the HUD shows."""

from bomber.language import N_, _, ngettext, pack_text
from bomber.model.fixtures import Price
from bomber.model.pack import Pack
from bomber.model.roles import DOOR_COLOURS
from bomber.model.units import whole_seconds
from bomber.paint.sheets import FixtureRow
from bomber.sim import Game
from bomber.sim.players.buttons import BUTTON_ABILITIES, PlayerAction, available_action
from bomber.sim.state.entities import Player
from bomber.ui.draw import textures
from bomber.ui.hud.gauges import Icon, IconCount

MOST_CURRENCIES = 3
# Translators: These say what the action button would do.
ACTION_LABELS = {
    PlayerAction.THROW: N_("Throw"),
    PlayerAction.PUNCH: N_("Punch"),
    PlayerAction.LIFT: N_("Lift"),
    PlayerAction.SET_OFF: N_("Set off"),
    PlayerAction.STOP: N_("Stop"),
    PlayerAction.LEAP: N_("Leap"),
    PlayerAction.DASH: N_("Dash"),
    PlayerAction.MINE: N_("Mine"),
}


def stat_gauges(game: Game, player: Player, pack: Pack) -> tuple[IconCount, ...]:
    """Returns a player's bombs, range and speed, each with its icon. That of the bombs shows their kind."""
    icons = [Icon.of(pack.item_looks[name]) for name in ("bomb", "range", "speed")]
    if (look := pack.bomb_look(player.powers.blast.kind)).picture:
        icons[0] = Icon(textures.bomb_sheet(look))
    return tuple(
        IconCount(icon, str(number)) for icon, number in zip(icons, bombs_range_speed(game, player, pack), strict=True)
    )


def bombs_range_speed(game: Game, player: Player, pack: Pack) -> tuple[int, int, int]:
    rules, powers = game.rules, player.powers
    # Speed is shown as 1 at the pack's usual pace, which a level may change, and as one more for each speed item.
    gain_per_speed_item = max(1, rules.items["speed"].steps_per_tick if "speed" in rules.items else 0)
    return (
        powers.bomb_capacity if player.bomb_supply_left is None else player.bomb_supply_left,
        powers.blast.range_cells,
        max(0, 1 + round((powers.steps_per_tick - pack.rules.steps_per_tick) / gain_per_speed_item)),
    )


def solo_stat_gauges(game: Game, player: Player, pack: Pack) -> tuple[IconCount, ...]:
    """Returns the counts of a lone player, who has room for more words, and for the seconds left of a shield."""
    bombs, *others = stat_gauges(game, player, pack)
    if player.bomb_supply_left is not None:
        bombs = bombs._replace(text=ngettext("{count} left", "{count} left", player.bomb_supply_left))
    if (seconds_safe := whole_seconds(player.safe_until - game.tick)) > 0:
        others.append(IconCount(Icon.of(pack.item_looks["shield"]), str(seconds_safe)))
    return bombs, *others


def badge_item_names(game: Game, player: Player) -> list[str]:
    """Returns a player's curse, mount and every item that is not shown as a number, the newest first."""
    kinds = game.rules.items
    temporary = filter(None, (player.curse.item if player.curse else None, player.powers.mount))
    held = (
        name
        for name in reversed(player.items)
        if (kinds[name].abilities or kinds[name].extra_fuse_ticks or kinds[name].changes_bombs)
        and not kinds[name].is_mount
    )
    return list(dict.fromkeys([*temporary, *held]))


def badges_of(game: Game, player: Player, pack: Pack) -> tuple[Icon, ...]:
    keys = (fixture_icon(FixtureRow.KEY, colour) for colour in player.keys)
    return *keys, *(Icon.of(pack.item_looks[name]) for name in badge_item_names(game, player))


def fixture_icon(row: FixtureRow, signal: str) -> Icon:
    """Returns the door or the key of a colour, or a padlock for a signal that is no colour."""
    return (
        Icon(textures.FIXTURES, row, column=DOOR_COLOURS.index(signal))
        if signal in DOOR_COLOURS
        else Icon(textures.LOCK)
    )


def action_label(game: Game, player: Player) -> str:
    """Returns what the action button would do now, or "" if the player has nothing that uses it."""
    if BUTTON_ABILITIES.isdisjoint(player.powers.abilities):
        return ""
    action = available_action(game, player)
    return _(ACTION_LABELS[action]) if action else _("Action")


def purse_of(game: Game, pack: Pack) -> tuple[IconCount, ...]:
    """Returns how many there are to spend of each item that the level takes as a price.

    Where each player has an amount of their own, the largest is shown.
    """
    return tuple(
        IconCount(Icon.of(pack.item_looks[name]), str(max(_funds(game, player, name) for player in game.players)))
        for name in sorted(game.level.trigger_price_items)[:MOST_CURRENCIES]
    )


def what_is_lacking(game: Game, player: Player, price: Price, pack: Pack) -> str:
    if price.item is None:
        return ngettext("You need {count} more point.", "You need {count} more points.", price.count - game.score)
    lacking = price.count - _funds(game, player, price.item)
    title = pack_text(pack.item_looks[price.item].title)
    return ngettext("{item}: you need {count} more.", "{item}: you need {count} more.", lacking, item=title)


def _funds(game: Game, player: Player, item: str) -> int:
    """Returns how many of an item can be spent: from the player's inventory if it goes there, or else the team's."""
    return (player.items if game.rules.items[item].goes_in_inventory else game.collected_items).count(item)
