"""The music: sixteen bars a song, an A part of eight and a B part of eight."""

from tools.sound.songs import dunes, furnace, glacier, orchard, title

SONGS = {
    "title": title.SCORE,
    "orchard": orchard.SCORE,
    "dunes": dunes.SCORE,
    "glacier": glacier.SCORE,
    "furnace": furnace.SCORE,
}
