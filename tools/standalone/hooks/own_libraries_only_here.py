"""Runs first in both programs. On Linux, a file manager or error box that they start must not get their libraries."""

import os
import sys

if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)  # This process has read it already.
    if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = usual
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So a playtest's worker finds the libraries for itself.
