"""One module a screen. The window keeps them in a stack, and draws the bottom one and the top one."""
