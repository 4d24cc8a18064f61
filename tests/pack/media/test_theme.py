import io

import pytest
from PIL import Image

from bomber.model.theme import SHEET_LAYOUTS, Word
from bomber.modes.catalogue import enemies_in, items_in
from bomber.pack import SHIPPED_PACKS_FOLDER
from bomber.pack.media.theme import BUILT_IN_THEME, picture_names
from bomber.paint import images
from bomber.paint.sheets import Sheet
from bomber.workshop.check import check_pack
from tests.support.packs import assert_refused, levels, plist, png, warnings_of, write_pack
from tests.support.sounds import wav

HERO, SECOND_HERO = (Sheet.from_built_in(BUILT_IN_THEME / f"{name}.png") for name in ("hero", "hero-2"))


def theme_of(folder, files):
    checked = check_pack(write_pack(folder, files))
    assert checked.warnings == []
    return checked.pack.theme


def chequered(width, height):
    image = Image.new("RGB", (width, height))
    image.putdata([(255 * ((x + y) % 2), 0, 90) for y in range(height) for x in range(width)])
    image.save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def test_the_games_own_files_would_each_do_as_a_replacement(tmp_path):
    own = {f"data/theme/{path.name}": path.read_bytes() for path in BUILT_IN_THEME.iterdir()}
    theme = theme_of(tmp_path, own)
    assert len(theme.pictures) + len(theme.sounds) == len(own)
    assert all(
        SHEET_LAYOUTS[name].fitted_to(each.size_px) == SHEET_LAYOUTS[name]
        for name, each in theme.pictures.items()
        if name in SHEET_LAYOUTS
    )


def test_a_replacement_may_have_any_letter_case_and_format(tmp_path):
    theme = theme_of(tmp_path, {"data/theme/Bomb.PNG": png(64, 32), "data/theme/blast.wav": wav()})
    assert (list(theme.pictures), list(theme.sounds)) == (["bomb"], ["blast"])


@pytest.mark.parametrize(
    ("size", "box"), [((128, 80), (32, 64, 48, 80)), ((128, 48), (32, 0, 48, 16)), ((16, 16), None)]
)
def test_a_sheet_with_fewer_rows_or_one_frame_stands_in_for_the_rest(tmp_path, size, box):
    frame = HERO.frame(theme_of(tmp_path, {"data/theme/hero.png": png(*size)}), 16, row=4, column=2)
    assert frame.tobytes() == Image.open(io.BytesIO(png(*size))).crop(box).tobytes()


def test_heroes_that_a_theme_lacks_are_its_own_in_another_colour(tmp_path):
    theme = theme_of(tmp_path, {"data/theme/hero.png": chequered(16, 16)})
    colours = [colour for _, colour in SECOND_HERO.frame(theme, 64).getcolors()]
    assert len(colours) == 2
    assert all(red > 2 * green for red, green, *_ in colours)


@pytest.mark.parametrize("side", [16, 48])
def test_pixel_art_is_enlarged_with_no_new_colours(tmp_path, side):
    files = {"data/theme/hero.png": chequered(side, side), "data/pictures/backdrops/title.png": chequered(320, 180)}
    pack = check_pack(write_pack(tmp_path, files)).pack
    assert len(HERO.frame(pack.theme, 101).getcolors()) == 2
    assert len(images.scaled_to_cover(pack.title_world.backdrop, (1366, 768)).getcolors()) == 2


def test_the_games_own_smooth_art_is_not_taken_for_pixel_art():
    assert list(filter(images.looks_like_pixel_art, BUILT_IN_THEME.glob("*.png"))) == []


def test_a_sheet_of_another_shape_and_an_endless_effect_are_refused(tmp_path):
    assert_refused(tmp_path / "a", {"data/theme/hero.png": png(48, 64)}, "hero.png", "48×64", "128×80")
    assert_refused(tmp_path / "b", {"data/theme/blast.wav": wav(frames=2**21)}, "blast.wav", "30 seconds")


def test_words_are_laid_over_the_games_own(tmp_path):
    words = theme_of(tmp_path, {"data/words.plist": plist({"TakeTheExit": "Board the boat"})}).words
    assert (words[Word.TAKE_THE_EXIT], words[Word.LOCKED]) == ("Board the boat", "Locked")
    assert_refused(tmp_path, {"data/words.plist": plist({"takeExit": "Go"})}, 'Did you mean "takeTheExit"')


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("data/theme/heor.png", "data/theme/hero.png"),
        ("data/theme/player.png", "data/theme/hero.png"),
        ("data/theme/hero.png.png", "data/theme/hero.png"),
        ("data/theme/hero.svg", "Export it as data/theme/hero.png"),
        ("data/theme/explosion.wav", "data/theme/blast.wav"),
        ("data/theme/backdrop.png", "data/pictures/backdrops/orchard.png"),
        ("data/theme/zebra.png", "name it as in"),
        ("data/sprites/flame.png", "data/theme/flame.png"),
        ("theme/logo.png", "data/theme/logo.png"),
        ("cover.png", "data/cover.png"),
        ("data/sounds/blast.wav", "data/theme/blast.wav"),
        ("data/pictures/ghost.png", "data/pictures/enemies/ghost.png"),
        ("data/pictures/items/rnage.png", "data/pictures/items/range.png"),
        ("data/music/orchard.mp3", "data/music/orchard.ogg"),
    ],
)
def test_a_file_that_looks_like_a_replacement_and_is_not_used_gets_a_warning(tmp_path, name, advice):
    (warning,) = warnings_of(tmp_path, {name: png(16, 16)})
    assert f"{name}: This file is not used" in warning
    assert advice in warning


def test_a_designers_other_files_get_no_warning(tmp_path):
    names = "data/sketch.png", "data/theme/hero.aseprite", "data/theme/._hero.png", "data/theme/logo.svg"
    assert warnings_of(tmp_path, dict.fromkeys([*names, "data/theme/logo.png"], png(16, 16))) == []


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"data/words.plist": plist({"allClear": "Everything is clear"})}, "words.plist, allClear"),
        ({"data/levels.plist": levels(name="The long and winding way to the mill")}, 'the mill", name'),
        ({"data/levels.plist": levels(hint="WOW " * 34)}, "level 1, hint"),
        ({"data/items.plist": plist({"kick": {"description": "It kicks. " * 9}})}, "kick, description"),
        ({"data/enemies.plist": plist({"ghost": {"title": "Wandering Woeful Widow of the Moor"}})}, "ghost, title"),
    ],
)
def test_text_that_would_be_cut_gets_one_warning(tmp_path, files, place):
    (warning,) = warnings_of(tmp_path, files)
    assert f"{place}, line " in warning
    assert "This is too long for its place" in warning


def test_letters_that_the_font_lacks_get_a_warning(tmp_path):
    (warning,) = warnings_of(tmp_path, {"data/levels.plist": levels(name="Ωμέγα, Ёж é 爆 ก")})
    assert 'has no "ก"' in warning


def test_the_second_pack_is_pixel_art_throughout():
    checked = check_pack(SHIPPED_PACKS_FOLDER / "cheese-moon", is_untrusted=True)
    pack = checked.pack
    assert (len(pack.levels), len(pack.arenas), checked.warnings) == (6, 1, [])
    assert sorted(pack.theme.pictures) == picture_names()
    assert {spec.template.artwork.cell_px for spec in pack.every_spec} == {(16, 16)}
    looks = *map(pack.item_looks.get, items_in(pack)), *map(pack.enemy_looks.get, enemies_in(pack))
    pictures = [look.picture for look in looks]
    pictures += [spec.world.backdrop for spec in pack.every_spec]
    assert [each.path.name for each in pictures if not images.looks_like_pixel_art(each)] == []
