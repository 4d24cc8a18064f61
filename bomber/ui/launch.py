"""Opens the window, or says why it can't. It is the one module of `ui` that loads with no graphics library."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bomber.library.shelf import Shelf
from bomber.model.pack import Pack

if TYPE_CHECKING:
    from bomber.ui.app import App

STDERR = 2
# While another thread checks a pack, the window's thread waits this long for Python's GIL after each call to the disk
# or to OpenGL. It makes hundreds in a frame, so the usual 5 ms would freeze it.
THREAD_SWITCH_SECONDS = 0.00005


class NoWindowError(Exception):
    pass


@cache
def import_the_app() -> "type[App]":
    try:
        # Importing arcade already loads the system's graphics libraries, and looks for a sound device.
        with _libraries_hushed(), _keyboards_left_alone():
            import arcade  # noqa: F401
    except (ImportError, OSError) as error:
        raise NoWindowError(f"the system's graphics libraries are missing ({error})") from None
    from bomber.ui.app import App

    return App


def open_window(pack: Pack, shelf: Shelf | None = None) -> "App":
    """Opens the window on a pack. Pass the shelf that it came from, so that the pack is not read again."""
    app_class = import_the_app()
    from arcade import NoOpenGLException
    from pyglet.gl import ContextException

    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    try:
        app = app_class(pack, shelf or Shelf())
    except (NoOpenGLException, ContextException):
        raise NoWindowError("the display does not offer OpenGL 3.3") from None
    except Exception as error:
        # Its class lives in a module that only imports on X11.
        if type(error).__name__ == "NoSuchDisplayException":
            raise NoWindowError("there is no display") from None
        raise
    return app


def _keyboards_left_alone() -> AbstractContextManager[None]:
    """Returns a context in which, on macOS, pyglet inspects only gamepads and no other input devices.

    Inspecting a keyboard would make the system ask the player for the Input Monitoring permission.
    """
    if sys.platform == "darwin":
        from bomber.ui.desktop.macos_hid import only_gamepads_inspected

        return only_gamepads_inspected()
    return nullcontext()


@contextmanager
def _libraries_hushed() -> Iterator[None]:
    """Hides what libraries write to standard error. With no sound device, ALSA's errors would bury ours."""
    if sys.platform != "linux":  # On Windows, replacing the descriptor would close the console that click writes to.
        yield
        return
    terminal = os.dup(STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), STDERR)
        yield
    finally:
        os.dup2(terminal, STDERR)
        os.close(terminal)
