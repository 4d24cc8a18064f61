"""Small pictures of levels and packs."""

from arcade import Texture
from PIL import Image, ImageOps

from bomber.generate import artwork_of, deal, plan
from bomber.model.pack import LevelSpec, Pack
from bomber.model.problem import ValidationError
from bomber.paint import images
from bomber.paint.board import board_picture
from bomber.ui.draw.textures import texture_of

BOARDS_SHARE = 0.88


def miniature_of(spec: LevelSpec, size: tuple[int, int]) -> Image.Image:
    """One deal of the level, to fit within `size`. A broken level gives an empty picture, so its menu still opens."""
    try:
        planned = plan(spec)
    except ValidationError:
        return Image.new("RGBA", (1, 1))
    cell_px = max(1, min(2 * size[0] // spec.template.width, 2 * size[1]))
    return ImageOps.contain(board_picture(deal(planned, 0), artwork_of(planned, 0), cell_px), size)


def cover_of(pack: Pack, size: tuple[int, int]) -> Texture:
    """The pack's cover, or if it has none a picture of its first level."""
    if pack.cover:
        return texture_of(images.covering(pack.cover, size).convert("RGBA"))
    first, (width, height) = pack.every_spec[0], size
    cover = images.covering(first.world.backdrop, size).convert("RGBA")
    board = miniature_of(first, (round(width * BOARDS_SHARE), round(height * BOARDS_SHARE)))
    cover.paste(board, ((width - board.width) // 2, (height - board.height) // 2))
    return texture_of(cover)
