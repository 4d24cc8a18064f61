"""What Windows, macOS and Linux each need beyond what pyglet does. Start at common.py.

Importing this package imports no graphics library, as `macos_hid` has to act before arcade is imported.
"""

import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bomber.ui.desktop.common import Desktop


@cache
def this_desktop() -> "Desktop":
    """Returns the `Desktop` for this operating system.

    Each system's module can be imported only on that system. The result is cached, so pyglet is patched only once.
    """
    import arcade

    from bomber.ui.desktop.common import Desktop

    if arcade.headless:
        return Desktop()
    if sys.platform == "win32":
        from bomber.ui.desktop.windows import Windows as Found
    elif sys.platform == "darwin":
        from bomber.ui.desktop.macos import MacOS as Found
    else:
        from bomber.ui.desktop.linux import Linux as Found
    return Found()
