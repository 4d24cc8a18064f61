"""Music and effects. With no sound device pyglet plays to nowhere, and the game goes on."""

import wave
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic

from pyglet.media import Player, StaticSource, StreamingSource
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.codecs.wave import WaveSource

from bomber.model.kinds import Rarity
from bomber.saves.options import Options
from bomber.sim.events import Cue, EnemyDefeated, Event, Happened, ItemTaken, PlayerFell

SOUNDS = Path(__file__).parent / "assets/sounds"
MOST_VOICES = 12
ECHO_SECONDS = 0.06  # One sound twice within this is no richer, only louder.
DUCKED_SHARE = 0.35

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
}


def sound_of(event: Event) -> str:
    match event:
        case Happened(cue):
            return CUE_SOUNDS[cue]
        case ItemTaken(_, item):
            return "item-rare" if item.rarity is Rarity.RARE else "item"
        case EnemyDefeated():
            return "enemy-defeat"
        case PlayerFell():
            return "player-fall"


class Loop(StreamingSource):
    """A WAV without end. pyglet's own looping stops and restarts, which leaves a gap."""

    audio_format: AudioFormat  # type: ignore[assignment]

    def __init__(self, file: Path) -> None:
        with wave.open(str(file)) as sound:
            self.audio_format = AudioFormat(sound.getnchannels(), sound.getsampwidth() * 8, sound.getframerate())
            self._samples = sound.readframes(sound.getnframes())
        self._bytes_read = 0

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        start, rate = self._bytes_read % max(1, len(self._samples)), self.audio_format.bytes_per_second
        data = self._samples[start : start + num_bytes]
        self._bytes_read += len(data)
        return AudioData(data, len(data), (self._bytes_read - len(data)) / rate, len(data) / rate) if data else None


class Audio:
    def __init__(self, options: Callable[[], Options]) -> None:
        self._options = options
        self._effects: dict[str, StaticSource] = {}
        self._played_at: dict[str, float] = {}
        self._voices = deque[Player]()
        self._music: Player | None = None
        self._music_file: Path | None = None

    def play(self, name: str) -> None:
        now, percent = monotonic(), self._options().effects_percent
        if not percent or now - self._played_at.get(name, 0) < ECHO_SECONDS:
            return
        self._played_at[name] = now
        if name not in self._effects:
            self._effects[name] = StaticSource(WaveSource(str(SOUNDS / f"{name}.wav")))
        if len(self._voices) == MOST_VOICES:
            # One that has ended if there is one, else the oldest.
            spent = next((voice for voice in self._voices if not voice.playing), self._voices[0])
            self._voices.remove(spent)
            spent.delete()
        self._voices.append(_playing(self._effects[name], _gain(percent)))

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            self.play(sound_of(event))

    def set_music(self, file: Path | None, is_ducked: bool = False) -> None:
        """Called each frame with what should be playing."""
        volume = _gain(self._options().music_percent) * (DUCKED_SHARE if is_ducked else 1)
        if file != self._music_file:
            if self._music:
                self._music.delete()
            self._music_file, self._music = file, None
            # A designer may have moved the file since the pack was checked.
            with suppress(OSError, EOFError, wave.Error):
                self._music = _playing(Loop(file), volume) if file else None
        if self._music and self._music.volume != volume:
            self._music.volume = volume

    def close(self) -> None:
        self.set_music(None)
        while self._voices:
            self._voices.pop().delete()


def _gain(percent: int) -> float:
    """Curved, so that each step of a slider sounds about as large."""
    return float((percent / 100) ** 1.5)


def _playing(source: StaticSource | Loop, volume: float) -> Player:
    player = Player()
    player.volume = volume
    player.queue(source)
    player.play()
    return player
