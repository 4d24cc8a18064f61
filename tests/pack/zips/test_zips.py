import stat
import struct
import tempfile
import zlib
from random import Random
from zipfile import ZIP_BZIP2, ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bomber.generate import deal
from bomber.library.shelf import Shelf
from bomber.model.problem import ValidationError
from bomber.pack.zips import archive
from bomber.pack.zips.scratch import LOCK
from bomber.workshop.check import check_pack
from tests.support.command import bomber
from tests.support.packs import dealt, levels, png, tileset, tmx, write_pack, write_zip


def first_deal(path):
    return deal(check_pack(path).plans[0], 0)


def refusal_of(path, **how):
    with pytest.raises(ValidationError) as refused:
        check_pack(path, **how)
    return str(refused.value).replace("\\", "/")


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """Where zips are unpacked."""
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.mark.parametrize("top", ["", "pack/", "pack/pack/", "./", "my pack\\"])
def test_a_zip_deals_what_its_folder_does(tmp_path, top):
    assert first_deal(write_zip(tmp_path / "pack.zip", top=top)) == dealt(tmp_path / "folder")[0]


def test_a_folder_may_have_the_pack_one_level_down(tmp_path):
    pack = write_pack(tmp_path / "download/pack")
    assert check_pack(tmp_path / "download").pack.source_path == pack


def test_two_packs_in_one_place_are_named(tmp_path):
    write_pack(tmp_path / "one"), write_pack(tmp_path / "other")
    assert 'several packs, such as "one" and "other"' in refusal_of(tmp_path)


def test_macos_leaves_its_own_files_and_its_own_spelling_of_accents(tmp_path):
    stand_in, as_macos_has_it = "cafXXX.tmx", "cafe\u0301.tmx".encode()
    files = {f"maps/{stand_in}": tmx(), "data/levels.plist": levels(map="caf\u00e9.tmx"), ".DS_Store": "x"}
    path = write_zip(tmp_path / "pack.zip", files | {ZipInfo("__MACOSX/pack/data/levels.plist"): "x"}, "pack/")
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), as_macos_has_it))  # With no flag for UTF-8.
    assert first_deal(path) == dealt(tmp_path / "folder")[0]


def test_windows_writes_names_in_its_old_code_page(tmp_path):
    path = write_zip(tmp_path / "pack.zip", {"maps/cafX.tmx": tmx(), "data/levels.plist": levels(map="café.tmx")})
    path.write_bytes(path.read_bytes().replace(b"cafX", "café".encode("cp850")))
    assert first_deal(path) == dealt(tmp_path / "folder")[0]


def test_a_problem_has_its_place_in_the_zip_and_a_nameless_pack_the_zips_name(tmp_path):
    assert check_pack(write_zip(tmp_path / "Caves.zip")).pack.name == "Caves"
    problem = refusal_of(path := write_zip(tmp_path / "pack.zip", {"maps/field.tmx": None}))
    assert f"{path.as_posix()}/data/levels.plist, level 1, map" in problem
    assert f"is not in {path.as_posix()}/maps" in problem


def a_link(name):
    (member := ZipInfo(name)).external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("../escaped.txt", "leads outside"),
        ("maps\\..\\..\\escaped.txt", "leads outside"),
        ("/escaped.txt", "leads outside"),
        (a_link("data/music"), "is a link"),
        ("C:/escaped.txt", "not every system"),
        ("data/x.png:stream", "not every system"),
        ("maps/NUL.tmx", "not every system"),
        ("maps/.. /escaped.txt", "not every system"),
        ("MAPS/Field.tmx", "stands twice"),
    ],
)
def test_nothing_of_an_unsafe_zip_is_unpacked(tmp_path, scratch, name, words):
    assert words in refusal_of(write_zip(tmp_path / "pack.zip", {name: "x"}))
    assert [path.name for path in tmp_path.rglob("*") if path.is_file() and path.name != LOCK] == ["pack.zip"]


@pytest.mark.parametrize(("limit", "most"), [("MOST_MEGABYTES", 1), ("MOST_FILES", 3)])
def test_sizes_are_limited_before_anything_is_unpacked(tmp_path, scratch, monkeypatch, limit, most):
    monkeypatch.setattr(archive, limit, most)
    assert "over the limit" in refusal_of(write_zip(tmp_path / "pack.zip", {"data/zeros": bytes(2**21)}))
    assert not any(path.is_file() for path in scratch.rglob("*") if path.name != LOCK)


def test_a_file_that_understates_its_size_gets_no_further_than_that(tmp_path, scratch):
    path, size = write_zip(tmp_path / "pack.zip", {"data/zeros": bytes(0x345678)}), (0x345678).to_bytes(4, "little")
    path.write_bytes(path.read_bytes().replace(size, (10).to_bytes(4, "little")))
    with pytest.raises(ValidationError, match="damaged"):
        archive.unpack(path, scratch)
    assert (scratch / "data/zeros").stat().st_size <= 10


def test_what_is_no_readable_zip_of_a_pack_says_so(tmp_path):
    assert "compressed in a way" in refusal_of(write_zip(tmp_path / "a.zip", compression=ZIP_BZIP2))
    assert "holds no pack" in refusal_of(write_zip(tmp_path / "b.zip", {"data/levels.plist": None}))
    assert "no zip" in refusal_of(write_pack(tmp_path / "pack") / "data/levels.plist")


@given(st.data())
def test_a_damaged_zip_is_read_or_refused(tmp_path_factory, data):
    path = write_zip(tmp_path_factory.mktemp("zip") / "pack.zip")
    damaged = bytearray(path.read_bytes())
    for _ in range(data.draw(st.integers(1, 4))):
        damaged[-data.draw(st.integers(1, 230))] = data.draw(st.integers(0, 255))
    path.write_bytes(damaged)
    assert bomber("check", "--pack", path).exit_code in (0, 1)


@pytest.mark.parametrize("link", ["{secret}", "../" * 12 + "{secret}"])
def test_someone_elses_pack_shows_none_of_the_players_files(tmp_path, link):
    (secret := tmp_path / "secret.png").write_bytes(png())
    files = {"maps/field.tmx": tmx(tilesets=tileset(image=link.format(secret=secret.as_posix())))}
    assert "lies outside the pack" in refusal_of(write_zip(tmp_path / "pack.zip", files))
    assert "lies outside the pack" in refusal_of(write_pack(tmp_path / "pack", files), is_untrusted=True)


@pytest.mark.parametrize("link", ["//host.invalid/share/tiles.png", r"\\host.invalid\share\tiles.png"])
def test_no_pack_makes_the_game_call_on_another_machine(tmp_path, link):
    assert "another machine" in refusal_of(write_pack(tmp_path, {"maps/field.tmx": tmx(tilesets=tileset(image=link))}))


@pytest.mark.parametrize(
    "words", [["play", "--watch"], ["tune", "--from", 90, "--to", 50], ["generate", "--format", "tmx", "-o", "a.tmx"]]
)
def test_what_needs_a_folder_says_to_unpack_the_zip(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    result = bomber(*words, "--pack", write_zip(tmp_path / "pack.zip"))
    assert (result.exit_code, "Unpack it" in result.output) == (1, True)


def with_names_as_stored(path, names):
    """Swaps each stand-in for bytes of the same length, which zipfile would mark as UTF-8."""
    data = path.read_bytes()
    for stand_in, stored in names.items():
        assert len(stand_in) == len(stored)
        data = data.replace(stand_in.encode(), stored)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("top", ["ポップ".encode("cp932"), "ソフト".encode("cp932"), b"Boom? ", b"A: B.."])
def test_the_outer_folder_may_have_any_name_and_a_mac_icon(tmp_path, top):
    path = with_names_as_stored(write_zip(tmp_path / "pack.zip", {"Icon\r": ""}, "QQQQQQ/"), {"QQQQQQ": top})
    assert first_deal(path) == dealt(tmp_path / "folder")[0]


def from_russian_windows(path, extra=b""):
    member = ZipInfo("maps/QQQ.tmx")
    member.extra = extra
    write_zip(path, {member: tmx(), "data/levels.plist": levels(map="лес.tmx")})
    return with_names_as_stored(path, {"QQQ": "лес".encode("cp866")})


def unicode_path_field(name, checksum_of):
    field = struct.pack("<BI", 1, zlib.crc32(checksum_of)) + name.encode()
    return struct.pack("<HH", 0x7075, len(field)) + field


def test_a_name_in_a_code_page_is_read_from_its_unicode_path(tmp_path):
    field = unicode_path_field("maps/лес.tmx", "maps/лес.tmx".encode("cp866"))
    path = from_russian_windows(tmp_path / "pack.zip", struct.pack("<HHB", 0x5455, 1, 0) + field)
    assert first_deal(path) == dealt(tmp_path / "folder")[0]


def test_a_unicode_path_is_vetted_like_any_name(tmp_path):
    field = unicode_path_field("../escaped.tmx", "maps/лес.tmx".encode("cp866"))
    assert "leads outside" in refusal_of(from_russian_windows(tmp_path / "pack.zip", field))


@pytest.mark.parametrize("extra", [b"", unicode_path_field("maps/лес.tmx", b"an earlier name")])
def test_a_name_in_an_unknown_encoding_is_put_down_to_its_encoding(tmp_path, extra):
    assert "unknown encoding" in refusal_of(from_russian_windows(tmp_path / "pack.zip", extra))


def test_a_map_that_is_just_missing_is_not_put_down_to_the_outer_folders_encoding(tmp_path):
    path = write_zip(tmp_path / "pack.zip", {"data/levels.plist": levels(map="лес.tmx")}, "QQQ/")
    assert "is not in" in refusal_of(with_names_as_stored(path, {"QQQ": "лес".encode("cp866")}))


def test_pieces_named_in_an_unknown_encoding_get_a_warning(tmp_path):
    path = write_zip(tmp_path / "pack.zip", {"maps/pieces/room/QQQ.txt": "_"})
    (warning,) = check_pack(with_names_as_stored(path, {"QQQ": "лес".encode("cp866")})).warnings
    assert "unknown encoding" in warning.cause


def test_a_zip_in_a_zip_is_named(tmp_path):
    inner = write_zip(tmp_path / "inner.zip").read_bytes()
    (path := tmp_path / "download.zip").write_bytes(archive.zipped({"mail/Caves.ZIP": inner}))
    assert 'another zip, "Caves.ZIP"' in refusal_of(path)


def test_a_small_zip_may_not_unpack_to_a_great_deal(tmp_path, scratch, monkeypatch):
    monkeypatch.setattr(archive, "SMALL_MEGABYTES", 1)
    assert "50 times" in refusal_of(write_zip(tmp_path / "zeros.zip", {"data/more": bytes(2**21)}))
    assert not list(scratch.rglob("more"))
    assert check_pack(write_zip(tmp_path / "noise.zip", {"data/more": Random(1).randbytes(2**21)})).plans


def test_folders_count_as_files_do(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_FILES", 10)
    assert "10 files or folders" in refusal_of(write_zip(tmp_path / "pack.zip", {"a/" * 11 + "file": ""}))


def test_a_dropped_zip_is_left_unpacked_only_once(tmp_path, scratch):
    assert Shelf().add(write_zip(tmp_path / "pack.zip"), pytest.fail).pack
    assert len(list(scratch.rglob("levels.plist"))) == 1


def test_a_dropped_zip_that_is_broken_is_not_left_unpacked(tmp_path, scratch):
    entry = Shelf().add(write_zip(tmp_path / "pack.zip", {"maps/field.tmx": None}), pytest.fail)
    assert (len(entry.errors), entry.is_stale, list(scratch.rglob("levels.plist"))) == (1, False, [])
