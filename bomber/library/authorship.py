"""Whether a pack is the player's own work."""

from bomber.library.entry import Standing
from bomber.model.pack import Pack
from bomber.pack import paths


def is_being_made(pack: Pack) -> bool:
    """True of a folder in `my packs`, or one given with --pack. Zips, and shipped or added packs, are for playing."""
    origin = pack.origin
    if origin is None or not origin.is_dir():
        return False
    return not any(paths.lies_in(origin, standing.folder) for standing in (Standing.SHIPPED, Standing.ADDED))
