from random import Random

import pytest
from PIL import ImageFont

from bomber import language
from bomber.paint import text_spaces
from bomber.paint.fonts import Face, missing_characters, runs_of

# The size and width of each space in 0.2.0, which packs' texts were fitted to.
RELEASED = {
    "PACK_NAME": (24, 500),
    "AUTHOR": (18, 400),
    "LEVEL_CARD": (15, 194),
    "LEVEL_TITLE": (16, 266),
    "BANNER_HEADING": (42, 520),
    "ABOVE_A_BANNER": (18, 520),
    "HINT": (18, 1196),
    "BUBBLE": (16, 900),
    "GOAL_HEADLINE": (30, 130),
    "GOAL_INSTRUCTION": (18, 190),
    "BOSS_INSTRUCTION": (20, 306),
    "RESULTS_HEADING": (34, 520),
    "RESULTS_ROW": (20, 320),
    "KIND_TITLE": (18, 240),
    "ITEM_DESCRIPTION": (18, 474),
    "ENEMY_DESCRIPTION": (18, 410),
}
WORDS = ["All", "aboard!", "little", "fit", "MIMIC", "1/2", "tilt-lift", "Ёжик", "κόσμε", "♥"]


@pytest.mark.parametrize("name", RELEASED)
def test_a_text_that_filled_its_space_in_the_last_release_still_fits(name):
    (size, width), random = RELEASED[name], Random(0)
    released_font = ImageFont.truetype(Face.PLAIN.file, 100, layout_engine=ImageFont.Layout.BASIC)
    for _ in range(5):
        text = " ".join(random.choices(random.sample(WORDS, 2), k=50))[: text_spaces.LONGEST_LINE]
        while released_font.getlength(text) / 100 * round(size * 0.85) > width:
            text = text[:-1]
        assert getattr(text_spaces, name).characters_that_fit(text) == len(text)


def test_a_sign_that_only_the_last_releases_font_has_is_still_shown():
    assert (missing_characters("I ♥ ♪"), missing_characters("I ♥ ก")) == ("", "ก")
    assert list(runs_of("I ♪", Face.DISPLAY)) == [(Face.DISPLAY, "I "), (Face.PLAIN, "♪")]


def test_fonts_fall_back_by_letter_and_japanese_has_its_own_shapes():
    assert [face for face, _ in runs_of("A直한", Face.TEXT)] == [Face.TEXT, Face.CHINESE, Face.KOREAN]
    language.set_language(language.Language("ja"))
    assert [face for face, _ in runs_of("直们", Face.TEXT)] == [Face.JAPANESE, Face.CHINESE]


@pytest.mark.parametrize("heading", ["第 15 关", "レベル 15", "레벨 15"])
def test_a_heading_in_chinese_japanese_or_korean_has_no_serif_digits(heading):
    assert Face.DISPLAY not in dict(runs_of(heading, Face.DISPLAY))
