"""The texture atlas reuses the room of freed pictures."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops
from pyglet.image.atlas import AllocatorException

from bomber.ui.draw import textures
from bomber.ui.draw.allocator import ReusingAllocator
from bomber.ui.draw.canvas import Box


@given(st.lists(st.tuples(st.integers(1, 60), st.integers(1, 60)) | st.integers(0, 99), max_size=80))
def test_rectangles_never_overlap_however_they_are_taken_and_freed(steps):
    allocator, taken = ReusingAllocator(150, 150), []
    for step in steps:
        if isinstance(step, tuple):
            with suppress(AllocatorException):
                box = Box(*allocator.alloc(*step), *step)
                assert box.intersection(Box(0, 0, 150, 150)) == box
                assert not any(part.width and part.height for part in map(box.intersection, taken))
                taken.append(box)
        elif taken:
            allocator.free(*taken.pop(step % len(taken)))


def test_pictures_that_come_and_go_never_fill_the_atlas(drive):
    driver = drive()
    atlas, before = driver.app.ctx.default_atlas, driver.screenshot()
    layout = atlas.texture
    for width in range(500, 470, -1):
        atlas.add(textures.texture_of(Image.new("RGBA", (width, 500), "red")))
    assert atlas.texture is layout
    atlas.grow_to_the_usual_size()
    assert atlas.texture is not layout
    # A stretched gradient may round to the next texel.
    assert max(most for _least, most in ImageChops.difference(driver.screenshot(), before).getextrema()) < 8


def test_closing_the_gaps_in_the_atlas_changes_no_pixel(drive):
    driver = drive().click("How to play").draw().tap("RIGHT")
    before = driver.screenshot()
    driver.app.ctx.default_atlas.rebuild()
    assert driver.screenshot().tobytes() == before.tobytes()
