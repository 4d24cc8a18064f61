"""Opens the window, or says why it can't."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bomber.ui.app import App


class NoWindowError(Exception):
    pass


@contextmanager
def loading_for_good() -> Iterator[None]:
    """What is loaded in the block lasts. Sweeping it would slow the start, and cost a frame in mid-play."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def hidden_window() -> "App":
    try:
        # Importing arcade already loads the system's graphics libraries.
        import arcade
        from pyglet.gl import ContextException
    except (ImportError, OSError) as error:
        raise NoWindowError(f"the system's graphics libraries are missing ({error})") from None
    from bomber.ui.app import App

    try:
        return App()
    except (arcade.NoOpenGLException, ContextException):
        raise NoWindowError("the display does not offer OpenGL 3.3") from None
    except Exception as error:
        # Its class lives in a module that only imports on X11.
        if type(error).__name__ == "NoSuchDisplayException":
            raise NoWindowError("there is no display") from None
        raise
