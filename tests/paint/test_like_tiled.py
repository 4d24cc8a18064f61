import pytest

from bomber.generate import deal
from bomber.model.roles import Role
from bomber.paint.board import board_picture
from bomber.workshop.check import check_pack
from tests.support.drawings import DRAWINGS, MOMENT_MS, assert_drawn_as_tiled_draws, drawing_files
from tests.support.packs import layer, template_of, tileset, tmx, write_pack


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_picture_of_the_board_has_tileds_pixels(tmp_path, name):
    (plan,) = check_pack(write_pack(tmp_path, drawing_files(name))).plans
    artwork = plan.spec.template.artwork
    assert_drawn_as_tiled_draws(board_picture(deal(plan, 1), artwork, artwork.cell_px[0], MOMENT_MS), tmp_path)


@pytest.mark.parametrize(
    ("attributes", "box"),
    [
        ("", (0, 0, 2, 1)),
        ('tilerendersize="grid"', (0, 0, 1, 1)),
        ('tilerendersize="grid" fillmode="preserve-aspect-fit"', (0, 0.25, 1, 0.5)),
    ],
)
def test_a_tileset_may_fit_its_tiles_to_the_grid(tmp_path, attributes, box):
    """Newer than the Tiled that the other tests are judged by."""
    wide = tileset(attributes=f'tilewidth="32" tileheight="16" {attributes}')
    tile = template_of(tmp_path, {"maps/field.tmx": tmx([layer("objects", {(3, 3): 1})], wide)}).artwork.blocks[
        Role.WALL
    ][3, 3]
    assert (tile.left, tile.top, tile.width, tile.height) == box
