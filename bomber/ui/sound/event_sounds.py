"""Chooses the sound effects for what happens in a game."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bomber.model.grid import Cell, distance
from bomber.model.kinds import Rarity
from bomber.model.pack import Pack
from bomber.model.terrain_kind import Mover
from bomber.sim import Game
from bomber.sim.state.events import (
    BlockPushed,
    Cue,
    CueEvent,
    EnemyDefeated,
    Event,
    ItemTaken,
    PlayerDied,
    Shockwave,
    TerrainChanged,
    TraitCue,
    TraitEvent,
    TriggerSpoke,
)

HEARING_CELLS = 12  # Terrain that changes further than this from every hero is not heard.

CUE_SOUNDS = {
    Cue.BOMB_LAID: "bomb-lay",
    Cue.BOMB_KICKED: "bomb-kick",
    Cue.BOMB_STOPPED: "bomb-stop",
    Cue.BOMB_SWALLOWED: "gulp",
    Cue.BOMB_WENT_OFF: "blast",
    Cue.BRICK_BROKE: "brick",
    Cue.ITEM_BURNT: "item-burn",
    Cue.ENEMY_WARNED: "warning",
    Cue.ENEMY_RUSHED: "dash",
    Cue.ENEMY_BREATHED: "breath",
    Cue.ENEMY_VANISHED: "teleport",
    Cue.ENEMY_APPEARED: "teleport",
    Cue.ENEMY_HURT: "enemy-hit",
    Cue.PLAYER_RETURNED: "respawn",
    Cue.PROTECTION_ENDED: "shield-end",
    Cue.EXIT_OPENED: "exit-open",
    Cue.EXIT_ANGERED: "exit-anger",
    Cue.TIME_IS_SHORT: "hurry",
    Cue.PLAYER_TELEPORTED: "teleport",
    Cue.ITEM_DROPPED: "menu-move",
    Cue.WALLS_ARE_COMING: "hurry",
    Cue.WALL_FELL: "bomb-stop",
    Cue.KEY_TAKEN: "key",
    Cue.SWITCH_PRESSED: "switch",
    Cue.DOOR_OPENED: "door",
    Cue.BOMB_THROWN: "throw",
    Cue.ENEMY_STAMPED: "stamp",
    Cue.ENEMY_SUMMONED: "summon",
    Cue.ENEMY_ENRAGED: "roar",
    Cue.BOMB_LIFTED: "bomb-lift",
    Cue.BOMB_PUNCHED: "bomb-punch",
    Cue.BOMB_BOUNCED: "bomb-bounce",
    Cue.LINE_LAID: "bomb-line",
    Cue.MINE_SET: "mine-set",
    Cue.MINE_TRIPPED: "mine-trip",
    Cue.PLAYER_DAZED: "dazed",
    Cue.CURSE_PASSED: "curse-pass",
    Cue.CURSE_ENDED: "curse-end",
    Cue.MOUNT_LOST: "mount-lost",
    Cue.MOUNT_LEAPT: "leap",
    Cue.MOUNT_DASHED: "gallop",
    Cue.CROWN_TAKEN: "crown-take",
    Cue.CROWN_DROPPED: "crown-drop",
    Cue.FLAG_TAKEN: "crown-take",
    Cue.FLAG_RETURNED: "crown-drop",
    Cue.FLAG_CAPTURED: "checkpoint",
    Cue.HILL_MOVED: "crown-drop",
    Cue.RIM_REACHED: "rim",
    Cue.BLAST_GLANCED: "clang",
    Cue.WEAK_SPOT_HIT: "stunned",
    Cue.ENEMY_ROUSED: "roused",
    Cue.WAVE_CAME: "summon",
    Cue.BARREL_RETURNED: "bomb-stop",
    Cue.PLATE_PRESSED: "plate",
    Cue.PLAYER_LAUNCHED: "spring",
    Cue.RIDE_BEGAN: "cart",
    Cue.CHECKPOINT_REACHED: "checkpoint",
    Cue.PURCHASE_MADE: "buy",
    Cue.PURCHASE_REFUSED: "menu-deny",
    Cue.SECRET_FOUND: "secret",
    Cue.FRIEND_HURT: "friend-hurt",
    Cue.FRIEND_RESCUED: "rescued",
    Cue.BOMB_BLOWN_ALONG_BY_ENEMY: "dash",
    Cue.STORM_BROKE: "storm",
}
TRAIT_SOUNDS = {
    TraitCue.BOMBLET_BURST: "bomblet",
    TraitCue.ARCED: "arc",
    TraitCue.FROZE: "freeze",
    TraitCue.SHATTERED: "shatter",
    TraitCue.CLUNG: "cling",
    TraitCue.PULL_BEGAN: "pull",
}


def sounds_of(events: Sequence[Event], game: Game, pack: Pack) -> list[str | Path]:
    """Returns the sounds to play, each once: the theme's by name, and the pack's own by path."""
    sounds = (sound for event in events for sound in (_sound_of(event, game, pack), _enemy_sound_of(event, game, pack)))
    return list(dict.fromkeys(filter(None, sounds)))


def _enemy_sound_of(event: Event, game: Game, pack: Pack) -> Path | None:
    """Returns an enemy's own sound, which goes with the usual one when it warns or is defeated."""
    match event:
        case CueEvent(cue=Cue.ENEMY_WARNED, entity=warner):
            return next((pack.enemy_looks[enemy.kind].sound for enemy in game.enemies if enemy.id == warner), None)
        case EnemyDefeated(kind=name):
            return pack.enemy_looks[name].sound
    return None


def _sound_of(event: Event, game: Game, pack: Pack) -> str | Path | None:
    match event:
        case CueEvent(cue=cue):
            return CUE_SOUNDS[cue]
        case TraitEvent(cue=cue, bomb_kind=kind):
            # A kind of bomb may have a sound of its own, which is played on top of the usual blast.
            return pack.bomb_look(kind).sound if cue is TraitCue.WENT_OFF else TRAIT_SOUNDS[cue]
        case ItemTaken(item=name) if pack.item_looks[name].sound:
            return pack.item_looks[name].sound
        case ItemTaken(substitute_item=str()):  # The player had no use for the item, so was given a useful one too.
            return "spare"
        case ItemTaken(item=name):
            return "item-rare" if game.rules.items[name].rarity is Rarity.RARE else "item"
        case EnemyDefeated(kind=name):
            # An enemy with more than one phase counts as a boss.
            return "boss-down" if game.rules.enemies[name].later_phases else "enemy-defeat"
        case PlayerDied():
            return "player-fall"
        case Shockwave():
            return "stamp" if event.does_harm else "dazed"
        case BlockPushed():
            return "push"
        case TriggerSpoke():
            return "talk"
        case TerrainChanged():
            return _sound_of_terrain(event, game, pack)
    return None


def _sound_of_terrain(change: TerrainChanged, game: Game, pack: Pack) -> str | Path | None:
    old, new = game.terrain.kinds[change.old_kind], game.terrain.kinds[change.new_kind]
    own_sound = pack.terrain_looks[new.name].sound
    # A door has shut on a cell that was open.
    if new.is_a_door and Mover.HEROES not in old.blocks:
        return own_sound or "door-shut"  # It is heard from anywhere, since a player may be racing for it.
    return own_sound if own_sound and _is_in_earshot(change.cells, game) else None


def _is_in_earshot(cells: Iterable[Cell], game: Game) -> bool:
    return any(distance(cell, player.cell) <= HEARING_CELLS for cell in cells for player in game.players)
