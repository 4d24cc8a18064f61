"""The pack's music, by file name."""

from tools.sound.cheese_moon.songs import core, surface, title

SONGS = {"moon-title": title.SONG, "moon-surface": surface.SONG, "moon-core": core.SONG}
