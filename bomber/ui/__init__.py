"""The window: screens, the board's scene, input and sound."""

import pyglet

# Turn off pyglet's check for errors after every OpenGL call, which is slow.
pyglet.options.debug_gl = False
