"""The HUD: the panels and messages that are drawn around and over the board during play."""
