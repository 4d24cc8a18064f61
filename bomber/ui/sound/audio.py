"""Plays the music and each event's sound. With no sound device the game goes on in silence."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic

from pyglet.media import StaticSource

from bomber.model.kinds import Rarity
from bomber.model.pack import Look
from bomber.model.problem import SourceLocation, ValidationError
from bomber.model.rules import Rules
from bomber.model.theme import Theme
from bomber.pack.media.sound import Sound, read_sound
from bomber.pack.media.theme import BUILT_IN_THEME
from bomber.saves.options import Options
from bomber.sim.state.events import BlockPushed, Cue, EnemyDefeated, Event, Happened, ItemTaken, PlayerDied, Spoke
from bomber.ui.sound.voices import Stream, Voice

MOST_VOICES = 12
REPEAT_GUARD_SECONDS = 0.06  # A sound is not played twice within this time, since it would only be louder.
DUCKED_SHARE = 0.35  # The music's share of its volume while a menu is open over the game.
RETRY_SECONDS = 1  # How often the music is tried again while there is no sound device.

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
}


def sound_of(event: Event, rules: Rules) -> str:
    match event:
        case Happened(cue=cue):
            return CUE_SOUNDS[cue]
        case ItemTaken(spare=str()):  # The player had no use for the item, and got another as well.
            return "spare"
        case ItemTaken(item=name):
            return "item-rare" if rules.items[name].rarity is Rarity.RARE else "item"
        case EnemyDefeated(kind=name):
            return "boss-down" if rules.enemies[name].later_phases else "enemy-defeat"
        case PlayerDied():
            return "player-fall"
        case BlockPushed():
            return "push"
        case Spoke():
            return "talk"
    return ""


class Audio:
    def __init__(self, options: Callable[[], Options], theme: Callable[[], Theme]) -> None:
        self._options, self._theme = options, theme
        self._effects: dict[str | Path, StaticSource] = {}
        self._played_at: dict[str | Path, float] = {}
        self._effects_theme: Theme | None = None
        self._voices = deque[Voice]()  # Each voice plays one sound effect. The oldest is first.
        self._music_file: Path | None = None
        self._tune: Sound | None = None
        self._music: Voice | None = None
        self._retry_at = 0.0

    def play(self, name: str | Path) -> None:
        """Plays a sound effect: one of the theme's by its name, or a pack's by its path."""
        now, percent = monotonic(), self._options().effects_percent
        if not percent or now - self._played_at.get(name, 0) < REPEAT_GUARD_SECONDS:
            return
        self._played_at[name] = now
        try:
            source = self._effect(name)
        except ValidationError:  # A designer may have moved the file since the pack was checked.
            return
        if len(self._voices) == MOST_VOICES:
            # Drop a voice that has finished if there is one, or else the oldest.
            dropped = next((voice for voice in self._voices if not voice.playing), self._voices[0])
            self._voices.remove(dropped)
            dropped.end()
        if voice := Voice.try_to_start(source, _gain(percent)):
            self._voices.append(voice)

    def _effect(self, name: str | Path) -> StaticSource:
        if (theme := self._theme()) is not self._effects_theme:  # The pack has changed or been reloaded.
            self._effects, self._effects_theme = {}, theme
        if name not in self._effects:
            file = name if isinstance(name, Path) else theme.sounds.get(name, BUILT_IN_THEME / f"{name}.wav")
            self._effects[name] = StaticSource(Stream(read_sound(file, SourceLocation(file))))
        return self._effects[name]

    def react(self, events: Sequence[Event], rules: Rules, item_looks: Mapping[str, Look]) -> None:
        for event in events:
            items_sound = item_looks[event.item].sound if isinstance(event, ItemTaken) else None
            if sound := items_sound or sound_of(event, rules):
                self.play(sound)

    def set_music(self, file: Path | None, is_ducked: bool = False) -> None:
        """Plays this music, or none. It is called every frame, and restarts only when the file changes."""
        volume = _gain(self._options().music_percent) * (DUCKED_SHARE if is_ducked else 1)
        if file != self._music_file:
            if self._music:
                self._music.end()
            self._music_file, self._tune, self._music, self._retry_at = file, None, None, 0
            # A designer may have moved the file since the pack was checked.
            with suppress(ValidationError):
                self._tune = read_sound(file, SourceLocation(file)) if file else None
        if self._music:
            self._music.set_volume(volume)
        elif self._tune and monotonic() >= self._retry_at:
            self._retry_at = monotonic() + RETRY_SECONDS
            self._music = Voice.try_to_start(Stream(self._tune, is_looped=True), volume)

    def close(self) -> None:
        self.set_music(None)
        while self._voices:
            self._voices.pop().end()


def _gain(percent: int) -> float:
    """Converts a volume setting to a gain, on a curve so that each step of the slider sounds about as large."""
    return float((percent / 100) ** 1.5)
