"""Turns keys, sticks and buttons into menu presses and players' commands."""
