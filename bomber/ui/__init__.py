"""The window: screens, the board's scene, input and sound."""

import sys

import pyglet

# Turn off pyglet's check for errors after every OpenGL call, which is slow.
pyglet.options.debug_gl = False

# The game decodes its own sound and pictures. pyglet would search for these large libraries and load them at every
# start, but it goes on without a module that can't be imported, and None marks one as such.
UNUSED_CODECS = "pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer", "pyglet.image.codecs.gdkpixbuf2"
sys.modules.update(dict.fromkeys(UNUSED_CODECS))  # type: ignore[arg-type]
