"""The window: screens, the board's scene, input and sound."""

import ctypes
import sys

import pyglet

# Turn off pyglet's check for errors after every OpenGL call, which is slow.
pyglet.options.debug_gl = False

# The game decodes its own sound and pictures. pyglet would search for these large libraries and load them at every
# start, but it goes on without a module that can't be imported, and None marks one as such.
UNUSED_CODECS = "pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer", "pyglet.image.codecs.gdkpixbuf2"
sys.modules.update(dict.fromkeys(UNUSED_CODECS))  # type: ignore[arg-type]

# glibc gives each thread a heap of its own, where the memory that one check of a pack has freed is no use to the next.
# So it is limited to one heap. That must be done before any other thread starts, and importing arcade starts one.
M_ARENA_MAX = -8  # This is glibc's number for the setting that limits how many heaps there are.
if sys.platform == "linux" and (_mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
    _mallopt(M_ARENA_MAX, 1)
