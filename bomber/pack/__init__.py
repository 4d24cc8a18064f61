"""Files in; the model out, or problems with their place. Start at levels.py."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# The wheel carries the built-in pack inside the package; in a checkout it lies beside it.
BUILT_IN = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent
SHIPPED = BUILT_IN / "packs"  # The other packs that come with the game.
LEVELS = "data/levels.plist"  # The file that makes a folder a pack.
