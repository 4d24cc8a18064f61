"""Who is hurt by flames and enemies, and how a fallen player returns."""

from bomber.model.grid import DOWN
from bomber.model.kinds import Ability, Rarity
from bomber.sim import bombs, pickups
from bomber.sim.events import Cause, Cue, EnemyDefeated, PlayerFell
from bomber.sim.game import Game
from bomber.sim.pieces import Blast, Enemy, Phase, Player, Powers


def burn_enemies(game: Game) -> None:
    for enemy in list(game.enemies):
        flame = game.flames.get(enemy.cell)
        if flame and flame.blast and game.tick >= enemy.safe_until:
            _hit(game, enemy, flame.blast)


def _hit(game: Game, enemy: Enemy, blast: Blast) -> None:
    enemy.hits_left -= 1
    if enemy.hits_left:
        enemy.safe_until = game.tick + game.rules.flame_ticks  # One flame is one hit.
        game.cue(Cue.ENEMY_HURT, enemy.cell)
        return
    multipliers = game.rules.kill_multipliers
    points = enemy.score * multipliers[min(blast.kills, len(multipliers) - 1)]
    blast.kills += bool(enemy.score)
    game.score += points
    game.enemies.remove(enemy)
    game.events.append(EnemyDefeated(enemy, points))
    if game.level.exit and not game.enemies and game.level.goal.defeat_all_enemies:
        game.cue(Cue.EXIT_OPENED, game.level.exit)


def hurt_if_touched(game: Game, player: Player) -> None:
    if game.tick < player.safe_until:
        return
    if game.tick == player.safe_until:
        game.cue(Cue.PROTECTION_ENDED, player.cell)
    if cause := _burnt(game, player) or _caught(game, player):
        fall(game, player, cause)


def _burnt(game: Game, player: Player) -> Cause | None:
    flame = game.flames.get(player.cell)
    if flame is None or Ability.FLAME_GUARD in player.powers.abilities:
        return None
    if not flame.owners:
        return Cause.ENEMY
    others = [game.players[owner] for owner in flame.owners - {player.number}]
    if any(other.team != player.team or game.first_party.friendly_fire for other in others):
        return Cause.RIVAL_BOMB
    return Cause.OWN_BOMB if player.number in flame.owners else None


def _caught(game: Game, player: Player) -> Cause | None:
    reach, x, y = game.rules.touch_steps, player.x, player.y
    for enemy in game.enemies:
        if -reach < enemy.x - x < reach and -reach < enemy.y - y < reach and enemy.phase is not Phase.EMERGING:
            return Cause.ENEMY
    return None


def fall(game: Game, player: Player, cause: Cause) -> None:
    player.fell_at, player.is_walking = game.tick, False
    if game.is_battle:
        pickups.scatter_items(game, player)
    elif cause is Cause.ENEMY and game.rules.team_protection_ticks:
        _protect_the_others(game)
    player.items = [item for item in player.items if item.rarity is not Rarity.RARE]
    player.powers = Powers.of(game.rules, player.items)
    game.lives = max(0, game.lives - 1)
    game.falls += 1
    bombs.light_remote_bombs(game, player)
    game.events.append(PlayerFell(player, cause))


def _protect_the_others(game: Game) -> None:
    """Lives are shared, and one enemy walking through a group would take them all."""
    for other in game.standing_players:
        other.safe_until = max(other.safe_until, game.tick + game.rules.team_protection_ticks)


def has_lain_long_enough(game: Game, player: Player) -> bool:
    return player.fell_at is not None and game.tick >= player.fell_at + game.rules.fall_ticks


def recover(game: Game, player: Player) -> None:
    if game.lives and not game.is_battle and has_lain_long_enough(game, player):
        player.put_on(player.start)
        player.fell_at, player.facing = None, DOWN
        player.safe_until = game.tick + game.rules.protection_ticks
        game.cue(Cue.PLAYER_RETURNED, player.cell)
