"""The window: screens, the board's scene, input and sound."""
