"""Decides when a trigger fires. It acts on a later tick, and can't fire again meanwhile, so nothing loops for ever.

The state knows a trigger by its index in the level's list.
"""

from bomber.model.fixtures import Price, Trigger, When
from bomber.model.grid import Cell
from bomber.sim.players import pickups
from bomber.sim.state.entities import Player
from bomber.sim.state.events import Cue, CueEvent, SignalSent
from bomber.sim.state.game import Game
from bomber.sim.state.schedule import PendingTrigger
from bomber.sim.triggers.actions import has_room_for_an_item


def on_a_step(game: Game, player: Player, left: Cell | None, entered: Cell | None) -> None:
    """Fires the triggers that the player has stepped into or out of.

    `left` or `entered` is None where the player was or is on no cell, because they are in the air or dead.
    """
    triggers_at = game.level.triggers_by_cell
    before, now = (triggers_at.get(cell, ()) if cell else () for cell in (left, entered))
    for index in before:
        if index not in now and player.died_at is None:
            _fire(game, index, When.LEAVE, player)
    for index in now:
        if index not in before:
            _fire(game, index, When.ENTER, player)


def on_this_ticks_events(game: Game) -> None:
    """Fires the triggers that wait for the start, a blast, a signal, or the last enemy in them to be gone."""
    triggers = game.level.fixtures.triggers
    sent = {event.signal for event in game.events if type(event) is SignalSent}
    is_the_first_tick = game.tick == 1
    if sent or is_the_first_tick:
        for index, trigger in enumerate(triggers):
            if is_the_first_tick:
                _fire(game, index, When.START)
            if trigger.signal in sent:
                _fire(game, index, When.SIGNAL)
    if any(type(event) is CueEvent and event.cue is Cue.BOMB_WENT_OFF for event in game.events):
        lit = [cell for cell, flame in game.flames.items() if flame.lit_at == game.tick]
        for index in _triggers_over(game, lit):
            _fire(game, index, When.BLAST)
    if game.enemies or game.triggers_with_enemies:
        over_enemies = _triggers_over(game, [cell for enemy in game.enemies for cell in enemy.cells])
        with_enemies = tuple(index for index in over_enemies if triggers[index].when is When.CLEAR)
        for index in game.triggers_with_enemies:
            if index not in with_enemies:
                _fire(game, index, When.CLEAR)
        game.triggers_with_enemies = with_enemies


def can_fire(game: Game, index: int) -> bool:
    return index not in game.pending_triggers and (
        index not in game.fired_triggers or game.level.fixtures.triggers[index].repeats
    )


def can_pay(game: Game, player: Player, price: Price) -> bool:
    """Whether the player can afford the price. One that names no item is in points."""
    if price.item is None:
        return game.score >= price.count
    held = player.items if game.rules.items[price.item].goes_in_inventory else game.collected_items
    return held.count(price.item) >= price.count


def _triggers_over(game: Game, cells: list[Cell]) -> list[int]:
    triggers_at = game.level.triggers_by_cell
    return sorted({index for cell in cells for index in triggers_at.get(cell, ())})


def _fire(game: Game, index: int, when: When, player: Player | None = None) -> None:
    trigger = game.level.fixtures.triggers[index]
    if trigger.when is when and can_fire(game, index) and _takes_payment(game, trigger, player):
        game.pending_triggers[index] = PendingTrigger(
            acts_at=game.tick + max(1, trigger.delay_ticks), player=player.id if player else None
        )
        if index not in game.fired_triggers:
            game.fired_triggers += (index,)


def _takes_payment(game: Game, trigger: Trigger, player: Player | None) -> bool:
    """Takes the trigger's price from the player, and returns False if they can't pay or would get nothing."""
    if not (player and (price := trigger.price)):
        return True
    # If the trigger also lays terrain on its targets, that may open a blocked one, so only an item there is in the way.
    has_no_room_for_its_item = trigger.item and not any(
        cell not in game.items if trigger.terrain else has_room_for_an_item(game, cell) for cell in trigger.targets
    )
    if has_no_room_for_its_item or not can_pay(game, player, price):
        game.emit_cue(Cue.PURCHASE_REFUSED, player)
        return False
    if price.item is None:
        game.score -= price.count
    elif game.rules.items[price.item].goes_in_inventory:
        pickups.set_items(game, player, _without(player.items, price.item, price.count))
    else:
        game.collected_items = _without(game.collected_items, price.item, price.count)
    game.emit_cue(Cue.PURCHASE_MADE, player)
    return True


def _without(names: tuple[str, ...], name: str, count: int) -> tuple[str, ...]:
    left = list(names)
    for _ in range(count):
        left.remove(name)
    return tuple(left)
