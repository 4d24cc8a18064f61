"""The board's shaders, in plain GLSL 330, with the OpenGL objects that each one needs."""
