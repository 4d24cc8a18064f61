"""Draws a game in progress."""
