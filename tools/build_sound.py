"""Synthesise the music and the sound effects.

Run it with `uv run --group assets -m tools.build_sound`, and add names to build only those. All noise is
seeded, so the same sources give the same sounds, and only files whose sound has changed are written.
The Cheese Moon pack's names start with `moon-`: `moon-title` is a song, and `moon-blast` its `blast.wav`.
"""

from pathlib import Path

import click

from tools.sound.cheese_moon.effects import EFFECTS as MOON_EFFECTS
from tools.sound.cheese_moon.songs import SONGS as MOON_SONGS
from tools.sound.effects import BOMB_SOUNDS, EFFECTS, ENEMY_SOUNDS, ITEM_SOUNDS, TERRAIN_SOUNDS
from tools.sound.files import write_ogg, write_wav
from tools.sound.mastering import master_effect, master_loop
from tools.sound.songs import SONGS
from tools.sound.stereo import mixed_in_stereo

ROOT = Path(__file__).resolve().parent.parent
MUSIC = ROOT / "data" / "music"
THEME = ROOT / "data" / "theme"
ITEMS = ROOT / "data" / "sounds" / "items"
ENEMIES = ROOT / "data" / "sounds" / "enemies"
BOMBS = ROOT / "data" / "sounds" / "bombs"
TERRAIN = ROOT / "data" / "sounds" / "terrain"
MOON = ROOT / "packs" / "cheese-moon" / "data"
# The Vorbis compression level. It is higher than that of the game's own music, to keep the pack small.
MOON_COMPRESSION = 0.9
EFFECT_FILES = {
    prefix + name: (folder / f"{name}.wav", effect, loudness)
    for prefix, folder, table in [
        ("", THEME, EFFECTS),
        ("", ITEMS, ITEM_SOUNDS),
        ("", ENEMIES, ENEMY_SOUNDS),
        ("", BOMBS, BOMB_SOUNDS),
        ("", TERRAIN, TERRAIN_SOUNDS),
        ("moon-", MOON / "theme", MOON_EFFECTS),
    ]
    for name, (effect, loudness) in table.items()
}
NAMES = [*SONGS, *MOON_SONGS, *EFFECT_FILES]


def build(name: str) -> bool:
    """Builds one song or effect, and returns whether its file changed."""
    if song := SONGS.get(name):
        return write_ogg(MUSIC / f"{name}.ogg", master_loop(mixed_in_stereo(song), song.seconds))
    if song := MOON_SONGS.get(name):
        loop = master_loop(mixed_in_stereo(song), song.seconds)
        return write_ogg(MOON / "music" / f"{name}.ogg", loop, MOON_COMPRESSION)
    path, effect, loudness = EFFECT_FILES[name]
    return write_wav(path, master_effect(effect(), loudness))


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES), metavar="[NAME]...")
def main(names: tuple[str, ...]) -> None:
    """Build the named songs and effects, or all of them."""
    for name in names or NAMES:
        print(f"{name}: {'written' if build(name) else 'unchanged'}")


if __name__ == "__main__":
    main()
