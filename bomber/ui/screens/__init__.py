"""The game's screens, one in each module. The window keeps them in a stack, and draws the bottom and top ones."""
