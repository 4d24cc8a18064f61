"""The window: screens, the board's scene, input and sound."""

import sys

import pyglet

# By default pyglet asks for errors after every OpenGL call.
pyglet.options.debug_gl = False

# miniaudio reads the game's sounds, and Pillow its pictures. Loading these would cost a sixth of arcade's import.
for _codec in "media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2":
    sys.modules.setdefault(f"pyglet.{_codec}", None)  # type: ignore[arg-type]
