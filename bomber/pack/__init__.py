"""Files in; the model out, or problems with their place."""

from bomber.pack.files import BUILT_IN
from bomber.pack.freeze import frozen_tmx
from bomber.pack.levels import read_map_alone, read_pack
from bomber.pack.plain_look import plain_artwork

__all__ = ["BUILT_IN", "frozen_tmx", "plain_artwork", "read_map_alone", "read_pack"]
