"""The music, by file name."""

from tools.sound.songs import battle, boss, dunes, ending, finale, furnace, glacier, orchard, title

SONGS = {
    "title": title.SONG,
    "orchard": orchard.SONG,
    "dunes": dunes.SONG,
    "glacier": glacier.SONG,
    "furnace": furnace.SONG,
    "boss": boss.SONG,
    "finale": finale.SONG,
    "battle": battle.SONG,
    "ending": ending.SONG,
}
