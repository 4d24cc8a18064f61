"""Drawing tools. Throughout, y runs down the window, and a texture is made at the size it is shown at."""
