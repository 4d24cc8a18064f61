"""Reads a pack's files into the model, or reports each problem with its location. Start at opening.py."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# The wheel carries the built-in pack inside the package; in a checkout it lies beside it.
BUILT_IN = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent
SHIPPED_PACKS_FOLDER = BUILT_IN / "packs"  # The other packs that come with the game.
LEVELS_PLIST = "data/levels.plist"  # The file that makes a folder a pack.
