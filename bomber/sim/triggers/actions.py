"""What a trigger does, once its delay is over."""

from bomber.model.fixtures import Trigger
from bomber.model.grid import Cell, square
from bomber.model.pack import MOST_ENEMIES
from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import Mover
from bomber.sim.board import changes, locks, signals
from bomber.sim.enemies import spawning
from bomber.sim.state.events import Cue, TriggerSpoke
from bomber.sim.state.game import Game


def act_when_due(game: Game) -> None:
    for index in sorted(index for index, firing in game.pending_triggers.items() if firing.acts_at <= game.tick):
        _act(game, index, game.pending_triggers.pop(index).player)


def _act(game: Game, index: int, player: int | None) -> None:
    trigger = game.level.fixtures.triggers[index]
    for signal in trigger.turns_off:
        locks.turn_off_for_good(game, signal)
    for signal in trigger.turns_on:
        signals.turn_on(game, signal, source=trigger.cells[0])
    if trigger.terrain:
        changes.lay(game, trigger.targets, TerrainCell(trigger.terrain, trigger.direction))
    if trigger.enemy:
        _spawn(game, trigger, trigger.enemy)
    if trigger.item:
        _give(game, trigger, trigger.item)
    if trigger.speech:
        game.events.append(TriggerSpoke(game.tick, trigger.central_target, index))
    if trigger.is_a_checkpoint:
        _set_the_checkpoint(game, trigger, player)


def _spawn(game: Game, trigger: Trigger, name: str) -> None:
    """Lets out an enemy on each target that has room for it, up to the limit for a level."""
    kind, taken = game.rules.enemies[name], set[Cell]()
    for corner in trigger.targets:
        body = square(corner, kind.size_cells)
        has_room = all(game.terrain.can_enter(Mover.ENEMIES, cell, passes_bricks=kind.passes_bricks) for cell in body)
        if has_room and taken.isdisjoint(body) and len(game.enemies) + len(game.friends) < MOST_ENEMIES:
            taken.update(body)
            enemy = spawning.spawn_enemy(game, name, corner)
            if not trigger.repeats:
                # A spawned enemy usually scores nothing, but a trigger that fires once can't be farmed for points.
                enemy.score = kind.score
            game.emit_cue(Cue.ENEMY_SUMMONED, enemy)
            spawning.send_phase_signal(game, enemy)


def has_room_for_an_item(game: Game, cell: Cell) -> bool:
    """Whether an item can be put on the cell. A brick is not in the way, since the item can lie under it."""
    return cell not in game.items and game.terrain.can_enter(Mover.HEROES, cell, passes_bricks=True)


def _give(game: Game, trigger: Trigger, item: str) -> None:
    """Puts the item on each target that has room for it. A player who stands there picks it up in the usual way."""
    for cell in trigger.targets:
        if has_room_for_an_item(game, cell):
            game.items[cell] = item
            game.emit_cue_at(Cue.ITEM_DROPPED, cell)


def _set_the_checkpoint(game: Game, trigger: Trigger, player: int | None) -> None:
    """Moves the start of the player's team, or everybody's if no player fired the trigger."""
    team = game.players if player is None else game.team_of(game.players[player])
    if any(member.start != trigger.central_target for member in team):
        game.emit_cue_at(Cue.CHECKPOINT_REACHED, trigger.central_target)
    for member in team:
        member.start = trigger.central_target
