import io
import struct
import zlib
from array import array
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageOps

from bomber.generate import deal
from bomber.model.problem import SourceLocation
from bomber.pack import BUILT_IN
from bomber.pack.files import PackFiles
from bomber.pack.media.pictures import read_upright_image
from bomber.pack.media.sound import read_sound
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
    sound = read_sound(music, SourceLocation(music))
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


def chunk(body):
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))


def test_a_png_with_sound_checksums_and_too_few_rows_is_refused(tmp_path):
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
    monkeypatch.setattr(images, "MOST_CACHED_PX", 0)
    monkeypatch.setattr(images, "_cache", {})
    board_picture(deal(plan, 1), plan.spec.template.artwork, 16)
    assert len(opened) == 2


def as_the_cover(tmp_path, content, suffix):
    cover = check_pack(write_pack(tmp_path, {f"data/cover.{suffix}": content})).pack.cover
    assert cover.size_px == images.load(cover).size
    return images.load(cover)


def photo(orientation, form="JPEG", **how):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    Image.open(io.BytesIO(png(mode="RGB"))).save(buffer := io.BytesIO(), form, **{"exif": exif, **how})
    return buffer.getvalue()


@pytest.mark.parametrize(("orientation", "form"), [*((each, "JPEG") for each in range(10)), (6, "PNG"), (6, "WEBP")])
def test_a_photo_is_turned_as_a_viewer_shows_it(tmp_path, orientation, form):
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(content := photo(orientation, form)))).convert("RGBA")
    shown = as_the_cover(tmp_path, content, form.lower())
    assert (shown.size, shown.tobytes()) == (expected.size, expected.tobytes())


def test_a_photo_with_damaged_exif_data_is_shown_as_it_is_stored(tmp_path):
    assert as_the_cover(tmp_path, photo(6, exif=b"Exif\0\0MM\0*\xff"), "jpg").size == (128, 16)


def test_a_tileset_is_cut_as_it_is_stored_as_tiled_does(tmp_path):
    (level,) = check_pack(write_pack(tmp_path, {"maps/tiles.png": photo(6, "PNG")})).pack.levels
    assert images.load(level.template.artwork.brick.frames[0].picture.file).size == (128, 16)


@pytest.mark.parametrize("kind", [b"iCCP", b"zTXt"])
def test_a_png_may_have_a_large_colour_profile_or_text(tmp_path, kind):
    content = png()[:33] + chunk(kind + b"Name\0\0" + zlib.compress(bytes(3 * 2**20))) + png()[33:]
    assert as_the_cover(tmp_path, content, "png").tobytes() == Image.open(io.BytesIO(png())).tobytes()


def test_a_jpeg_of_countless_passes_is_refused(tmp_path):
    usual = photo(1, progressive=True)
    assert as_the_cover(tmp_path, usual, "jpg").size == (128, 16)
    last_scan = usual[usual.rindex(b"\xff\xda") : -2]
    assert_refused(tmp_path, {"data/cover.jpg": usual[:-2] + last_scan * 100 + usual[-2:]}, "100 passes")


def test_the_games_own_pictures_are_the_same_whether_or_not_they_are_checked():
    (distrustful := PackFiles()).known_good_folders = ()
    paths = sorted(BUILT_IN.glob("data/pictures/**/*.png"))
    assert paths
    for path in paths:
        trusted = read_upright_image(path, SourceLocation(path))
        with distrustful.applying_limits():
            checked = read_upright_image(path, SourceLocation(path))
        assert (trusted.checked_data, trusted, trusted.data) == (None, checked, checked.checked_data)
