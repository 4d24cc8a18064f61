"""The window: screens, the board's scene, input and sound."""

import pyglet

# By default pyglet asks for errors after every OpenGL call.
pyglet.options.debug_gl = False
