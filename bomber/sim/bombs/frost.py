"""Frozen enemies, which stand still, harm nobody, and shatter at a hero's touch."""

from collections.abc import Iterable

from bomber.model.bomb_traits import BombTraits
from bomber.model.grid import Cell
from bomber.sim.bombs import sparks, throwing
from bomber.sim.enemies import wounds
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Frost
from bomber.sim.state.events import TraitCue, TraitEvent
from bomber.sim.state.game import Game


def freeze_near(game: Game, burnt: Iterable[Cell], blast: Blast, traits: BombTraits, culprit: int) -> None:
    """Freezes the enemies that the chill reaches, and dazes the rivals of `culprit`, the player who is to blame.

    A frost that can shatter deals one hit to an enemy that it can't freeze, or it would be useless against a boss.
    `traits` are the blast's own, which the caller knows that it has.
    """
    chilled = blast.chilled(burnt, spreads_over=game.terrain.in_reach_of_blasts)
    for enemy in game.enemies.copy():
        if chilled.isdisjoint(enemy.cells):
            continue
        if wounds.can_be_made_helpless(game, enemy):
            wounds.make_helpless(game, enemy, wounds.resisted_ticks(game, enemy, traits.freeze_ticks))
            enemy.put_on(enemy.cell)  # This centres it on its cell.
            enemy.next_cell = None
            game.frost_by_enemy[enemy.id] = Frost(enemy.helpless_until, blast)
            game.events.append(TraitEvent(game.tick, enemy.cell, TraitCue.FROZE, blast.kind))
        elif traits.shatter_hits and game.tick >= enemy.safe_until:
            game.events.append(TraitEvent(game.tick, enemy.cell, TraitCue.SHATTERED, blast.kind))
            sparks.strike(game, enemy, blast, culprit)
    for rival in sparks.rivals_of(game, culprit):
        if rival.cell in chilled:
            throwing.daze(game, rival)


def shatter_and_thaw(game: Game) -> None:
    """Strikes the frozen enemies that a hero touches, and forgets the frost that has thawed or whose enemy is gone."""
    frozen, game.frost_by_enemy = game.frost_by_enemy, {}
    for enemy in game.enemies.copy():
        if not (frost := frozen.get(enemy.id)) or game.tick >= frost.thaws_at:
            continue
        # A touch deals no hits if this frost can't shatter, or while the enemy is safe after an earlier hit.
        hits = frost.blast.traits.shatter_hits if frost.blast.traits and game.tick >= enemy.safe_until else 0
        hero = next((hero for hero in game.living_players if enemy.touches(hero, game.rules.touch_steps)), None)
        if hits and hero:
            # One that survives stays helpless, so that the hero has time to get away.
            game.events.append(TraitEvent(game.tick, enemy.cell, TraitCue.SHATTERED, frost.blast.kind))
            sparks.strike(game, enemy, frost.blast, hero.id, hits)
            wounds.make_helpless(game, enemy, game.rules.daze_ticks)
        else:
            game.frost_by_enemy[enemy.id] = frost
