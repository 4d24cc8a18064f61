"""Carries out the perks whose moment has come in this tick."""

from collections.abc import Iterator

from bomber.model.grid import Cell, distance
from bomber.model.perk import Moment, Perk
from bomber.model.rules import Rules
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.enemies import wounds
from bomber.sim.state.entities import Enemy
from bomber.sim.state.events import Cue, CueEvent, EnemyDefeated, Event, ItemTaken, PlayerDied, Shockwave
from bomber.sim.state.game import Game

MOMENTS_OF_CUES = {
    Cue.BOMB_LAID: Moment.BOMB_LAID,
    Cue.LINE_LAID: Moment.BOMB_LAID,
    Cue.MINE_TRIPPED: Moment.MINE_TRIPPED,
    Cue.BRICK_BROKE: Moment.BRICK_BROKEN,
    Cue.MOUNT_LOST: Moment.HERO_HIT,
    Cue.MOUNT_LEAPT: Moment.LEAP,
}


def react(game: Game) -> None:
    for moment, cell in list(_touches(game)):
        _happen(game, moment, cell)
    # Perks append to the events, so an enemy that one perk defeats can set off another.
    for event in game.events:
        if its_moment := _moment_of(game, event):
            _happen(game, its_moment, event.cell)


def _touches(game: Game) -> Iterator[tuple[Moment, Cell]]:
    """Yields the moments in which a hero touches an enemy.

    For perks a hero's touch reaches a whole cell, which is further than an enemy's, so the hero strikes first.
    """
    for player in game.living_players:
        for enemy in game.enemies:
            if enemy.touches(player, STEPS_PER_CELL) and not player.leap:
                if game.tick < player.safe_until:
                    yield Moment.SHIELD_TOUCH, enemy.cell
                if player.dash_direction:
                    yield Moment.DASH_TOUCH, enemy.cell
                if game.tick < enemy.stunned_until:
                    yield Moment.STUNNED_TOUCH, enemy.cell


def _moment_of(game: Game, event: Event) -> Moment | None:
    match event:
        case CueEvent(cue=Cue.BOMB_STOPPED | Cue.BOMB_BOUNCED):
            # A bomb's culprit is the player who last handled it, or else the player who laid it, if any.
            is_a_heros_bomb = any(bomb.id == event.entity and bomb.culprit is not None for bomb in game.bombs)
            return Moment.BOMB_STOPPED if is_a_heros_bomb else None
        case CueEvent():
            return MOMENTS_OF_CUES.get(event.cue)
        # An enemy that could be farmed, such as a summoned one, gives no points, and so sets off no perk.
        case EnemyDefeated() if event.points:
            return Moment.ENEMY_DEFEATED
        case ItemTaken():
            return Moment.ITEM_TAKEN
        case PlayerDied():
            return Moment.HERO_HIT
    return None


def _happen(game: Game, moment: Moment, cell: Cell) -> None:
    for perk in game.rules.perks:
        if perk.moment is moment and (perk.chance_percent >= 100 or game.rng.below(100) < perk.chance_percent):
            _strike(game, perk, cell)
            if perk.drops:
                _drop(game, perk, cell)
            for player in game.living_players if perk.shield_ticks else ():
                player.safe_until = max(player.safe_until, game.tick + perk.shield_ticks)


def _strike(game: Game, perk: Perk, cell: Cell) -> None:
    struck = [enemy for enemy in game.enemies if _is_struck(game, enemy, perk, cell)]
    if struck:
        game.events.append(Shockwave(game.tick, cell, perk.reach_cells, does_harm=bool(perk.hits)))
    for enemy in struck:
        if enemy in game.enemies:  # It may have gone along with the enemy that summoned it.
            wounds.strike(game, enemy, perk.hits, perk.stun_ticks if can_stun(perk, enemy, game.tick) else 0)


def _is_struck(game: Game, enemy: Enemy, perk: Perk, cell: Cell) -> bool:
    return (
        distance(enemy.cell, cell) <= perk.reach_cells
        and is_open_to_perks(enemy, game.rules, game.tick)
        and (bool(perk.hits) or can_stun(perk, enemy, game.tick))
    )


def is_open_to_perks(enemy: Enemy, rules: Rules, tick: int) -> bool:
    """Whether a perk can strike the enemy now. None strikes a boss or a nest, so their fights stay as designed."""
    return tick >= enemy.safe_until and not rules.enemies[enemy.kind].is_a_boss_or_nest


def can_stun(perk: Perk, enemy: Enemy, tick: int) -> bool:
    """After a stun, an enemy is immune for as long again, or it could be kept stunned for ever."""
    return bool(perk.stun_ticks) and (not enemy.stunned_until or tick >= enemy.stunned_until + perk.stun_ticks)


def _drop(game: Game, perk: Perk, cell: Cell) -> None:
    terrain = game.terrain
    is_taken = cell in game.items or cell in game.keys or cell == game.level.exit or cell in terrain.teleporters
    if cell in terrain.open_to_heroes and not (is_taken or cell in terrain.bricks or cell in terrain.hurting_heroes):
        game.items[cell] = game.rng.choice(perk.drops)
        game.emit_cue_at(Cue.ITEM_DROPPED, cell)
