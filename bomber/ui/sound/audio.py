"""Plays music and sound effects. With no sound device the game goes on in silence."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic

from pyglet.media import StaticSource

from bomber.model.problem import SourceLocation, ValidationError
from bomber.model.theme import Theme
from bomber.pack.media.sound import Sound, read_sound
from bomber.pack.media.theme import BUILT_IN_THEME
from bomber.saves.options import Options
from bomber.ui.sound.voices import Stream, Voice

MOST_VOICES = 12
REPEAT_GUARD_SECONDS = 0.06  # A sound is not played twice within this time, since it would only be louder.
DUCKED_SHARE = 0.35  # The music's share of its volume while a menu is open over the game.
RETRY_SECONDS = 1  # How often the music is tried again while there is no sound device.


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
