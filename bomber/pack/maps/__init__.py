"""Tiled maps and text maps, read into templates. Start at reader.py."""
