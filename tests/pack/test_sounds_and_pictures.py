import struct
import zlib
from array import array
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

from bomber.generate import deal
from bomber.model.problem import Place
from bomber.pack.sound import read_sound
from bomber.paint import images
from bomber.paint.board import board_picture
from bomber.workshop.check import check_pack
from tests.support.packs import HEIGHT, WIDTH, assert_refused, layer, layers, plist, png, tileset, tmx, write_pack
from tests.support.sounds import wav

TONES = sorted(Path(__file__).with_name("tones").iterdir())  # A tenth of a second at 440 Hz, as ffmpeg writes it.


def with_music(content, name="tune.wav"):
    return {f"data/{name}": content, "data/worlds.plist": plist({"orchard": {"music": name}})}


@pytest.mark.parametrize("tone", TONES, ids=lambda path: path.name)
def test_music_in_any_ordinary_form_plays_at_its_pitch(tmp_path, tone):
    pack = write_pack(tmp_path / "päck", with_music(tone.read_bytes(), f"мелодия{tone.suffix.upper()}"))
    music = check_pack(pack).pack.levels[0].world.music
    sound = read_sound(music, Place(music))
    left = array("h", b"".join(sound.chunks()))[:: sound.channels][sound.rate_hz // 40 :][: sound.rate_hz // 20]
    assert sum(one < 0 <= other for one, other in pairwise(left)) == pytest.approx(440 / 20, abs=1)


BAD_SOUNDS = {
    "no rate": (wav(rate=0), "damaged"),
    "absurd rate": (wav(rate=2_000_000_000), "tune.wav"),
    "too low a rate": (wav(rate=7), "7 Hz"),
    "too many channels": (wav(channels=9), "limit is 8"),
    "no samples": (wav(frames=0), "tune.wav"),
    "no sound at all": (png(), "Ogg Vorbis"),
    "empty": (b"", "damaged"),
}


@pytest.mark.parametrize(("content", "words"), BAD_SOUNDS.values(), ids=BAD_SOUNDS)
def test_a_sound_that_could_not_be_played_is_refused(tmp_path, content, words):
    assert_refused(tmp_path, with_music(content), "tune.wav", words)


@pytest.mark.parametrize("name", ["data/tune.wav", "maps/tiles.png"])
def test_a_huge_file_is_refused_unread(tmp_path, name):
    with (write_pack(tmp_path, with_music(wav())) / name).open("ab") as file:
        file.truncate(257 * 2**20)
    assert_refused(tmp_path, {"data/tune.wav": None, "maps/tiles.png": None}, name, "256 MB")


def test_a_png_with_sound_checksums_and_too_few_rows_is_refused(tmp_path):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    assert_refused(
        tmp_path,
        {"maps/tiles.png": png()[:33] + chunk(b"IDAT" + zlib.compress(bytes(900))) + chunk(b"IEND")},
        "damaged",
    )


def test_a_sheet_of_countless_tiny_frames_is_refused(tmp_path):
    files = {
        "data/tall.png": png(64, 130),
        "data/enemies.plist": plist({"ghost": {"picture": "tall.png", "frames": 64}}),
    }
    assert_refused(tmp_path, files, "frames", "130 rows", "limit is 64")


def test_each_tileset_is_decoded_once_however_a_map_mixes_them(tmp_path, monkeypatch):
    mixed = {(x, y): 1 + (x + y * WIDTH) // 2 % 8 + x % 2 * 8 for x in range(WIDTH) for y in range(HEIGHT)}
    sets = tileset() + tileset(first_gid=9, image="more.png")
    files = {"maps/more.png": png(128, 17), "maps/field.tmx": tmx([layer("mixed", mixed), layers()[-1]], sets)}
    (plan,) = check_pack(write_pack(tmp_path, files)).plans
    opened, really_open = [], Image.open
    monkeypatch.setattr(Image, "open", lambda file: opened.append(file) or really_open(file))
    monkeypatch.setattr(images, "MOST_KEPT_PX", 0)
    monkeypatch.setattr(images, "_kept", {})
    board_picture(deal(plan, 1), plan.spec.template.artwork, 16)
    assert len(opened) == 2
