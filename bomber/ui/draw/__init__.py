"""Drawing tools. Throughout, y runs down the window, and each texture is made at the size at which it is shown."""
