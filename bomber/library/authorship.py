"""Whether a pack is the player's own work."""

from bomber.library.entry import PackCategory
from bomber.model.pack import Pack
from bomber.pack import paths


def is_being_made(pack: Pack) -> bool:
    """Whether the pack is a folder in `my packs`, or one given with --pack. All other packs are only for playing."""
    origin = pack.origin
    if origin is None or not origin.is_dir():
        return False
    return not any(paths.lies_in(origin, category.folder) for category in (PackCategory.SHIPPED, PackCategory.ADDED))
