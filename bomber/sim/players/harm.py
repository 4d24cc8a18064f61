"""How players are hurt by flames, enemies and terrain, and how dead players respawn."""

from bomber.model.grid import DOWN
from bomber.model.kinds import Ability, Rarity
from bomber.sim.board.refuge import safe_cell_near
from bomber.sim.bombs import laying
from bomber.sim.players import curses, mounts, pickups, rim
from bomber.sim.state.entities import Activity, Enemy, Flame, Player
from bomber.sim.state.events import Cause, Cue, PlayerDied
from bomber.sim.state.game import Game


def hurt_if_touched(game: Game, player: Player) -> None:
    if game.tick < player.safe_until:
        return
    if game.tick == player.safe_until:
        game.emit_cue(Cue.PROTECTION_ENDED, player)
    flame = game.flames.get(player.cell)
    if flame and (cause := _cause_of_burning(game, player, flame)):
        enemy_kind = flame.enemy_kind if cause is Cause.ENEMY else None
        _hurt(game, player, cause, enemy_kind, _rival_behind(game, player, flame))
    elif game.sparks and (rival := _rival_behind_a_spark(game, player)):
        _hurt(game, player, Cause.RIVAL_BOMB, enemy_kind=None, rival=rival)
    elif game.enemies and (enemy := _enemy_touching(game, player)):
        _hurt(game, player, Cause.ENEMY, enemy.kind)
    elif player.cell in game.terrain.hurting_heroes:
        _hurt(game, player, Cause.TERRAIN, enemy_kind=None)


def _hurt(game: Game, player: Player, cause: Cause, enemy_kind: str | None, rival: Player | None = None) -> None:
    if player.powers.mount:
        mounts.unseat(game, player)
        return
    kill(game, player, cause, enemy_kind, rival.id if rival else None)
    if rival and rival.is_on_the_rim and rival.team != player.team:
        rim.return_in_the_place_of(game, rival, player)


def _cause_of_burning(game: Game, player: Player, flame: Flame) -> Cause | None:
    """Returns the cause of death if this flame hurts the player, or None if it doesn't."""
    if Ability.FLAME_GUARD in player.powers.abilities:
        return None
    if not flame.culprits:  # No player is to blame for it.
        return Cause.ENEMY
    if _rival_behind(game, player, flame):
        return Cause.RIVAL_BOMB
    return Cause.OWN_BOMB if player.id in flame.culprits else None


def _rival_behind(game: Game, player: Player, flame: Flame) -> Player | None:
    """Returns the other player who gets the credit for this flame, or None.

    Opponents come before teammates. Then comes whoever has waited longest on the rim, since they have most to gain.
    """
    rivals = (game.players[culprit] for culprit in flame.culprits if game.may_harm(culprit, player))
    return min(
        rivals, key=lambda rival: (rival.team == player.team, not rival.is_on_the_rim, rival.died_at or 0), default=None
    )


def _rival_behind_a_spark(game: Game, player: Player) -> Player | None:
    if not (spark := game.sparks.get(player.cell)) or Ability.FLAME_GUARD in player.powers.abilities:
        return None
    culprit = game.players[spark.culprit]
    return culprit if culprit.team != player.team else None


def _enemy_touching(game: Game, player: Player) -> Enemy | None:
    reach = game.rules.touch_steps
    right_of_reach, bottom_of_reach = player.x + reach, player.y + reach
    for enemy in game.enemies:
        # The first two tests are quick, and rule out most enemies.
        is_touching = right_of_reach > enemy.x and bottom_of_reach > enemy.y and enemy.touches(player, reach)
        if is_touching and enemy.activity is not Activity.EMERGING and game.tick >= enemy.helpless_until:
            return enemy
    return None


def kill(game: Game, player: Player, cause: Cause, enemy_kind: str | None = None, rival: int | None = None) -> None:
    """Takes a life, and the player's curse and rare items with it. Where the goal says so, all their items drop."""
    player.died_at, player.is_walking = game.tick, False
    player.leap, player.dash_direction, player.dazed_until = None, None, 0
    curses.lift(game, player)
    if game.goal.drops_items_on_death:
        pickups.scatter_items(game, player)
    is_a_battle = not game.goal.has_an_exit
    if not is_a_battle and cause is Cause.ENEMY and game.rules.team_protection_ticks:
        _protect_the_others(game)
    if not game.goal.is_a_puzzle:  # A death in a puzzle costs nothing.
        pickups.set_items(
            game, player, [name for name in player.items if game.rules.items[name].rarity is not Rarity.RARE]
        )
        game.lives = max(0, game.lives - 1)
    game.deaths += 1
    laying.light_remote_bombs(game, player)
    terrain_kind = game.terrain.at(player.cell).kind if cause is Cause.TERRAIN else None
    game.events.append(PlayerDied(game.tick, player.cell, player.id, cause, enemy_kind, rival, terrain_kind))


def _protect_the_others(game: Game) -> None:
    """Protects the living players for a moment.

    Lives are shared, and one enemy walking through a group would take them all.
    """
    for other in game.living_players:
        other.safe_until = max(other.safe_until, game.tick + game.rules.team_protection_ticks)


def has_been_dead_long_enough(game: Game, player: Player) -> bool:
    return player.died_at is not None and game.tick >= player.died_at + game.rules.death_ticks


def respawn_when_due(game: Game, player: Player) -> None:
    """Moves a dead player to the rim or respawns them, if the goal allows it and they have waited long enough."""
    goal = game.goal
    if not has_been_dead_long_enough(game, player):
        return
    if goal.has_rim:
        rim.climb(game, player)
    elif goal.players_respawn and (game.lives or not goal.has_an_exit):  # A battle has no exit, and needs no lives.
        player.put_on(safe_cell_near(game, player.start))
        player.died_at, player.facing = None, DOWN
        player.safe_until = game.tick + game.rules.protection_ticks
        game.emit_cue(Cue.PLAYER_RETURNED, player)
