"""Hosting and joining a game over the network."""
