"""Files in; the model out, or problems with their place."""

from bomber.pack.files import BUILT_IN
from bomber.pack.levels import read_map_alone, read_pack

__all__ = ["BUILT_IN", "read_map_alone", "read_pack"]
