"""What Windows, macOS and Linux each need beyond what pyglet does. Start at common.py."""

import sys
from functools import cache

import arcade

from bomber.ui.desktop.common import Desktop


@cache
def this_desktop() -> Desktop:
    """Each system's module can be imported only there. Its changes to pyglet are made once."""
    if arcade.headless:
        return Desktop()
    if sys.platform == "win32":
        from bomber.ui.desktop.windows import Windows as Found
    elif sys.platform == "darwin":
        from bomber.ui.desktop.macos import MacOS as Found
    else:
        from bomber.ui.desktop.linux import Linux as Found
    return Found()
