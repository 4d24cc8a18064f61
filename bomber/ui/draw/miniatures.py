"""Small pictures of levels and packs."""

from arcade import Texture
from PIL import Image, ImageOps

from bomber.generate import artwork_of, deal, plan
from bomber.model.pack import LevelSpec, Pack
from bomber.model.problem import ValidationError
from bomber.paint import images
from bomber.paint.board import board_picture
from bomber.ui.draw.textures import texture_of

BOARDS_SHARE = 0.88  # How much of a cover's width or height the picture of a level fills.


def miniature_of(spec: LevelSpec, size: tuple[int, int]) -> Image.Image:
    """Returns a picture of one deal that fits `size`. It is empty for a broken level, so that its menu still opens."""
    try:
        planned = plan(spec)
    except ValidationError:
        return Image.new("RGBA", (1, 1))
    # It is drawn at about twice the size, and then scaled down smoothly.
    cell_px = max(1, min(2 * size[0] // spec.template.width, 2 * size[1] // spec.template.height))
    return ImageOps.contain(board_picture(deal(planned, seed=0), artwork_of(planned, seed=0), cell_px), size)


def cover_of(pack: Pack, size: tuple[int, int]) -> Texture:
    """Returns the pack's cover, or if it has none a picture of its first level."""
    if pack.cover:
        return texture_of(images.scaled_to_cover(pack.cover, size).convert("RGBA"))
    first_level = pack.every_spec[0]
    width, height = size
    cover = images.scaled_to_cover(first_level.world.backdrop, size).convert("RGBA")
    board = miniature_of(first_level, (round(width * BOARDS_SHARE), round(height * BOARDS_SHARE)))
    cover.paste(board, ((width - board.width) // 2, (height - board.height) // 2))
    return texture_of(cover)
