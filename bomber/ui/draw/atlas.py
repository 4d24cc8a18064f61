"""The one large texture that holds the pictures of all sprites."""

from collections.abc import Callable
from functools import partial
from weakref import WeakSet

from arcade import ArcadeContext, Texture
from arcade.texture import ImageData
from arcade.texture_atlas import AtlasRegion, DefaultTextureAtlas
from pyglet.image.atlas import AllocatorException

from bomber.ui.draw.allocator import ReusingAllocator

# The atlas starts small, since making it at the usual size would delay the first frame. Each doubling costs a frame.
FIRST_SIZE, USUAL_SIZE = (2048, 2048), (4096, 4096)
BORDER_PX = 2
FULL_SHARE = 0.75  # With more of the atlas in use, closing the gaps would make too little room.
UNTURNED = 0, 1, 2, 3  # The order of the corners of a texture that is neither turned nor flipped.


class Atlas(DefaultTextureAtlas):
    """Reuses the room of freed pictures, so that it seldom has to repack them all, which takes a whole frame.

    It reaches into arcade's private parts, so read it again when arcade is upgraded.
    """

    def __init__(self, context: ArcadeContext) -> None:
        super().__init__(FIRST_SIZE, border=BORDER_PX, ctx=context)
        self._free_room_by_hash: dict[str, Callable[[], None]] = {}  # Each function frees one image's room.

    def grow_to_the_usual_size(self) -> None:
        if self.size == FIRST_SIZE and min(self.max_size) >= max(USUAL_SIZE):
            self._move_to(USUAL_SIZE)

    def rebuild(self) -> None:
        """Makes room when a new picture doesn't fit, by closing the gaps between the others, or by growing."""
        used_px = sum((image.width + 2 * BORDER_PX) * (image.height + 2 * BORDER_PX) for image in self.images)
        scale = 2 if used_px > FULL_SHARE * self.width * self.height and 2 * self.width <= min(self.max_size) else 1
        self._move_to((scale * self.width, scale * self.height))

    def _move_to(self, size: tuple[int, int]) -> None:
        """arcade's `rebuild` uploads every picture again, which is slow. `resize` has the graphics card move them."""
        try:
            self.resize(size, force=True)
        except (AllocatorException, RuntimeError):  # They don't fit in their new order, or one was freed just now.
            super().rebuild()

    def _allocate_image(self, image_data: ImageData) -> tuple[int, int, int, AtlasRegion]:
        if not isinstance(self._allocator, ReusingAllocator):  # arcade begins each new layout with pyglet's.
            self._allocator = ReusingAllocator(*self.size)
        x, y, slot, region = super()._allocate_image(image_data)
        size = image_data.width + 2 * BORDER_PX, image_data.height + 2 * BORDER_PX
        self._free_room_by_hash[image_data.hash] = partial(self._allocator.free, x, y, *size)
        return x, y, slot, region

    def _remove_texture_by_identifiers(self, atlas_name: str, hash: str) -> None:
        super()._remove_texture_by_identifiers(atlas_name, hash)
        if hash not in self._image_regions and (free := self._free_room_by_hash.pop(hash, None)):
            free()

    def _allocate_texture(self, texture: Texture) -> tuple[int, AtlasRegion]:
        """Works like arcade's method, but without its deep copy of the region, which is half the cost of `resize`."""
        if texture._vertex_order != UNTURNED:
            return super()._allocate_texture(texture)
        slot = self._texture_uvs.get_existing_or_free_slot(texture.atlas_name)
        region = self._texture_regions[texture.atlas_name] = self.get_image_region_info(texture.image_data.hash)
        self._texture_uvs.set_slot_data(slot, region.texture_coordinates)
        self._unique_textures.setdefault(texture.atlas_name, WeakSet()).add(texture)
        return slot, region


def use_own_atlas(context: ArcadeContext) -> Atlas:
    context._atlas = atlas = Atlas(context)
    return atlas
