"""A PyInstaller runtime hook, which runs before the game does.

On Linux, PyInstaller points LD_LIBRARY_PATH at the bundled libraries. This restores it, so that other programs that
the game starts, such as a file manager, use the system's libraries.
"""

import os
import sys

if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)  # This process has read it already.
    if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = usual
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So a playtest's worker finds the libraries for itself.
