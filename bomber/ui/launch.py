"""Opens the window, or says why it can't."""

import gc
from typing import TYPE_CHECKING

from bomber.model.pack import Pack

if TYPE_CHECKING:
    from bomber.ui.app import App


class NoWindowError(Exception):
    pass


def open_window(pack: Pack) -> "App":
    try:
        # Importing arcade already loads the system's graphics libraries.
        import arcade
        from pyglet.gl import ContextException
    except (ImportError, OSError) as error:
        raise NoWindowError(f"the system's graphics libraries are missing ({error})") from None
    from bomber.ui.app import App

    gc.freeze()  # What is loaded by now lasts, and sweeping it again in mid-play would cost a frame.
    try:
        return App(pack)
    except (arcade.NoOpenGLException, ContextException):
        raise NoWindowError("the display does not offer OpenGL 3.3") from None
    except Exception as error:
        # Its class lives in a module that only imports on X11.
        if type(error).__name__ == "NoSuchDisplayException":
            raise NoWindowError("there is no display") from None
        raise
